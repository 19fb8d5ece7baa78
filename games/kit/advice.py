"""A hint: Hard's move, and how it compares with the one that tempts."""

from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from games.kit.game import AnyGame, Level, Move

EFFORT = 2
NOTICEABLE = 0.015  # a smaller gap in chances is "about equal"
SURE = 2.0  # standard errors; laxer than a review's, since a hint blames nobody


@dataclass(frozen=True)
class Comparison(Generic[Move]):
    tempting: Move
    chance: float
    tempting_chance: float
    clear: bool  # else the two are about equal


@dataclass(frozen=True)
class Advice(Generic[Move]):
    move: Move
    comparison: Comparison[Move] | None = None  # none with no other move, or with no evaluation
    by_hard: bool = True  # else Hard could not think, and the move is Normal's


def advise(game: AnyGame, view: Any, move: Any, rng: Random) -> Advice[Any]:
    """Compare Hard's move with a beginner's, or else with the likeliest other.

    In the rare case that the other proves clearly better, it becomes the advice.
    """
    if not game.reviewable:
        return Advice(move)
    others = [game.choose(view, Level.EASY, rng), *game.candidates(view)]
    others = [other for other in others if other != move]
    if not others:
        return Advice(move)
    tempting = others[0]
    evaluation = game.evaluate(view, [move, tempting], rng, EFFORT)
    gap = evaluation.gap(move, tempting)
    clear = abs(gap.value) >= max(NOTICEABLE, SURE * gap.error)
    if clear:
        move, tempting = evaluation.ranking()
    chance, tempting_chance = (evaluation.chance(each).value for each in (move, tempting))
    return Advice(move, Comparison(tempting, chance, tempting_chance, clear))
