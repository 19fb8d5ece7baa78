"""Lists that Telegram folds, so that they take little room until they are tapped."""

from collections.abc import Sequence

UNFOLDED_LINES = 3  # what Telegram shows of a folded quotation


def folded(items: Sequence[str]) -> str:
    if not items:
        return ""
    tag = "blockquote expandable" if len(items) > UNFOLDED_LINES else "blockquote"
    return f"<{tag}>" + "\n".join(items) + "</blockquote>"
