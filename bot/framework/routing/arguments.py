"""An action's arguments, to and from the text of a button, a link or a command.

A handler's annotations say what it takes: `str`, `int`, `bool`, `Level` or `AnyGame`, each of
which may be optional. Whatever arrives is user input, and is checked here.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Any, NewType, Union, get_args, get_origin

from bot.framework.info import BotInfo
from bot.framework.routing.context import HandlerRefusal
from games.kit.game import AnyGame, Level

GroupId = NewType("GroupId", int)  # the one number that is below zero

NUMBER = re.compile(r"[0-9]{1,18}")  # fits 64 bits
TYPED_BY_PEOPLE = (str, Level, AnyGame)  # what may follow a command


@dataclass(frozen=True)
class Argument:
    type: Any
    optional: bool  # it may be `None`, which is written as nothing
    required: bool

    def read(self, text: str, bot_info: BotInfo) -> object:
        if self.optional and not text:
            return None
        if self.type is str:
            return text
        if self.type is Level:
            return _found(bot_info.level_named(text), HandlerRefusal("unknown-level"))
        if self.type == AnyGame:
            game = bot_info.games.get(text) or bot_info.game_named(text)
            return _found(game, HandlerRefusal("unknown-game", offer_game=True))
        if self.type is GroupId:
            return -read_number(text.removeprefix("-"))
        return self.type(read_number(text))


def read_number(text: str) -> int:
    if not NUMBER.fullmatch(text):
        raise HandlerRefusal("unknown-button")
    return int(text)


def arguments_of(handler: Callable[..., object], skip: int) -> tuple[Argument, ...]:
    return tuple(map(_argument, list(signature(handler).parameters.values())[skip:]))


def read_all(
    arguments: Sequence[Argument], texts: Sequence[str], bot_info: BotInfo
) -> list[object]:
    if not sum(argument.required for argument in arguments) <= len(texts) <= len(arguments):
        raise HandlerRefusal("unknown-button")
    return [argument.read(text, bot_info) for argument, text in zip(arguments, texts, strict=False)]


def written(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, int):
        return str(int(value))
    return str(value) if isinstance(value, str) else str(value.id)


def _argument(parameter: Parameter) -> Argument:
    given = parameter.annotation
    types = get_args(given) if get_origin(given) in (Union, UnionType) else (given,)
    [wanted] = (one for one in types if one is not NoneType)
    if wanted not in (*TYPED_BY_PEOPLE, int, bool, GroupId):
        raise TypeError(f"a button cannot carry {parameter}")
    return Argument(wanted, NoneType in types, parameter.default is Parameter.empty)


def _found(value: object, refusal: HandlerRefusal) -> object:
    if value is None:
        raise refusal
    return value
