"""A turn's moves as a small tree, and the menu at each point of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, Literal

from locales.loader import Words

Style = Literal["primary", "success", "danger"]

MOST_BUTTONS = 12  # on one menu, besides Back
MOST_ROWS = 4  # the hand adds a row of tools
MOST_IN_ROW = 6
ROW_WIDTH = 43  # what a phone fits in a row of buttons, in letters
PADDING = 2  # what each button's edges take of it
EMOJI_WIDTH, NARROW_WIDTH = 2.5, 0.5
HINTED = "💡 "  # begins the label of the move that a hint points to


@dataclass(frozen=True)
class Offer:
    """A button that completes a move."""

    label: str
    move: Any
    style: Style | None = None


@dataclass(frozen=True)
class Narrowing:
    """A button that opens another menu. The choice "" is where every turn starts."""

    label: str
    choice: str  # ASCII, at most 24 characters, no colon
    prompt: str = ""
    sections: Sequence[Sequence["Key"]] = ()  # of that menu; each starts a new row


Key = Offer | Narrowing


@dataclass(frozen=True)
class Menu:
    prompt: str
    rows: Sequence[Sequence[Key]]


def branch(choice: str, label: str, prompt: str, keys: Sequence[Key]) -> Key:
    """A further menu, unless there is just one key, which then needs none."""
    return keys[0] if len(keys) == 1 else Narrowing(label, choice, prompt, [keys])


def menu_at(
    choice: str, prompt: str, sections: Sequence[Sequence[Key]], words: Words
) -> Menu | None:
    """The menu for a choice, given the prompt and the keys with which the turn starts."""
    path = _path(Narrowing("", "", prompt, sections), choice)
    if not path:
        return None
    back = [Narrowing(words("choice-back"), path[-2].choice)] if choice else []
    return Menu(path[-1].prompt, _rows([*path[-1].sections, back]))


def fits(*sections: Sequence[Key], rows: int = MOST_ROWS) -> bool:
    """Whether a menu has room for these keys, with no label cut short."""
    few = sum(map(len, sections)) <= MOST_BUTTONS
    return few and sum(len(_split(keys, ROW_WIDTH)) for keys in sections) <= rows


def _path(menu: Narrowing, choice: str) -> list[Narrowing]:
    if menu.choice == choice:
        return [menu]
    for key in chain(*menu.sections):
        if isinstance(key, Narrowing) and (rest := _path(key, choice)):
            return [menu, *rest]
    return []


def _rows(sections: Sequence[Sequence[Key]]) -> list[list[Key]]:
    """Where the rows run out, the sections run together, and at worst the buttons are squeezed."""
    rows = [row for section in sections for row in _split(section, ROW_WIDTH)]
    width = ROW_WIDTH
    while len(rows) > MOST_ROWS:
        rows = _split(list(chain(*sections)), width)
        width += 4
    return rows


def _split(keys: Sequence[Key], width: int) -> list[list[Key]]:
    """As few rows as can be, and as even: four buttons are 2 + 2, not 3 + 1."""
    rows = _filled(keys, width, MOST_IN_ROW)
    even = _filled(keys, width, -(-len(keys) // len(rows))) if len(rows) > 1 else rows
    return even if len(even) == len(rows) else rows


def _filled(keys: Sequence[Key], width: int, most: int) -> list[list[Key]]:
    """A row's buttons are equally wide, so the widest label decides."""
    rows: list[list[Key]] = []
    widest = 0.0  # in the last row
    for key in keys:
        widest = max(widest, _width(key.label))
        if rows and len(rows[-1]) < most and (len(rows[-1]) + 1) * widest <= width:
            rows[-1].append(key)
        else:
            rows.append([key])
            widest = _width(key.label)
    return rows


@lru_cache(4096)
def _width(label: str) -> float:
    letters = label.replace("\N{VARIATION SELECTOR-16}", "")
    return PADDING + sum(
        NARROW_WIDTH if c in " ,·" else EMOJI_WIDTH if c >= "\u2600" else 1 for c in letters
    )
