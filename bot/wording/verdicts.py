"""Chances, verdicts and differences in words: what hints, reviews and the command line share."""

from typing import Any

from games.kit.game import Reason
from games.kit.review import Review
from locales.loader import Words


def percent(chance: float, words: Words) -> str:
    return words("review-percent", percent=round(100 * chance))


def difference(game_id: str, reason: Reason, words: Words) -> str:
    return words(f"{game_id}-difference-{reason.name}", **reason.facts)


def verdict(review: Review[Any], words: Words) -> str:
    key = f"review-verdict-{review.verdict}"
    return words(key, sound=review.sound_moves, moves=review.key_moves)
