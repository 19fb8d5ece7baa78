"""Telegram's dialect of HTML, turned into plain text and entities."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from playground.errors import ApiError, Json, bad_request

ENTITY_OF_TAG = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
REFERENCE = re.compile(r"&(?:#(\d{1,7})|#[xX]([0-9a-fA-F]{1,6})|(lt|gt|amp|quot)(?![a-zA-Z]));?")
TAG_NAME = re.compile(r"</?([^\s>]*)", re.ASCII)
ATTRIBUTE = re.compile(r"""\s+([^\s=>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
TAG_END = re.compile(r"\s*>")
LINK = re.compile(r"(?:https?|tg)://[^\s/]\S*")
COMMAND = re.compile(r"(?<![\w/<>])/([A-Za-z0-9_]{1,64})(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")


@dataclass(frozen=True)
class Formatted:
    text: str
    entities: tuple[Json, ...] = ()


def units(text: str) -> int:
    """The length in UTF-16 code units, in which Telegram measures entities."""
    return len(text.encode("utf-16-le")) // 2


def covered(text: str, entity: Json) -> str:
    start = 2 * entity["offset"]
    return text.encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


def in_order(entities: Iterable[Json]) -> tuple[Json, ...]:
    return tuple(sorted(entities, key=lambda entity: (entity["offset"], -entity["length"])))


def typed(text: str) -> Formatted:
    """What a person typed, with the commands marked."""
    return Formatted(
        text,
        tuple(
            {"type": "bot_command", "offset": units(text[: at.start()]), "length": len(at[0])}
            for at in COMMAND.finditer(text)
        ),
    )


def trimmed(formatted: Formatted) -> Formatted:
    """Without the blank space at either end, and without entities that cover nothing."""
    text = formatted.text.strip(" \n")
    shift = len(formatted.text) - len(formatted.text.lstrip(" \n"))
    size = units(text)
    kept = []
    for entity in formatted.entities:
        start = max(0, entity["offset"] - shift)
        end = min(size, entity["offset"] + entity["length"] - shift)
        if end > start:
            kept.append({**entity, "offset": start, "length": end - start})
    return Formatted(text, in_order(kept))


def parse_html(html: str) -> Formatted:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    position = offset = 0
    while True:
        tag_at = html.find("<", position)
        pieces.append(_unescape(html[position:] if tag_at < 0 else html[position:tag_at]))
        offset += units(pieces[-1])
        if tag_at < 0:
            break
        if html.startswith("</", tag_at):
            position = _end_tag(html, tag_at, opened[-1][0] if opened else None)
            entity = opened.pop()[1]
            entity["length"] = offset - entity["offset"]
        else:
            name, entity, position = _start_tag(html, tag_at)
            entity["offset"] = offset
            opened.append((name, entity))
            # The server keeps the words of a link that leads nowhere, and drops the link.
            if name != "a" or LINK.fullmatch(entity["url"]):
                entities.append(entity)
    if opened:
        reason = f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"'
        raise bad_request(f"can't parse entities: {reason}")
    return Formatted("".join(pieces), tuple(entities))


def _tag_name(html: str, at: int) -> tuple[str, int]:
    found = TAG_NAME.match(html, at)
    assert found
    return found[1].lower(), found.end()


def _start_tag(html: str, at: int) -> tuple[str, Json, int]:
    name, position = _tag_name(html, at)
    if position < len(html) and name not in ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}"', html, at)
    attributes = {}
    while found := ATTRIBUTE.match(html, position):
        attributes[found[1].lower()] = _unescape(found[2] or found[3] or found[4] or "")
        position = found.end()
    end = TAG_END.match(html, position)
    if not end:
        raise _unparsable("Unclosed start tag", html, at)
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', html, at)
    entity: Json = {"type": ENTITY_OF_TAG[name]}
    if name == "a":
        entity["url"] = attributes.get("href", "")
    if name == "tg-time":
        unix, time_format = attributes.get("unix", ""), attributes.get("format", "")
        if not (unix.isascii() and unix.isdigit() and TIME_FORMAT.fullmatch(time_format)):
            raise _unparsable("Invalid date format used", html, at)
        entity.update(unix_time=int(unix), date_time_format=time_format)
    if name == "blockquote" and "expandable" in attributes:
        entity["type"] = "expandable_blockquote"
    return name, entity, end.end()


def _end_tag(html: str, at: int, expected: str | None) -> int:
    if expected is None:
        raise _unparsable("Unexpected end tag", html, at)
    name, position = _tag_name(html, at)
    end = TAG_END.match(html, position)
    if not end:
        raise _unparsable("Unclosed end tag", html, at)
    if name and name != expected:
        detail = f', expected "</{expected}>", found "</{name}>"'
        raise _unparsable("Unmatched end tag", html, at, detail)
    return end.end()


def _unescape(text: str) -> str:
    return REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    if reference[3]:
        return NAMED_CHARACTERS[reference[3]]
    code = int(reference[1]) if reference[1] else int(reference[2], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise bad_request(
            "can't parse entities: Text contains invalid Unicode characters after decoding "
            "HTML entities, check for unmatched surrogate code units"
        )
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _unparsable(reason: str, html: str, at: int, detail: str = "") -> ApiError:
    offset = len(html[:at].encode())
    return bad_request(f"can't parse entities: {reason} at byte offset {offset}{detail}")
