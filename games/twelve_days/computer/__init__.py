"""The computer players.

Each sees one seat's view and nothing else, and goes out when it can. Easy never passes if it can
answer, and prefers many cards to few. Normal judges each move at a glance (`network.py`), and
remembers nothing of earlier tricks. Hard guesses the hidden hands from the deal so far, and plays
Normal's best few moves out in those guesses (`hard/`). It stops after a budget of imagined moves
and never by the clock, so the same view and seed always give the same move.
"""

from collections.abc import Sequence
from random import Random

from games.kit.evaluation import Evaluation
from games.kit.game import Level
from games.twelve_days.computer.network import merit
from games.twelve_days.computer.turns import present_turn
from games.twelve_days.rules.plays import PASS, Cards
from games.twelve_days.rules.view import View

CANDIDATES = 5


def choose(view: View, level: Level, rng: Random, effort: float = 1.0) -> Cards:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.hand and view.hand in view.legal:
        return view.hand
    match level:
        case Level.EASY:
            return _eager(view, rng)
        case Level.NORMAL:
            return _at_a_glance(view)
        case Level.HARD:
            # Imported here, so that only the processes in which Hard thinks pay for NumPy.
            from games.twelve_days.computer.hard.search import search

            return search(view, rng, effort)


def candidates(view: View) -> list[Cards]:
    turn = present_turn(view)
    return sorted(view.legal, key=lambda move: -merit(view.hand or (), move, turn))[:CANDIDATES]


def evaluate(view: View, moves: Sequence[Cards], rng: Random, effort: int = 1) -> Evaluation[Cards]:
    from games.twelve_days.computer.hard import chances  # as in `choose`

    return chances.evaluate(view, moves, rng, effort)


def _eager(view: View, rng: Random) -> Cards:
    """A beginner's move: never a pass, many cards rather than few, high rather than low."""
    plays = [move for move in view.legal if move != PASS]
    return max(plays, key=lambda play: len(play) + play[0] / 12 + 1.5 * rng.random())


def _at_a_glance(view: View) -> Cards:
    turn = present_turn(view)
    return max(view.legal, key=lambda move: merit(view.hand or (), move, turn))
