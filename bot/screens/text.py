"""Putting text together, and measuring it. The record commands use it too, without Telegram."""

import html
import re
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def lines(*parts: str | None) -> str:
    """The parts that aren't empty, one a line."""
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def in_rows(items: Iterable[Item], width: int) -> list[list[Item]]:
    flat = list(items)
    return [flat[at : at + width] for at in range(0, len(flat), width)]


def plain(text: str) -> str:
    """Our HTML as a reader sees it."""
    return html.unescape(re.sub(r"<[^>]*>", "", text))


def length(text: str) -> int:
    """As Telegram counts at its strictest: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def cut(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
