"""Computer players against each other, to measure how strong they are."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from games.kit.game import AnyGame, Json, Level, Options, defaults, move_entry, winners
from games.kit.record import Record

RANDOM = "random"
CONTENDERS = (RANDOM, *(level.value for level in Level))
Z_95 = 1.959964


@dataclass(frozen=True)
class Match:
    """A game and who plays it: one of `CONTENDERS` for each seat. Defaults fill the rest."""

    game: AnyGame
    lineup: Sequence[str]
    seed: int = 1
    options: Options = field(default_factory=dict)
    customs: Options = field(default_factory=dict)

    def whole_rotations(self, games: int) -> int:
        """At least this many games, so that everyone sits in every seat equally often."""
        return math.ceil(games / len(self.lineup)) * len(self.lineup)


@dataclass(frozen=True)
class Outcome:
    """One game. All but the record is by seat."""

    record: Record
    seated: Sequence[str]
    wins: Sequence[float]  # a shared win is split
    scores: Sequence[int]
    thinking: Sequence[Sequence[float]]  # seconds for each move that was a real choice


@dataclass(frozen=True)
class Standing:
    """How a contender did, over all the seats that it held."""

    contender: str
    seats: int
    share: float
    interval: tuple[float, float]
    mean_score: float
    median_seconds: float
    max_seconds: float


def play(match: Match, number: int, clock: Callable[[], float]) -> Outcome:
    """Game `number` of the match, which depends on nothing but the match and the number.

    The games of one rotation have the same deals and the same first seat, and the contenders
    move on a seat each time, so that the luck of the cards cancels out.
    """
    game, players = match.game, len(match.lineup)
    rotation, shift = divmod(number, players)
    seated = [match.lineup[(seat - shift) % players] for seat in range(players)]
    shuffler = Random(f"deals {match.seed} {rotation}")
    rngs = [Random(f"moves {match.seed} {number} {seat}") for seat in range(players)]
    customs = defaults(game.customs) | dict(match.customs)
    log: list[Json] = []
    options = defaults(game.options) | dict(match.options)
    record = Record(game, players, shuffler.randrange(players), options, log)
    thinking: list[list[float]] = [[] for _ in seated]

    state = record.start()
    while not game.is_over(state):
        seat = game.to_move(state)
        if seat is None:
            entry = game.deal(state, shuffler)
        elif len(legal := game.legal(state)) == 1:
            entry = move_entry(game, state, legal[0])
        else:
            view = game.view(state, seat, customs)
            began = clock()
            if seated[seat] == RANDOM:
                move = rngs[seat].choice(legal)
            else:
                move = game.choose(view, Level(seated[seat]), rngs[seat])
            thinking[seat].append(clock() - began)
            entry = move_entry(game, state, move)
        state, _ = game.apply(state, entry)
        log.append(entry)

    won = winners(game, state)
    wins = [(seat in won) / len(won) for seat in range(players)]
    return Outcome(record, seated, wins, game.scores(state), thinking)


class Tally:
    """Adds up the outcomes of a match without keeping their records."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = 0
        self._wins = dict.fromkeys(match.lineup, 0.0)
        self._scores = dict.fromkeys(match.lineup, 0)
        self._thinking: dict[str, list[float]] = {contender: [] for contender in match.lineup}

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        for seat, contender in enumerate(outcome.seated):
            self._wins[contender] += outcome.wins[seat]
            self._scores[contender] += outcome.scores[seat]
            self._thinking[contender] += outcome.thinking[seat]

    def standings(self) -> list[Standing]:
        """In the order of the lineup. Needs at least one game."""
        return [self._standing(contender) for contender in self._wins]

    def _standing(self, contender: str) -> Standing:
        seats = self.match.lineup.count(contender)
        share = self._wins[contender] / self.games
        seconds = self._thinking[contender] or [0.0]
        return Standing(
            contender=contender,
            seats=seats,
            share=share,
            interval=wilson_interval(share, self.games),
            mean_score=self._scores[contender] / (self.games * seats),
            median_seconds=statistics.median(seconds),
            max_seconds=max(seconds),
        )


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a share of wins. It stays sound near 0 and 1.

    >>> [round(end, 3) for end in wilson_interval(0.5, games=100)]
    [0.404, 0.596]
    """
    pull = Z_95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    margin = Z_95 * math.sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return max(0.0, centre - margin), min(1.0, centre + margin)
