"""Holds the bot's requests, and the fake Telegram's answers and updates, to aiogram's models, and
the bot's HTML to TDLib's parser.

aiogram is generated from the Bot API's reference by other people, so the bot and the fake
cannot agree on a mistake unnoticed.

    validator = Validator(telegram)   # attaches itself
    ...
    validator.check()                 # fails with every problem found
"""

from functools import cache

from pydantic import BaseModel, TypeAdapter, ValidationError

from playground.errors import ApiError
from playground.files import Upload
from playground.markup import parse_html
from playground.methods import METHODS
from tests.playground import tdlib
from tests.support.aiogram_models import methods, types


class Validator:
    def __init__(self, telegram):
        # An error raised in a watcher would look to the bot like a bad network, so collect them.
        self.problems = []
        self.checked = 0
        telegram.watchers.append(self)
        telegram.updates.watchers.append(self.see_update)

    def __call__(self, call):
        if call.status == 401:
            return
        model = getattr(methods, call.method[:1].upper() + call.method[1:], None)
        if model is None or call.method not in METHODS:
            self.problems.append(f"{call.method}: no such method")
            return
        self._validate(f"{call.method} request", model, _with_files_in_place(call.params))
        content = call.params.get("media", call.params)
        if call.carried_out and content.get("parse_mode") == "HTML":
            self._compare_with_tdlib(content.get("text") or content.get("caption", ""))
        # Each update was checked when it was made.
        if call.carried_out and call.method != "getUpdates":
            self._validate(f"{call.method} answer", model.__returning__, call.result)

    def see_update(self, update):
        self._validate("update", types.Update, update)

    def check(self):
        assert not self.problems, "\n".join(self.problems)

    def _compare_with_tdlib(self, html):
        try:
            ours, theirs = parse_html(html), tdlib.parse_html(html)
        except ApiError as error:
            self.problems.append(f"TDLib refuses {html!r}: {error.description}")
            return
        readings = [(each.text.strip(), tdlib.spans(each.entities)) for each in (ours, theirs)]
        if readings[0] != readings[1]:
            self.problems.append(f"TDLib reads {html!r} differently: {readings}")

    def _validate(self, what, shape, value):
        self.checked += 1
        try:
            parsed = _adapter(shape).validate_python(value)
        except ValidationError as error:
            self.problems.append(f"{what}: {error}")
        else:
            self.problems.extend(f"{what}: unknown field {name}" for name in _unknown(parsed))


@cache
def _adapter(shape):
    return TypeAdapter(shape)


def _with_files_in_place(params):
    """An upload that `attach://` names is no parameter; any other stands where a file may."""
    media = params.get("media") or params.get("photo")
    media = media if isinstance(media, dict) else {}
    references = [value for value in (*params.values(), *media.values()) if isinstance(value, str)]
    return {
        name: types.BufferedInputFile(value.content, value.name)
        if isinstance(value, Upload)
        else value
        for name, value in params.items()
        if f"attach://{name}" not in references
    }


def _unknown(value):
    """aiogram lets unknown fields through, and keeps them aside."""
    if isinstance(value, list):
        for item in value:
            yield from _unknown(item)
    elif isinstance(value, BaseModel):
        extra = value.model_extra or {}
        yield from (f"{type(value).__name__}.{name}" for name in extra)
        for name in value.model_fields_set - extra.keys():
            yield from _unknown(getattr(value, name))
