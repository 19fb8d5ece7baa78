"""Chances, verdicts and differences in words: what hints, reviews and the command line share."""

from typing import Any

from games.kit.game import AnyGame
from games.kit.review import Review, Verdict
from locales.loader import Words


def percent(chance: float, words: Words) -> str:
    return words("review-percent", percent=round(100 * chance))


def difference(game: AnyGame, view: Any, move: Any, other: Any, words: Words) -> str:
    """A sentence that speaks for `move` and not for `other`, or nothing."""
    reason = game.contrast(view, move, other)
    return words(f"{game.id}-difference-{reason.name}", **reason.facts) if reason else ""


def verdict(review: Review[Any], won: bool, words: Words) -> str:
    key = f"review-verdict-{review.verdict}"
    text = words(key, sound=review.sound_moves, moves=review.key_moves)
    if won and review.key_moves and review.verdict in (Verdict.CLEAN, Verdict.SLIPS):
        return words("review-praise", verdict=text)
    return text
