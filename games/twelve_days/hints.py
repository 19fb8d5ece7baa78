"""Short, true reasons for a move."""

from games.protocol import Reason
from games.twelve_days.plays import Cards
from games.twelve_days.view import View


def explain(view: View, move: Cards) -> Reason:
    return Reason("best")
