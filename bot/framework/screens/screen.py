"""What one message shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import NamedTuple

from games.kit.chat.menus import Style
from games.kit.pictures.picture import Picture


class Button(NamedTuple):
    text: str
    callback_data: str | None = None
    url: str | None = None
    app_url: str | None = None  # opens as a Mini App
    style: Style | None = None


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class InView:
    """While a group's screen has this, its message is pinned, or follows the talk down the chat."""

    rounds: float | None = None  # played so far; where talk cannot be measured, it moves each round


@dataclass(frozen=True)
class Screen:
    text: str  # HTML
    rows: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    file: File | None = None
    # Gives the text for a reader without the picture, where the caption leaves things to it.
    in_words: Callable[[], str] | None = field(default=None, repr=False, compare=False)
    ring: bool = False  # if it comes as a new message
    turn: int | None = None  # the turn whose buttons it carries
    final: bool = True  # it will never change again; see `declaring` for one about a table
    if_sent_anew: "Screen | None" = None  # in its place, when the old message cannot be edited
    in_view: InView | None = None
    spare: Sequence[str] = ()  # groups of lines that a caption too long gives up, in this order

    @property
    def forms(self) -> list["Screen"]:
        return [self, *(self.if_sent_anew.forms if self.if_sent_anew else ())]

    def without_lines(self, unwanted: str) -> "Screen":
        dropped = set(unwanted.splitlines())
        kept = (line for line in self.text.split("\n") if line not in dropped)
        return replace(self, text="\n".join(kept))

    def without_picture(self) -> "Screen":
        text = self.in_words() if self.in_words else self.text
        anew = self.if_sent_anew and self.if_sent_anew.without_picture()
        return replace(self, text=text, picture=None, in_words=None, if_sent_anew=anew)


def styled(button: Button, style: Style | None) -> Button:
    return button._replace(style=style)


def digest_of(drawn: Screen | Picture) -> str:
    """It differs whenever a chat would show something different."""
    look: object = drawn
    if isinstance(drawn, Screen):
        look = (drawn.text, [*map(list, drawn.rows)], drawn.picture, drawn.file)
    return blake2b(repr(look).encode(), digest_size=12).hexdigest()
