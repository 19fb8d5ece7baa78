"""Positions for the tests of the computer players and their hints."""

from dataclasses import replace
from random import Random

from games.kit.game import Level
from games.twelve_days import rules
from games.twelve_days.game import TwelveDays

GAME = TwelveDays()


def one_deal(players, seed):
    """Every position of a deal that is played now well and now at random."""
    rng = Random(seed)
    state = GAME.start(players, rng.randrange(players), {"gifts": rng.randint(1, 6)})
    state = replace(state, gifts=tuple(rng.randint(0, 1) for _ in range(players)))
    state, _ = GAME.apply(state, GAME.deal(state, rng))
    while GAME.to_move(state) is not None:
        yield state
        seen = mover_view(state)
        careful = rng.random() < 0.7
        move = GAME.choose(seen, Level.NORMAL, rng) if careful else rng.choice(seen.legal)
        state, _ = GAME.play(state, move)


def position(hands, *moves, gifts=None, supply=6):
    """Seat 0 leads with these hands, and the moves are made."""
    state = rules.with_hands(GAME.start(len(hands), 0, {"gifts": supply}), hands)
    state = replace(state, gifts=gifts or state.gifts)
    for move in moves:
        state, _ = GAME.play(state, move)
    return state


def mover_view(state, quick_passes=True):
    return GAME.view(state, GAME.to_move(state), {"quick_passes": quick_passes})
