"""Guesses at the hidden hands that agree with everything a seat has seen.

One guess leads to the next by swapping a few hidden cards (the Metropolis method), in hundreds of
chains at once. A swap is refused if it contradicts a pass, and tends to be refused if it makes a
player's moves look odd: whoever led a lone 9 hardly holds two more.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from games.kit.arrays import Flags, Ints, generator_from
from games.twelve_days.computer.hard.evidence import Evidence
from games.twelve_days.computer.hard.judge import Judge
from games.twelve_days.computer.hard.packed import pack
from games.twelve_days.computer.turns import unseen_cards
from games.twelve_days.rules.view import View

LARGEST_SWAP = 3
FIRST_SWAPS, SWAPS = 40, 3  # for each hand: before the first guess, and between two
REPAIRS = 400
CULLS = 8  # repairs between two culls of the chains that are furthest from agreeing
HEAP = 10  # the cards not dealt lie in heaps of at most this many, each a partner to swap with


class Swaps(NamedTuple):
    """Every holder is paired with another. The places are the same in every chain."""

    partners: list[int]
    holders: list[int]  # for each card to be moved
    places: list[int]
    other_places: list[int]
    hands: Ints  # as they would be


class Chains:
    """The hidden cards, shared out among holders: the seats, then the heaps not dealt."""

    def __init__(self, view: View, judge: Judge, rng: Random, count: int) -> None:
        self._rng, self._np_rng = rng, generator_from(rng)
        self._evidence = Evidence(view, judge)
        cards = np.array([pack([card]) for card in unseen_cards(view)])
        self._cards = cards[:, None].repeat(count, axis=1)
        places = iter(range(len(cards)))
        self._places = [
            list(islice(places, 0 if seat == view.seat else size))
            for seat, size in enumerate(view.hand_sizes)
        ]
        self._places += iter(lambda: list(islice(places, HEAP)), [])
        self._shuffle()
        if self._evidence:
            self._repair()
            everywhere = np.ones(self.hands.shape, np.bool_)
            self._likelihoods = self._evidence.likelihoods(self.hands, everywhere)
            self.advance(FIRST_SWAPS)

    def advance(self, swaps: int = SWAPS) -> None:
        if not self._evidence:
            self._shuffle()
            return
        for _ in range(swaps):
            proposal = self._propose(self._rng.randint(1, LARGEST_SWAP))
            faults = self._evidence.contradictions(proposal.hands)
            possible = faults <= self._faults
            possible &= possible[proposal.partners] & (proposal.hands != self.hands)
            likelihoods = self._evidence.likelihoods(proposal.hands, possible)
            likely = likelihoods > self._likelihoods * self._np_rng.random(likelihoods.shape)
            accepted = possible & likely & likely[proposal.partners]
            self._make(proposal, accepted, faults)
            self._likelihoods = np.where(accepted, likelihoods, self._likelihoods)

    def _shuffle(self) -> None:
        self._cards = self._np_rng.permuted(self._cards, axis=0)
        self.hands = np.array([self._cards[places].sum(axis=0) for places in self._places])
        self._faults = self._evidence.contradictions(self.hands)

    def _repair(self) -> None:
        """Swap until no pass is contradicted, or give up: a poor guess beats a late move."""
        for step in range(1, REPAIRS):
            if not self._faults.any():
                return
            proposal = self._propose(1)
            faults = self._evidence.contradictions(proposal.hands)
            added = faults - self._faults
            self._make(proposal, added + added[proposal.partners] <= 0, faults)
            if step % CULLS == 0:
                self._cull()

    def _cull(self) -> None:
        """Copies of the other chains replace those with more contradictions than most."""
        faults = self._faults.sum(axis=0)
        chains = np.resize(np.flatnonzero(faults <= np.median(faults)), len(faults))
        self._cards, self.hands = self._cards.take(chains, 1), self.hands.take(chains, 1)
        self._faults = self._faults.take(chains, 1)

    def _propose(self, most_cards: int) -> Swaps:
        order = [holder for holder, places in enumerate(self._places) if places]
        self._rng.shuffle(order)
        swaps = Swaps(list(range(len(self._places))), [], [], [], self.hands.copy())
        for one, other in zip(order[::2], order[1::2], strict=False):
            count = min(most_cards, len(self._places[one]), len(self._places[other]))
            here, there = (self._rng.sample(self._places[at], count) for at in (one, other))
            change = (self._cards[there] - self._cards[here]).sum(axis=0)
            swaps.hands[one] += change
            swaps.hands[other] -= change
            swaps.partners[one], swaps.partners[other] = other, one
            swaps.holders.extend([one] * count + [other] * count)
            swaps.places.extend(here + there)
            swaps.other_places.extend(there + here)
        return swaps

    def _make(self, swaps: Swaps, accepted: Flags, faults: Ints) -> None:
        cards, moved = self._cards, accepted[swaps.holders]
        cards[swaps.places] = np.where(moved, cards[swaps.other_places], cards[swaps.places])
        self.hands = np.where(accepted, swaps.hands, self.hands)
        self._faults = np.where(accepted, faults, self._faults)


def worlds(view: View, judge: Judge, rng: Random, count: int) -> Iterator[Ints]:
    """Endless batches of guesses: a row for each seat's hand, and a column for each guess."""
    chains = Chains(view, judge, rng, count)
    while True:
        hands = chains.hands[: len(view.hand_sizes)].copy()
        hands[view.seat] = pack(view.hand or ())
        yield hands
        chains.advance()
