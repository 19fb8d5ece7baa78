"""Short, true reasons for a move."""

from games.pearls.moves import Move
from games.pearls.view import View
from games.protocol import Reason


def explain(view: View, move: Move) -> Reason:
    return Reason("best")
