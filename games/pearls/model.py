"""The fitted weights, arranged for use."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.pearls import weights
from games.pearls.features import CAREFUL, HAND, MOVER, QUICK

Table = Mapping[str, Sequence[float]]  # for each feature, its weight at each stage
ByStage = Sequence[Sequence[float]]  # for each stage, the weights in the order of the features


class Model(NamedTuple):
    careful: ByStage  # Normal's merit of a move
    quick: ByStage  # the merit of a move in Hard's playouts
    mover: ByStage  # the points still to come for the player to move
    waiter: ByStage  # and for each of the others


FEATURES = {"careful": CAREFUL, "quick": QUICK, "mover": MOVER, "waiter": HAND}


def _arranged(tables: Mapping[str, Table]) -> Model:
    return Model(
        **{
            part: tuple(zip(*(tables[part][name] for name in names), strict=True))
            for part, names in FEATURES.items()
        }
    )


DUEL = _arranged(weights.DUEL)
CROWD = _arranged(weights.CROWD)


def model_for(players: int) -> Model:
    return DUEL if players == 2 else CROWD
