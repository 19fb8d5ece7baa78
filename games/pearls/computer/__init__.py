"""The computer players. Each sees one seat's view and nothing else.

Easy likes big groups and any necklace, and never watches the others. Normal makes the move of most
merit (`heuristic.py`). Hard guesses the unseen cards, and plays Normal's best few moves out to the
end of the game in those guesses (`hard/`). It stops after a budget of imagined moves and never by
the clock, so the same view and seed always give the same move.
"""

from collections.abc import Sequence
from random import Random

from games.kit.evaluation import Evaluation
from games.kit.game import Level
from games.pearls.computer.heuristic import ranked, sensible
from games.pearls.computer.model import model_for
from games.pearls.rules.cards import VALUES
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View, necklace_for

WHIM = 2.0  # the most that chance adds to a move's appeal for Easy
CANDIDATES = 6


def choose(view: View, level: Level, rng: Random, effort: float = 1.0) -> Move:
    if level is Level.HARD:
        # Imported here, so that only the processes in which Hard thinks pay for NumPy.
        from games.pearls.computer.hard.search import search

        return search(view, rng, effort)
    if level is Level.EASY and not view.last_turns:
        return max(sensible(view), key=lambda move: _appeal(view, move) + WHIM * rng.random())
    return ranked(view, model_for(len(view.players)))[0][1]


def candidates(view: View) -> list[Move]:
    moves = [move for _, move in ranked(view, model_for(len(view.players)))[:CANDIDATES]]
    # A lone sensible move still needs another to be measured against.
    return moves if len(moves) > 1 else list(dict.fromkeys([*moves, *view.legal]))[:2]


def evaluate(view: View, moves: Sequence[Move], rng: Random, effort: int = 1) -> Evaluation[Move]:
    from games.pearls.computer.hard import chances  # as in `choose`

    return chances.evaluate(view, moves, rng, effort)


def _appeal(view: View, move: Move) -> float:
    """How much Easy likes a move: big groups and any necklace, whatever the others hold."""
    assert view.hand is not None
    if isinstance(move, Take):
        return view.row[move.colour] * (VALUES[move.colour] + 1.5) + view.hand[move.colour] / 2
    assert isinstance(move, Bank)
    ending = view.pile_size <= 2 * len(view.players)
    shed = move.value if ending else move.value / 4
    return necklace_for(view, move) + shed + (move.count - move.jokers) / 2 - 1
