"""From the end of this deal to the end of the game: the deals to come, and the gifts they move."""

from functools import cache

import numpy as np

from games.kit.arrays import Floats, Ints
from games.twelve_days.computer.hard.judge import Judge
from games.twelve_days.computer.hard.packed import pack
from games.twelve_days.computer.hard.playouts import Endings, Playouts
from games.twelve_days.computer.turns import Turn
from games.twelve_days.rules.plays import DECK, NUMBERS, hand_size
from games.twelve_days.rules.view import View

TYPICAL_DEALS = 2048
FUTURES = 16  # for each batch


@cache
def _typical_endings(players: int) -> Endings:
    """How fresh deals end among Normal players, when seat 0 leads."""
    size = hand_size(players)
    decks = np.array([pack([card]) for card in DECK])[:, None].repeat(TYPICAL_DEALS, axis=1)
    dealt = np.random.default_rng(players).permuted(decks, axis=0)[: players * size]
    hands = dealt.reshape(players, size, -1).sum(axis=1)
    lead = Turn(0, 0, None, NUMBERS[-1], 0, (size,) * players, (1,) * players)
    return Playouts(Judge(players), lead, hands).run()


class Futures:
    """Each batch draws endings for the deals to come, and every move meets the same ones."""

    def __init__(self, view: View, batches: int, dice: np.random.Generator) -> None:
        self._view, self._batches, self._players = view, batches, len(view.gifts)
        typical = _typical_endings(self._players)
        drawn = dice.integers(TYPICAL_DEALS, size=(view.supply - 1, batches * FUTURES))
        self._to_come = [Endings(typical.out.take(at), typical.caught.take(at)) for at in drawn]

    def chances(self, endings: Endings) -> Floats:
        """The viewer's chance after each ending of this deal. The batches take turns in them."""
        players = self._players
        holders = sum(1 << seat for seat, gifts in enumerate(self._view.gifts) if gifts)
        kinds, kind = np.unique(
            endings.out << players | endings.caught & holders, return_inverse=True
        )
        leader = (kinds >> players)[:, None]
        gifts = np.array(self._view.gifts, np.int8)[:, None, None]
        gifts = self._paid(gifts, leader, kinds[:, None])
        everyone = np.arange(players)[:, None]
        for out, caught in self._to_come:
            # A typical deal counts its seats from the leader, who went out in the deal before.
            caught_by_leader = (caught << everyone | caught >> players - everyone).astype(np.int16)
            caught = np.take_along_axis(caught_by_leader, leader, axis=0)
            leader = (leader + out) % players
            gifts = self._paid(gifts, leader, caught)
        on_top = gifts == gifts.max(axis=0)
        shares: Floats = on_top[self._view.seat] / on_top.sum(axis=0)
        if not self._to_come:
            return shares.take(kind)
        by_batch: Floats = shares.reshape(len(kinds), self._batches, FUTURES).mean(axis=2)
        return by_batch[kind, np.arange(len(kind)) % self._batches]

    def _paid(self, gifts: Ints, out: Ints, caught: Ints) -> Ints:
        """The gifts after a deal, by seat. `caught` has a bit for each seat."""
        seats = np.arange(self._players, dtype=np.int8)[:, None, None]
        given = (caught >> seats & 1).astype(np.int8) * (gifts > 0)
        after: Ints = gifts - given + (seats == out) * (1 + given.sum(axis=0, dtype=np.int8))
        return after
