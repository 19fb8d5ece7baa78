"""Plays imagined deals to their end, all in step, with Normal in every seat."""

from typing import NamedTuple

import numpy as np

from games.kit.arrays import Flags, Ints
from games.twelve_days.computer import network
from games.twelve_days.computer.hard import packed
from games.twelve_days.computer.hard.judge import OVERHEAD, Judge, Turns, units_of
from games.twelve_days.computer.hard.packed import CARDS, LENGTH, LOWEST, MOVES, NO_LEAD, PASSING
from games.twelve_days.computer.turns import Turn
from games.twelve_days.rules.plays import NUMBERS, PASS

_SIZES = len(network.SIZE)


def _paired(first: Ints, second: Ints) -> Ints:
    """Two tables as one, which saves a look-up: row `a * len(second) + b` is their sum."""
    return (first[:, None] + second).reshape(-1, first.shape[1])


_POSITION = units_of(network.POSITION)
_FEWEST_AND_MOST = _paired(units_of(network.FEWEST), units_of(network.MOST))
_GIFT_AND_NEXT = _paired(units_of(network.GIFT), units_of(network.NEXT_SIZE))
_WINNER_AND_SIZE = _paired(units_of(network.WINNER), units_of(network.WINNER_SIZE))


class Endings(NamedTuple):
    """For each deal."""

    out: Ints  # the seat that went out
    caught: Ints  # a bit for each seat left with the most cards


class Playouts:
    """A column for each deal still in play, and a row for each position in its trick."""

    def __init__(self, judge: Judge, turn: Turn, worlds: Ints) -> None:
        """`worlds` has a row for each seat's hand."""
        players, count = worlds.shape
        self._judge, self._players = judge, players
        self._has_gift = np.array([gifts > 0 for gifts in turn.gifts] * 2, np.int64)
        leader = (turn.seat - turn.position) % players
        self._position = turn.position
        self._hands = np.roll(worlds, -leader, axis=0)
        self._sizes = np.roll(turn.sizes, -leader)[:, None].repeat(count, axis=1)
        self._deals = np.arange(count)
        self._leader = np.full(count, leader)
        self._lead = np.full(count, MOVES.index(turn.lead or PASS))
        self._best = np.full(count, turn.best)
        self._winner = np.full(count, (turn.winner - leader) % players)  # a position
        self._endings = Endings(np.empty(count, np.int64), np.empty(count, np.int64))

    def run(self, first_moves: Ints | None = None) -> Endings:
        if first_moves is not None:
            self._play(first_moves)
        while len(self._deals):
            self._play(self._normal_moves())
        return self._endings

    def _normal_moves(self) -> Ints:
        hands = self._hands[self._position]
        legal = packed.legal_sets(hands, self._lead)
        free = np.flatnonzero(packed.can_play(legal))
        moves = np.full(len(hands), PASSING)
        if len(free):
            sizes = self._sizes.take(free, axis=1)
            turns = Turns(
                legal.take(free, axis=0),
                hands.take(free),
                sizes[self._position],
                np.full(len(free), self._position),
                self._best.take(free),
                self._tables(free, sizes),
            )
            moves[free] = self._judge.verdicts(turns).best_moves()
        return moves

    def _tables(self, deals: Ints, sizes: Ints) -> Ints:
        """As `network.table_rows` has them."""
        position, winner = self._position, self._winner.take(deals)
        others = sizes[np.arange(position + 1, position + self._players) % self._players]
        gift = self._has_gift.take(self._leader.take(deals) + position)
        winner_size = sizes.take(winner * len(deals) + np.arange(len(deals))) if position else 0
        with_position = _GIFT_AND_NEXT + _POSITION[network.position_row(position, self._players)]
        tables: Ints = with_position.take(gift * _SIZES + others[0], axis=0)
        tables += _FEWEST_AND_MOST.take(others.min(axis=0) * _SIZES + others.max(axis=0), axis=0)
        tables += _WINNER_AND_SIZE.take((position - winner) * _SIZES + winner_size, axis=0)
        return tables

    def _play(self, moves: Ints) -> None:
        position, lowest = self._position, LOWEST.take(moves)
        self._judge.work += OVERHEAD
        self._hands[position] -= CARDS.take(moves)
        self._sizes[position] -= LENGTH.take(moves)
        self._winner = np.maximum(self._winner, position * (lowest <= self._best))
        self._best = np.minimum(self._best, lowest)
        if position == 0:
            self._lead = moves
        over = self._sizes[position] == 0
        if over.any():
            self._end(over)
        self._position += 1
        if self._position == self._players:
            self._begin_trick()

    def _end(self, over: Flags) -> None:
        players, deals, leader = self._players, self._deals[over], self._leader[over]
        sizes = self._sizes.compress(over, axis=1)
        seats = (leader + np.arange(players)[:, None]) % players
        self._endings.out[deals] = seats[self._position]
        self._endings.caught[deals] = ((sizes == sizes.max(axis=0)) << seats).sum(axis=0)

        live = np.flatnonzero(~over)
        self._hands, self._sizes = self._hands.take(live, axis=1), self._sizes.take(live, axis=1)
        self._deals, self._leader = self._deals.take(live), self._leader.take(live)
        self._lead, self._best = self._lead.take(live), self._best.take(live)
        self._winner = self._winner.take(live)

    def _begin_trick(self) -> None:
        players, count = self._players, len(self._deals)
        from_winner = self._winner * count + np.arange(players * count).reshape(players, count)
        self._hands = self._hands.take(from_winner, mode="wrap")
        self._sizes = self._sizes.take(from_winner, mode="wrap")
        self._leader = (self._leader + self._winner) % players
        self._position = 0
        self._lead = np.full(count, NO_LEAD)
        self._best = np.full(count, NUMBERS[-1])
        self._winner = np.zeros(count, np.int64)
