"""The standings of a finished game, and how the scores ran."""

from dataclasses import dataclass

from bot.screens.drawing.plain import Plain

SEAT_MARKS = ("🍎", "🐟", "🌙", "🌲", "🍇", "🔥", "🌸", "⛄")


@dataclass(frozen=True)
class ResultPicture:
    scores: tuple[tuple[int, ...], ...]  # every seat's score after each entry of the log
    places: tuple[int, ...]

    def draw(self) -> bytes:
        return Plain(self.places).draw()
