"""The computer players.

Each sees one seat's view and nothing else, and goes out when it can. Easy never passes if it can
answer, and prefers many cards to few. Normal judges each move at a glance (`network.py`), and
remembers nothing of earlier tricks. Hard guesses the hidden hands from the deal so far, and plays
Normal's best few moves out in those guesses (`hard/`). It stops after a budget of imagined moves
and never by the clock, so the same view and seed always give the same move.
"""

from random import Random

from games.twelve_days.computer import weights
from games.twelve_days.computer.network import merit
from games.twelve_days.computer.turns import present_turn
from games.twelve_days.rules.plays import PASS, Cards
from games.twelve_days.rules.view import View


def easy_move(view: View, rng: Random) -> Cards:
    """A beginner's move: never a pass, many cards rather than few, high rather than low."""
    plays = [move for move in view.legal if move != PASS]
    return max(plays, key=lambda play: len(play) + play[0] / 12 + 1.5 * rng.random())


def ranked(view: View) -> dict[Cards, float]:
    """The legal moves with their merits for Normal, the best first."""
    turn = present_turn(view)
    merits = {move: merit(view.hand or (), move, turn) / weights.SCALE for move in view.legal}
    return dict(sorted(merits.items(), key=lambda pair: -pair[1]))
