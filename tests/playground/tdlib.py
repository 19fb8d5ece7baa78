"""TDLib's own reading of a text, in the Bot API's terms. It makes no client, so it is offline."""

import json
import re
from functools import cache

import tdjson

from playground.errors import bad_request
from playground.markup import Formatted, in_order

NAMES = {
    "TextUrl": "text_link",
    "MentionName": "text_link",
    "PreCode": "pre",
    "BlockQuote": "blockquote",
    "ExpandableBlockQuote": "expandable_blockquote",
    "EmailAddress": "email",
}


def parse_html(html):
    answer = _execute("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})
    if answer["@type"] == "error":
        raise bad_request(answer["message"][0].lower() + answer["message"][1:])
    return Formatted(answer["text"], in_order(map(_entity, answer["entities"])))


def links(text):
    """The entities that Telegram finds by itself in plain text."""
    return in_order(map(_entity, _execute("getTextEntities", text=text)["entities"]))


def spans(entities):
    return sorted((e["offset"], e["length"], e["type"]) for e in entities if e["length"])


def _entity(entity):
    name = entity["type"]["@type"].removeprefix("textEntityType")
    kind = NAMES.get(name) or re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()
    return {"type": kind, "offset": entity["offset"], "length": entity["length"]}


def _execute(method, **params):
    _silence()
    return json.loads(tdjson.td_execute(json.dumps({"@type": method, **params}).encode()))


@cache
def _silence():
    tdjson.td_execute(b'{"@type": "setLogVerbosityLevel", "new_verbosity_level": 0}')
