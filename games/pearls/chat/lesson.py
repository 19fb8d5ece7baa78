"""The lesson in Pearls."""

from collections import Counter

from games.kit.chat.screens import Lesson
from games.kit.game import Json
from games.pearls.rules.cards import COLOURS, deck


def _deal() -> Json:
    hands = [
        ["red", "red", "blue", "blue", "turquoise", "joker"],
        ["red", "red", "blue", "turquoise", "turquoise", "joker"],
    ]
    row = ["red", "red", "blue", "blue", "turquoise", "purple"]
    top = ["turquoise", "red", "blue", "joker", "turquoise", "blue", "joker"]
    top += ["blue", "turquoise", "red", "red", "blue", "red", "joker", "red", "purple", "joker"]
    cards = Counter({colour.id: deck(2, full_deck=False)[colour] for colour in COLOURS})
    rest = cards - Counter([*hands[0], *hands[1], *row, *top])
    return {"deal": {"hands": hands, "row": row, "pile": [*top, *rest.elements()]}}


LESSON = Lesson(
    players=2,
    log=(
        _deal(),
        {"seat": 0, "take": "blue"},
        {"seat": 1, "take": "turquoise"},
        {"seat": 0, "bank": "blue", "count": 4, "jokers": 0},
        {"seat": 1, "take": "blue"},
        {"seat": 0, "take": "purple"},
        {"seat": 1, "take": "turquoise"},
        {"seat": 0, "take": "red"},
        {"seat": 1, "bank": "turquoise", "count": 5, "jokers": 0},
        {"seat": 0, "take": "joker"},
        {"seat": 1, "take": "red"},
        {"seat": 0, "bank": "red", "count": 5, "jokers": 3},
        {"seat": 1, "take": "blue"},
        {"seat": 0, "bank": "purple", "count": 1, "jokers": 0},
    ),
)
