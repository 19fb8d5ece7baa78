"""How a server treats ephemeral messages: those in a group that one member alone sees."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal


@dataclass
class EphemeralSupport:
    """An older server `ignores` the parameters, and so posts to the whole group."""

    server: Literal["supports", "ignores", "refuses"] = "supports"
    loss: float = 0  # the share of sends and edits that are answered as done, and never arrive
    rng: Random = field(default_factory=lambda: Random(0))

    def arrives(self) -> bool:
        return self.rng.random() >= self.loss
