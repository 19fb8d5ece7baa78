"""Judges moves by the chance of winning that they gave up, from what the mover could see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple

from games.kit.entries import kind_of
from games.kit.evaluation import Evaluation
from games.kit.game import AnyGame, Level, Move, Options, Seat
from games.kit.record import Record, positions

NOTABLE = 0.03  # a smaller gap in chances is not worth a word, however sure it is
PRAISEWORTHY = 0.01  # the same for a good move: praise blames nobody
SURE = 3.0  # standard errors
SECOND_LOOK = 4  # the effort spent on a move that may be a mistake
SHOWN = 3  # how many of the costliest mistakes are shown
MOST_SHOWN = 9  # the limit once declined sure gains are added
COSTLY = 0.15


class Decision(NamedTuple):
    """A turn that had an alternative. `at` is its index in the log."""

    at: int
    seat: Seat
    view: Any
    played: Any


@dataclass(frozen=True)
class Judgement(Generic[Move]):
    """The move played against one other: a better one if any was found, else a tempting one."""

    at: int
    seat: Seat
    played: Move
    other: Move
    chance: float
    other_chance: float
    error: float  # of the gap between the two
    obvious: bool  # a beginner's move would have done as well
    declined: bool = False  # the other was a sure gain: a mistake, whatever the chances

    @property
    def best(self) -> Move:
        return self.other if self.cost or self.declined else self.played

    @property
    def best_chance(self) -> float:
        return max(self.chance, self.other_chance)

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance

    @property
    def is_mistake(self) -> bool:
        return self.declined or self.cost >= max(NOTABLE, SURE * self.error)

    @property
    def is_good_find(self) -> bool:
        return self.chance - self.other_chance >= max(PRAISEWORTHY, SURE * self.error)

    @property
    def mattered(self) -> bool:
        """Whether the game was still open, or else a sure gain was declined."""
        worst_chance = min(self.chance, self.other_chance)
        return self.declined or (self.best_chance >= NOTABLE and worst_chance <= 1 - NOTABLE)


class Verdict(StrEnum):
    NO_CHOICES = "no-choices"
    CLEAN = "clean"
    SLIPS = "slips"  # the mistakes cost little, even together
    DECLINED = "declined"  # the same, but one of them was a sure gain
    TURNED = "turned"  # one was costly
    LESSONS = "lessons"  # several were, or many small ones added up
    BEGINNING = "beginning"  # so many were mistakes that counting them would only hurt


@dataclass(frozen=True)
class Review(Generic[Move]):
    """One seat's game."""

    moves: Sequence[Judgement[Move]]

    @property
    def key_moves(self) -> int:
        return sum(move.mattered for move in self.moves)

    @property
    def sound_moves(self) -> int:
        """Of the key moves."""
        return sum(move.mattered and not move.is_mistake for move in self.moves)

    @property
    def costliest(self) -> list[Judgement[Move]]:
        """The mistakes to show, the worst first."""
        mistakes = sorted((m for m in self.moves if m.is_mistake), key=lambda m: -m.cost)
        return [*mistakes[:SHOWN], *(m for m in mistakes[SHOWN:] if m.declined)][:MOST_SHOWN]

    @property
    def best_move(self) -> Judgement[Move] | None:
        """The one that gained most over the tempting move; an obvious one only if no other did."""
        finds = (move for move in self.moves if move.is_good_find)
        return max(finds, key=lambda m: (not m.obvious, m.chance - m.other_chance), default=None)

    @property
    def verdict(self) -> Verdict:
        if not self.costliest:
            return Verdict.CLEAN if self.moves else Verdict.NO_CHOICES
        if 2 * self.sound_moves < self.key_moves:
            return Verdict.BEGINNING
        costly = sum(move.cost >= COSTLY for move in self.costliest)
        if costly == 1:
            return Verdict.TURNED
        if sum(move.cost for move in self.moves if move.is_mistake) >= 2 * COSTLY:
            return Verdict.LESSONS
        return Verdict.DECLINED if any(m.declined for m in self.costliest) else Verdict.SLIPS


def decisions(record: Record, customs: Options, seat: Seat | None = None) -> Iterator[Decision]:
    """Those of one seat, or of all. Raises `RecordError` at a faulty entry."""
    game, before = record.game, record.start()
    for at, (after, _) in enumerate(positions(record)):
        mover = game.to_move(before)
        if mover is not None and seat in (None, mover) and len(game.legal(before)) > 1:
            played = game.read_move(record.log[at], kind_of(record.log[at], game.move_kinds))
            yield Decision(at, mover, game.view(before, mover, customs), played)
        before = after


def judge(game: AnyGame, decision: Decision, seed: int = 0) -> Judgement[Any]:
    """Depends on the decision and the seed alone, so moves may be judged in any order."""
    at, seat, view, played = decision
    rng = Random(f"review {seed} {at}")
    tempting = game.choose(view, Level.EASY, rng)
    moves = list(dict.fromkeys([played, *game.candidates(view), tempting]))
    evaluation = game.evaluate(view, moves, rng)
    rivals = [move for move in evaluation.ranking() if move != played]
    gain = _sure_gain(game, decision, evaluation)
    other, obvious = rivals[0], True
    gap = evaluation.gap(other, played)
    if gain is not None:
        other = gain
        evaluation = game.evaluate(view, [played, other], rng, SECOND_LOOK)
    elif gap.value > 0 and gap.value + gap.error >= NOTABLE:
        # The best of several looks better than it is. Fresh cards give an unbiased gap.
        evaluation = game.evaluate(view, [played, other], rng, SECOND_LOOK)
    elif gap.value <= 0:
        lead = evaluation.gap(played, tempting)
        obvious = lead.value < max(NOTABLE, SURE * lead.error)
        other = rivals[-1] if obvious else tempting
    chance, other_chance = (evaluation.chance(move).value for move in (played, other))
    gap = evaluation.gap(other, played)
    # Declining can be right: the gain may end a game that is not yet won.
    declined = gain is not None and gap.value >= -SURE * gap.error
    return Judgement(at, seat, played, other, chance, other_chance, gap.error, obvious, declined)


def _sure_gain(game: AnyGame, decision: Decision, evaluation: Evaluation[Any]) -> Any:
    """The move that would have scored for certain, unless a third was much better than both."""
    _, _, view, played = decision
    ranking = evaluation.ranking()
    for move in (move for move in ranking if move != played):
        if (reason := game.contrast(view, move, played)) and reason.sure:
            outdone = ranking[0] != played and evaluation.gap(ranking[0], move).value >= NOTABLE
            return None if outdone else move
    return None
