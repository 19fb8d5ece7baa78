"""Putting text together, and measuring it."""

import html
import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

import regex

Item = TypeVar("Item")

UNFOLDED_LINES = 3  # what a chat shows of a folded quotation
LATEST_IN_VIEW = 2
LONGEST_FOLDED = 2400  # leaves room in a message for the largest table and a hand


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
    """As a chat counts at its strictest: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def characters(text: str) -> list[str]:
    """As a reader counts them: a letter with its signs, a flag, or a family of emoji is one."""
    return regex.findall(r"\X", text)


def cut(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    kept = ""
    for character in characters(text):
        if length(kept + character) >= most:
            break
        kept += character
    return kept.rstrip().rstrip("…") + "…"


def folded(items: Sequence[str]) -> str:
    """A list that takes little room until it is tapped. One too long loses its middle."""
    if not items:
        return ""
    tag = "blockquote expandable" if len(items) > UNFOLDED_LINES else "blockquote"
    text, resumes_at = "\n".join(items), UNFOLDED_LINES
    while length(text) > LONGEST_FOLDED and resumes_at < len(items):
        resumes_at += 1
        text = "\n".join((*items[:UNFOLDED_LINES], "…", *items[resumes_at:]))
    return f"<{tag}>{text}</blockquote>"


def latest_in_view(items: Sequence[str], latest: int = LATEST_IN_VIEW) -> str:
    """A folded list shows its first lines, so the last stand outside it."""
    if len(items) <= UNFOLDED_LINES:
        return folded(items)
    return lines(folded(items[:-latest]), *items[-latest:])
