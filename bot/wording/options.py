"""A table's options, in words."""

from games.kit.game import Option
from locales.loader import Words
from table.options import CLOCK, TABLE_OPTIONS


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
    return words(_key(game_id, option), value=_fact(value))


def option_meaning(game_id: str, option: Option, value: bool | int, words: Words) -> str:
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
