"""The computer players. Each sees one seat's view and nothing else.

Easy likes big groups and any necklace, and never watches the others. Normal makes the move of most
merit, by its `features.py` and without looking ahead. Hard guesses the unseen cards, and plays
Normal's best few moves out to the end of the game in those guesses (`hard/`). It stops after a
budget of imagined moves and never by the clock, so the same view and seed give the same move.
"""

from collections.abc import Mapping, Sequence
from random import Random

from games.pearls.computer import weights
from games.pearls.computer.features import Observer, stage_of
from games.pearls.rules.cards import VALUES, Colour
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View

Model = Mapping[str, Sequence[float]]  # each feature's weight, by stage

RANDOMNESS = 2.0  # the most that chance adds to a move's appeal for Easy
TIE_BREAK = 0.01  # a tied game goes to the bigger hand, so a card kept is worth this many points
WAITING = Bank(Colour.JOKER, 0, 1)  # the cheapest way to spend a turn


def easy_move(view: View, rng: Random) -> Move:
    return max(_sensible(view), key=lambda move: _appeal(view, move) + RANDOMNESS * rng.random())


def model_for(players: int) -> Model:
    return weights.DUEL if players == 2 else weights.CROWD


def ranked(view: View, model: Model | None = None) -> dict[Move, float]:
    """The sensible moves with their merits for Normal, in points, the best first."""
    weight, observer = model or model_for(len(view.players)), Observer(view)
    stage = stage_of(view.pile_size, len(view.players))

    def merit(move: Move) -> float:
        if not view.last_turns:
            features = observer.features(move).items()
            return sum(weight[name][stage] * value for name, value in features)
        # Banked cards count twice: they score, and they no longer count against the hand.
        return view.gain(move) + move.value - move.size * TIE_BREAK if isinstance(move, Bank) else 0

    merits = {move: merit(move) for move in _sensible(view)}
    return dict(sorted(merits.items(), key=lambda pair: -pair[1]))


def _sensible(view: View) -> list[Move]:
    return [
        move
        for move in view.legal
        if not isinstance(move, Bank) or view.wastes_nothing(move) or move == WAITING
    ]


def _appeal(view: View, move: Move) -> float:
    """How much Easy likes a move."""
    if isinstance(move, Take):
        return view.row[move.colour] * (VALUES[move.colour] + 1.5) + view.own_hand[move.colour] / 2
    assert isinstance(move, Bank)
    ending = view.pile_size <= 2 * len(view.players)
    shed = move.value if ending else move.value / 4
    return view.necklace_for(move) + shed + (move.count - move.jokers) / 2 - 1
