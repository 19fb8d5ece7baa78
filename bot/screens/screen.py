"""What one message shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from telegram import InlineKeyboardButton

from bot.pictures.picture import Picture
from bot.screens.game import Style

Button = InlineKeyboardButton


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class Screen:
    text: str  # HTML
    rows: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    file: File | None = None
    # Gives the text for a reader without the picture, where the caption leaves things to it.
    in_words: Callable[[], str] | None = field(default=None, repr=False, compare=False)

    def without_picture(self) -> "Screen":
        return Screen(self.in_words() if self.in_words else self.text, self.rows, file=self.file)


def styled(button: Button, style: Style | None) -> Button:
    return Button(
        button.text, button.url, button.callback_data, web_app=button.web_app, style=style
    )
