"""A turn's moves as a small tree, and the menu at each of its forks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal

from games.kit.game import Move
from locales.loader import Words

Style = Literal["primary", "success", "danger"]

MOST_BUTTONS = 12  # on one menu, besides Back
MOST_ROWS = 4  # the hand adds a row of tools
MOST_IN_ROW = 6
ROW_WIDTH = 43  # what a phone fits in a row of buttons, in letters
PADDING = 2  # what each button's edges take of it
EMOJI_WIDTH, NARROW_WIDTH = 2.2, 0.5
HINTED = "💡 "  # begins the label of the move that a hint points to


@dataclass(frozen=True)
class Offer:
    """A button that completes a move."""

    label: str
    move: Any
    style: Style | None = None


@dataclass(frozen=True)
class Narrowing:
    """A button that opens another choice. The choice "" is where every turn starts."""

    label: str
    choice: str  # ASCII, at most 24 characters, no colon


Key = Offer | Narrowing


@dataclass(frozen=True)
class Menu:
    prompt: str
    rows: Sequence[Sequence[Key]]


@dataclass(frozen=True)
class Fork(Generic[Move]):
    """A menu. Its sections hold moves and further forks, and each starts a new row."""

    choice: str
    label: str
    prompt: str
    sections: Sequence[Sequence["Move | Fork[Move]"]]


def branch(
    choice: str, label: str, prompt: str, items: Sequence[Move | Fork[Move]]
) -> Move | Fork[Move]:
    """A fork, unless there is just one item, which then needs no menu of its own."""
    return items[0] if len(items) == 1 else Fork(choice, label, prompt, [items])


def menu_at(
    root: Fork[Move], choice: str, offer: Callable[[Move], Offer], words: Words
) -> Menu | None:
    path = _path(root, choice)
    if not path:
        return None
    sections: list[list[Key]] = [
        [
            Narrowing(item.label, item.choice) if isinstance(item, Fork) else offer(item)
            for item in s
        ]
        for s in path[-1].sections
    ]
    if len(path) > 1:
        sections.append([Narrowing(words("choice-back"), path[-2].choice)])
    return Menu(path[-1].prompt, _rows(sections))


def fits(*sections: Sequence[str], rows: int = MOST_ROWS) -> bool:
    """Whether a menu has room for these labels, with none cut short."""
    few = sum(map(len, sections)) <= MOST_BUTTONS
    return few and sum(len(_row_sizes(labels, ROW_WIDTH)) for labels in sections) <= rows


def _path(fork: Fork[Move], choice: str) -> list[Fork[Move]]:
    if fork.choice == choice:
        return [fork]
    for section in fork.sections:
        for item in section:
            if isinstance(item, Fork) and (rest := _path(item, choice)):
                return [fork, *rest]
    return []


def _rows(sections: Sequence[Sequence[Key]]) -> list[list[Key]]:
    """Where the rows run out, the sections run together, and at worst the buttons are squeezed."""
    rows = [row for section in sections for row in _split(section, ROW_WIDTH)]
    width = ROW_WIDTH
    while len(rows) > MOST_ROWS:
        rows = _split([key for section in sections for key in section], width)
        width += 4
    return rows


def _split(keys: Sequence[Key], width: int) -> list[list[Key]]:
    rest = iter(keys)
    sizes = _row_sizes([key.label for key in keys], width)
    return [[next(rest) for _ in range(size)] for size in sizes]


def _row_sizes(labels: Sequence[str], width: int) -> list[int]:
    """As few rows as can be, and as even: four buttons are 2 + 2, not 3 + 1."""
    sizes = _filled(labels, width, MOST_IN_ROW)
    if len(sizes) > 1:
        even = _filled(labels, width, -(-len(labels) // len(sizes)))
        return even if len(even) == len(sizes) else sizes
    return sizes


def _filled(labels: Iterable[str], width: int, most: int) -> list[int]:
    """A row's buttons are equally wide, so the widest label decides."""
    sizes: list[int] = []
    widest = 0.0
    for needed in map(_width, labels):
        widest = max(widest, needed)
        if sizes and sizes[-1] < most and (sizes[-1] + 1) * widest <= width:
            sizes[-1] += 1
        else:
            sizes.append(1)
            widest = needed
    return sizes


@lru_cache(4096)
def _width(label: str) -> float:
    letters = label.replace("\N{VARIATION SELECTOR-16}", "")
    return PADDING + sum(
        NARROW_WIDTH if c in " ,·" else EMOJI_WIDTH if c >= "\u2600" else 1 for c in letters
    )
