"""The links that Telegram makes by itself in any plain text."""

import re

from playground.errors import Json
from playground.markup import COMMAND, Formatted, in_order, units

# The best-known of the fifteen hundred top-level domains that Telegram takes.
DOMAINS = (
    "com|org|net|info|biz|gov|edu|pro|app|dev|xyz|top|site|shop|club|online|casino|bet|win|"
    "io|me|co|cc|gg|tv|to|ly|ai|md|py|ru|su|ua|by|kz|uk|us|de|fr|it|es|pl|nl|cn|in|рф"
)
PATH = r"(?:[/?#](?:[^\s<>\"«»]*[^\s<>\"«».:;,('?!`)])?)?"
HOST = rf"(?:(?:[^\W_][\w-]*\.)+(?:{DOMAINS})|(?:\d{{1,3}}\.){{3}}\d{{1,3}})(?![\w-]|\.\w)"
PATTERNS = {
    "email": re.compile(rf"(?<![\w.+-])[a-z0-9_.+-]+@{HOST}", re.IGNORECASE),
    "url": re.compile(rf"(?<![\w.@-])(?:https?://)?{HOST}(?::\d{{1,5}})?{PATH}", re.IGNORECASE),
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)"),
    "bot_command": COMMAND,
}
LEFT_ALONE = ("code", "pre", "text_link", "text_mention")


def with_links(formatted: Formatted) -> Formatted:
    """Marks addresses, `@names` and `/commands`, but not within code or another link."""
    text = formatted.text
    taken = [entity for entity in formatted.entities if entity["type"] in (*LEFT_ALONE, *PATTERNS)]
    found: list[Json] = []
    for kind, pattern in PATTERNS.items():
        for match in pattern.finditer(text):
            link = {"type": kind, "offset": units(text[: match.start()]), "length": units(match[0])}
            if not any(_overlap(link, other) for other in (*taken, *found)):
                found.append(link)
    return Formatted(text, in_order([*formatted.entities, *found])) if found else formatted


def _overlap(one: Json, other: Json) -> bool:
    ends = (entity["offset"] + entity["length"] for entity in (one, other))
    return bool(max(one["offset"], other["offset"]) < min(ends))
