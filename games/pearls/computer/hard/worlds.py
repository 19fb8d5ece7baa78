"""Guesses at where the unseen cards lie."""

from typing import NamedTuple

import numpy as np

from games.kit.arrays import Ints
from games.pearls.computer.features import known_hands, unseen
from games.pearls.rules.cards import COLOURS, Colour
from games.pearls.rules.view import View

# Players seldom keep back part of a colour that they bank. Jokers they often do.
KEPT_COLOUR = 0.1
KEPT_JOKER = 0.4


class Worlds(NamedTuple):
    """Ways that the hidden cards may lie."""

    hands: Ints  # by seat, colour and world
    piles: Ints  # the colours of each world's pile, the top card last


def worlds(view: View, count: int, np_rng: np.random.Generator) -> Worlds:
    """So many worlds that agree with everything in the view."""
    known, colours = known_hands(view), np.array(COLOURS, np.int8)
    hands = np.array(known, np.int8)[:, :, None].repeat(count, axis=2)
    rest = np.array(unseen(view), np.int8)[:, None].repeat(count, axis=1)
    kept = np.where(colours == Colour.JOKER, KEPT_JOKER, KEPT_COLOUR)
    for seat, player in enumerate(view.players):
        plausibility = np.where(player.banked, kept, 1.0)[:, None]
        for _ in range(player.hand_size - sum(known[seat])):
            odds = (rest * plausibility).cumsum(axis=0)
            drawn = colours[:, None] == (odds <= odds[-1] * np_rng.random(count)).sum(axis=0)
            hands[seat] += drawn
            rest -= drawn
    piles = np.tile(colours, count).repeat(rest.T.ravel()).reshape(count, view.pile_size)
    return Worlds(hands, np_rng.permuted(piles, axis=1))
