"""A turn's moves as a small tree, and the menu at each of its forks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.screens.game import Menu, Narrowing, Offer
from locales.loader import Words

Move = TypeVar("Move")

MOST_BUTTONS = 12  # on one menu, besides Back
ROW_WIDTH = 40  # what a phone fits in a row of buttons, in letters
PADDING = 3  # what each button's edges take of it
MOST_IN_ROW = 4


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
    rows = [
        row
        for section in path[-1].sections
        for row in _fitted(
            Narrowing(item.label, item.choice) if isinstance(item, Fork) else offer(item)
            for item in section
        )
    ]
    if len(path) > 1:
        rows.append([Narrowing(words("choice-back"), path[-2].choice)])
    return Menu(path[-1].prompt, rows)


def _path(fork: Fork[Move], choice: str) -> list[Fork[Move]]:
    if fork.choice == choice:
        return [fork]
    for section in fork.sections:
        for item in section:
            if isinstance(item, Fork) and (rest := _path(item, choice)):
                return [fork, *rest]
    return []


def _fitted(buttons: Iterable[Offer | Narrowing]) -> list[list[Offer | Narrowing]]:
    """Rows in which no label is cut short. Telegram makes a row's buttons equally wide."""
    rows: list[list[Offer | Narrowing]] = []
    for button in buttons:
        if rows and _fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _fits(row: Sequence[Offer | Narrowing]) -> bool:
    widest = max(len(button.label) for button in row)
    return len(row) <= MOST_IN_ROW and len(row) * (widest + PADDING) <= ROW_WIDTH
