"""The lesson in 12 Days of Christmas, and the situations that a first game explains."""

from games.kit.chat.screens import Lesson
from games.twelve_days.chat.menus import goes_out
from games.twelve_days.chat.news import deal_ends
from games.twelve_days.rules.events import winning
from games.twelve_days.rules.plays import Kind, kind_of
from games.twelve_days.rules.view import View, takes_lead

NEARLY_OUT = 3  # cards


def situations(view: View) -> list[str]:
    if deal_ends(view.news):  # that is enough to read for one turn
        return []
    plays = [play for play in view.legal if play]
    answers = plays if view.trick else []
    kinds = {kind_of(play) for play in answers}
    met = {
        "go-out": any(goes_out(view, play) for play in plays),
        "no-answer": bool(view.legal) and not plays,
        "lead": bool(plays) and not view.trick,
        "single": Kind.SINGLE in kinds,
        "set": Kind.SET in kinds,
        "straight": Kind.STRAIGHT in kinds,
        "gift-at-risk": _gift_at_risk(view),
        "shed": any(not takes_lead(view, play) for play in answers),
        "tie": any(play[0] == winning(view.trick).cards[0] for play in answers),
    }
    return [situation for situation, is_met in met.items() if is_met]


def _gift_at_risk(view: View) -> bool:
    if view.seat is None or not view.gifts[view.seat]:
        return False
    sizes = view.hand_sizes
    return min(sizes) <= NEARLY_OUT < sizes[view.seat] == max(sizes)


LESSON = Lesson(
    players=3,
    first=0,
    options={},
    log=(
        {
            "deal": {
                "hands": [
                    [1, 3, 5, 7, 7, 8, 9, 10, 11, 12, 12, 12],
                    [4, 5, 6, 7, 9, 9, 9, 10, 10, 11, 12, 12],
                    [3, 6, 6, 8, 8, 10, 10, 11, 11, 12, 12, 12],
                ]
            }
        },
        {"seat": 0, "play": [8, 9, 10, 11]},
        {"seat": 1, "play": [6, 7]},
        {"seat": 2, "pass": True},
        {"seat": 1, "play": [4, 5]},
        {"seat": 2, "pass": True},
        {"seat": 0, "pass": True},
        {"seat": 1, "play": [9]},
        {"seat": 2, "play": [8]},
        {"seat": 0, "play": [5]},
        {"seat": 0, "play": [12, 12, 12]},
        {"seat": 1, "play": [10, 10]},
        {"seat": 2, "play": [11, 11]},
        {"seat": 1, "play": [9, 9]},
        {"seat": 2, "play": [6, 6]},
        {"seat": 0, "play": [7, 7]},
        {"seat": 2, "play": [3]},
        {"seat": 0, "play": [3]},
        {"seat": 1, "pass": True},
        {"seat": 0, "play": [1]},
    ),
)
