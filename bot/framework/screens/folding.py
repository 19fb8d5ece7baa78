"""Lists that Telegram folds, so that they take little room until they are tapped."""

from collections.abc import Sequence

from bot.screens.text import length

UNFOLDED_LINES = 3  # what Telegram shows of a folded quotation
LONGEST = 2400  # leaves room in a message for the largest table and a hand


def folded(items: Sequence[str]) -> str:
    """A list too long for any message loses its middle."""
    if not items:
        return ""
    tag = "blockquote expandable" if len(items) > UNFOLDED_LINES else "blockquote"
    text, resumes_at = "\n".join(items), UNFOLDED_LINES
    while length(text) > LONGEST and resumes_at < len(items):
        resumes_at += 1
        text = "\n".join((*items[:UNFOLDED_LINES], "…", *items[resumes_at:]))
    return f"<{tag}>{text}</blockquote>"
