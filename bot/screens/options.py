"""A table's options, in words."""

from games.protocol import Option
from locales.loader import Words
from table.options import CLOCK, HINTS


def duration(seconds: float, words: Words) -> str:
    whole = max(1, round(seconds))
    if whole % 86_400 == 0:
        return words("days", count=whole // 86_400)
    if whole % 3600 == 0:
        return words("hours", count=whole // 3600)
    if whole % 60 == 0:
        return words("minutes", count=whole // 60)
    return words("seconds", count=whole)


def option_label(game_id: str, option: Option, value: bool | int, words: Words) -> str:
    if option is CLOCK:
        return words("option-clock", time=duration(value, words)) if value else words("no-clock")
    if option is HINTS:
        return words("option-hints", value=_fact(value))
    return words(f"{game_id}-option-{option.name}", value=_fact(value))


def option_meaning(game_id: str, option: Option, value: bool | int, words: Words) -> str:
    if option is CLOCK:
        return words("option-clock-about", time=duration(value, words)) if value else ""
    if option is HINTS:
        return ""
    return words(f"{game_id}-option-{option.name}-about", value=_fact(value))


def _fact(value: bool | int) -> int | str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return value
