"""The fitted weights, arranged for use."""

from collections.abc import Mapping, Sequence

from games.pearls.computer import weights
from games.pearls.computer.features import FEATURES

Model = Sequence[Sequence[float]]  # for each stage, the weights in the order of the features


def arranged(by_feature: Mapping[str, Sequence[float]]) -> Model:
    return tuple(zip(*(by_feature[name] for name in FEATURES), strict=True))


DUEL = arranged(weights.DUEL)
CROWD = arranged(weights.CROWD)


def model_for(players: int) -> Model:
    return DUEL if players == 2 else CROWD
