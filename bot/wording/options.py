"""A table's options, in words."""

from games.kit.game import AnyGame, Option, Options
from locales.loader import Words
from table.options import CLOCK, TABLE_OPTIONS, offered


def duration(seconds: float, words: Words) -> str:
    whole = max(1, round(seconds))
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if whole % length == 0:
            return words(unit, count=whole // length)
    return words("seconds", count=whole)


def clock_label(seconds: int, words: Words) -> str:
    return words("option-clock", time=duration(seconds, words)) if seconds else words("no-clock")


def option_label(game_id: str, option: Option, value: bool | int, words: Words) -> str:
    if option is CLOCK:
        return clock_label(value, words)
    return words(_key(game_id, option), value=_fact(value))


def option_meanings(game: AnyGame, chosen: Options, words: Words, every: bool = False) -> list[str]:
    """What the clock means, and each option that is not as usual; or with `every`, all of them."""
    return [
        _meaning(game.id, option, chosen[option.name], words)
        for option in offered(game)
        if every or option is CLOCK or chosen[option.name] != option.values[0]
    ]


def _meaning(game_id: str, option: Option, value: bool | int, words: Words) -> str:
    if option is CLOCK:
        return words("option-clock-about", time=duration(value, words)) if value else ""
    key = f"{_key(game_id, option)}-about"
    return words(key, value=_fact(value)) if words.has(key) else ""


def _key(game_id: str, option: Option) -> str:
    return f"option-{option.name}" if option in TABLE_OPTIONS else f"{game_id}-option-{option.name}"


def _fact(value: bool | int) -> int | str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return value
