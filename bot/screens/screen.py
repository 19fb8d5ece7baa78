"""What one message shows."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from telegram import InlineKeyboardButton

from bot.pictures.picture import Picture

Button = InlineKeyboardButton
Style = Literal["primary", "success", "danger"]
Item = TypeVar("Item")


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


def lines(*parts: str | None) -> str:
    """The parts that aren't empty, one a line."""
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def in_rows(items: Iterable[Item], width: int) -> list[list[Item]]:
    flat = list(items)
    return [flat[at : at + width] for at in range(0, len(flat), width)]


def plain(text: str) -> str:
    """Our HTML as a reader sees it."""
    return html.unescape(re.sub(r"<[^>]*>", "", text))


def length(text: str) -> int:
    """As Telegram counts at its strictest: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def cut(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
