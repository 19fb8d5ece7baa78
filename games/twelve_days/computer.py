"""The computer players."""

from random import Random

from games.protocol import Level
from games.twelve_days.events import winning
from games.twelve_days.plays import Cards, Kind, kind_of, legal_plays, without
from games.twelve_days.view import View


def choose(view: View, level: Level, rng: Random) -> Cards:
    assert view.hand is not None
    hand = view.hand
    if level is Level.EASY:
        return max(view.legal, key=lambda move: (move == hand, len(move) + 3 * rng.random()))
    burdens: dict[Cards, float] = {(): 0.0}

    def burden(cards: Cards) -> float:
        if cards not in burdens:
            burdens[cards] = min(
                1.3 - 1.9 * _strength(play) + burden(without(cards, play))
                for play in legal_plays(cards, None)
                if play[0] == cards[0]
            )
        return burdens[cards]

    def merit(move: Cards) -> tuple[bool, float]:
        on_top = move and (not view.trick or move[0] <= winning(view.trick).cards[0])
        lead = _strength(move) ** (1 - len(view.trick) / len(view.gifts)) if on_top else 0
        return move == hand, lead - burden(without(hand, move))

    return max(view.legal, key=merit)


def _strength(play: Cards) -> float:
    return max(0.0, 1 - play[0] / (10 if kind_of(play) is Kind.SET else 7))
