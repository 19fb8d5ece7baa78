"""Positions for the tests of the computers and the hints."""

from random import Random

from games.kit.game import Level
from games.pearls import rules
from games.pearls.game import Pearls
from games.pearls.rules.cards import NECKLACES, Colour, counted, deck, minus

GAME = Pearls()


def seen(state):
    return GAME.view(state, state.turn, {})


def dealt(players, rng, full_deck=False):
    state = GAME.start(players, 0, {"full_deck": full_deck})
    return GAME.apply(state, GAME.deal(state, rng))[0]


def positions(players, seed, full_deck=False):
    """Every turn of a game in which a third of the moves are random."""
    rng = Random(seed)
    state = dealt(players, rng, full_deck)
    while not GAME.is_over(state):
        yield state
        now = seen(state)
        move = rng.choice(now.legal) if rng.random() < 1 / 3 else GAME.choose(now, Level.EASY, rng)
        state, _ = GAME.play(state, move)


def colours(names):
    return [Colour[name.upper()] for name in names.split()]


def duel(hand, rival, row, pile="", necklaces=NECKLACES, last_turns=None, rival_banked=""):
    """Seat 0 to move, with the rival's hand known. Every card not named is out of the game."""
    hand, rival, row, banked = (counted(colours(c)) for c in (hand, rival, row, rival_banked))
    cards = deck(2, full_deck=False)
    for named in (hand, rival, row, banked, counted(colours(pile))):
        cards = minus(cards, named)
    return rules.State(
        deck=minus(deck(2, full_deck=False), cards),
        players=(rules.Player(hand), rules.Player(rival, shown=rival, banked=banked)),
        turn=0,
        dealt=True,
        row=row,
        pile=tuple(colours(pile)),
        necklaces=necklaces,
        last_turns=last_turns,
    )
