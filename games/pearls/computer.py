"""The computer players."""

from dataclasses import replace
from random import Random

from games.pearls import rules
from games.pearls.cards import COLOURS, VALUES, counted, minus, plus
from games.pearls.moves import Bank, Move, Take
from games.pearls.view import View
from games.pearls.view import view as view_of
from games.protocol import Level

WORLDS = 4


def choose(view: View, level: Level, rng: Random) -> Move:
    ranked = sorted(view.legal, key=lambda move: -_merit(view, move))
    if level is Level.EASY:
        return rng.choice(ranked[:2])
    if level is Level.NORMAL or view.last_turns:
        return ranked[0]
    worlds = [_imagine(view, rng) for _ in range(WORLDS)]
    return max(ranked[:2], key=lambda move: sum(_margin(world, move) for world in worlds))


def _merit(view: View, move: Move) -> float:
    assert view.hand is not None
    if isinstance(move, Take):
        return view.row[move.colour] * (VALUES[move.colour] + 1.5) + view.hand[move.colour] / 2
    if isinstance(move, Bank):
        necklace = move.size if move.size in view.necklaces else 0
        if view.last_turns:
            return 2 * move.value + necklace
        return necklace + move.value / 4 + move.count / 2 - move.jokers / 2 - 2
    return 0


def _imagine(view: View, rng: Random) -> rules.State:
    assert view.seat is not None and view.hand is not None
    known = [view.hand if seat == view.seat else p.shown for seat, p in enumerate(view.players)]
    left = minus(view.deck, view.row)
    for cards, player in zip(known, view.players, strict=True):
        left = minus(left, plus(cards, player.banked))
    unseen = [colour for colour in COLOURS for _ in range(left[colour])]
    rng.shuffle(unseen)
    players = []
    for cards, p in zip(known, view.players, strict=True):
        hidden = counted(unseen.pop() for _ in range(p.hand_size - sum(cards)))
        players.append(rules.Player(plus(cards, hidden), p.shown, p.banked, p.necklaces))
    state = rules.State(view.deck, tuple(players), view.seat, True, view.row, tuple(unseen))
    return replace(state, necklaces=view.necklaces)


def _margin(state: rules.State, move: Move) -> int:
    seat = state.turn
    state, _ = rules.play(state, move)
    while not state.over:
        seen = view_of(state, state.turn, False)
        state, _ = rules.play(state, max(seen.legal, key=lambda move: _merit(seen, move)))
    scores = [player.score for player in state.players]
    return scores.pop(seat) - max(scores)
