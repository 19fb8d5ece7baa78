"""What a message's picture is, before it is drawn."""

from typing import Protocol


class Picture(Protocol):
    """A frozen dataclass that pickles, and whose `repr` changes whenever its look does."""

    def draw(self) -> bytes: ...
