"""Checks that every game makes on a log entry, which may come from anyone's file."""

import json
import reprlib
from collections.abc import Sequence
from typing import Any


class Refusal(ValueError):
    """A log entry that cannot be applied. The text says why."""


class MalformedEntry(Refusal):
    """The entry is not a move or a deal of this game at all."""


class IllegalEntry(Refusal):
    """The entry is well formed, and the rules forbid it here."""


class _JsonRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 2

    def repr1(self, x: Any, level: int) -> str:
        return json.dumps(x) if x is None or isinstance(x, bool) else super().repr1(x, level)


def quoted(value: object) -> str:
    """A value from outside, short and safe enough for a message.

    >>> quoted([True, None, "red"])
    "[true, null, 'red']"
    """
    return _JsonRepr().repr(value)


def whole_number(value: object, what: str) -> int:
    if type(value) is not int or value < 0:
        raise MalformedEntry(f"{what} must be a whole number from 0 up, not {quoted(value)}")
    return value


def listed(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedEntry(f"{what} must be a list, not {quoted(value)}")
    return value


def kind_of(entry: object, kinds: Sequence[str]) -> str:
    """Which one of the keys `kinds` the entry has."""
    if not isinstance(entry, dict):
        raise MalformedEntry(f"a log entry must be an object, not {quoted(entry)}")
    # Some writers spell out the kinds that an entry is not, as `"pass": false` or null.
    found = [kind for kind in kinds if entry.get(kind) is not None and entry[kind] is not False]
    if len(found) != 1:
        raise MalformedEntry(f"a log entry must have exactly one of: {', '.join(kinds)}")
    if found == ["pass"] and entry["pass"] is not True:
        raise MalformedEntry(f"pass must be true, not {quoted(entry['pass'])}")
    return found[0]


def dealt_hands(entry: dict[str, Any], players: int, size: int) -> list[list[Any]]:
    """The hands of a deal entry, of the right number and size."""
    deal = entry["deal"]
    if not isinstance(deal, dict):
        raise MalformedEntry(f"deal must be an object, not {quoted(deal)}")
    hands = [listed(hand, "a hand") for hand in listed(deal.get("hands"), "hands")]
    if len(hands) != players:
        raise IllegalEntry(f"the deal has {len(hands)} hands for {players} players")
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            raise IllegalEntry(f"seat {seat} is dealt {len(hand)} cards instead of {size}")
    return hands


def frozen(value: Any) -> Any:
    """JSON with its lists turned back into tuples.

    >>> frozen({"hands": [[1, 2], []]})
    {'hands': ((1, 2), ())}
    """
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def replaced(values: tuple[Any, ...], index: int, value: Any) -> tuple[Any, ...]:
    """A copy of the tuple with one place changed."""
    return (*values[:index], value, *values[index + 1 :])
