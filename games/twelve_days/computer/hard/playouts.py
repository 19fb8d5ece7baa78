"""Plays imagined deals to their end, all in step, with Normal in every seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.kit.arrays import Flags, Ints
from games.twelve_days.computer import network
from games.twelve_days.computer.hard import packed
from games.twelve_days.computer.hard.judge import OVERHEAD, Judge, Turns, paired, units_of
from games.twelve_days.computer.hard.packed import CARDS, LENGTH, LOWEST, MOVES, NO_LEAD, PASSING
from games.twelve_days.computer.turns import Turn
from games.twelve_days.rules.plays import DECK, NUMBERS, PASS, Cards, hand_size

_SIZES = len(network.SIZE)
_POSITION = units_of(network.POSITION)
_FEWEST_AND_MOST = paired(network.FEWEST, network.MOST)
_GIFT_AND_NEXT = paired(network.GIFT, network.NEXT_SIZE)
_WINNER_AND_SIZE = paired(network.WINNER, network.WINNER_SIZE)


class Endings(NamedTuple):
    """For each deal."""

    out: Ints  # the seat that went out
    caught: Ints  # a bit for each seat left with the most cards


class Deals:
    """A column for each deal still in play, and a row for each position in its trick."""

    def __init__(self, turn: Turn, worlds: Ints) -> None:
        """`worlds` has a row for each seat's hand."""
        self.players, count = worlds.shape
        leader = (turn.seat - turn.position) % self.players
        self.position = turn.position
        self.hands = np.roll(worlds, -leader, axis=0)
        self.sizes = np.roll(turn.sizes, -leader)[:, None].repeat(count, axis=1)
        self.live = np.arange(count)  # which of the worlds each column is
        self.leader = np.full(count, leader)
        self.lead = np.full(count, MOVES.index(turn.lead or PASS))
        self.best = np.full(count, turn.best)
        self.winner = np.full(count, (turn.winner - leader) % self.players)  # a position
        self.endings = Endings(np.empty(count, np.int64), np.empty(count, np.int64))

    def table_facts(self, columns: Ints) -> tuple[Ints, ...]:
        """The rows of NEXT_SIZE, FEWEST, MOST, WINNER and WINNER_SIZE in `network.table_row`."""
        position, winner = self.position, self.winner.take(columns)
        sizes = self.sizes.take(columns, axis=1)
        others = sizes[np.arange(position + 1, position + self.players) % self.players]
        winner_size = sizes.take(winner * len(columns) + np.arange(len(columns))) * (position > 0)
        return others[0], others.min(axis=0), others.max(axis=0), position - winner, winner_size

    def play(self, moves: Ints) -> None:
        position, lowest = self.position, LOWEST.take(moves)
        self.hands[position] -= CARDS.take(moves)
        self.sizes[position] -= LENGTH.take(moves)
        self.winner = np.maximum(self.winner, position * (lowest <= self.best))
        self.best = np.minimum(self.best, lowest)
        if position == 0:
            self.lead = moves
        over = self.sizes[position] == 0
        if over.any():
            self._end(over)
        self.position += 1
        if self.position == self.players:
            self._begin_trick()

    def _end(self, over: Flags) -> None:
        players, deals, leader = self.players, self.live[over], self.leader[over]
        sizes = self.sizes.compress(over, axis=1)
        seats = (leader + np.arange(players)[:, None]) % players
        self.endings.out[deals] = seats[self.position]
        self.endings.caught[deals] = ((sizes == sizes.max(axis=0)) << seats).sum(axis=0)

        rest = np.flatnonzero(~over)
        self.hands, self.sizes = self.hands.take(rest, axis=1), self.sizes.take(rest, axis=1)
        self.live, self.leader = self.live.take(rest), self.leader.take(rest)
        self.lead, self.best = self.lead.take(rest), self.best.take(rest)
        self.winner = self.winner.take(rest)

    def _begin_trick(self) -> None:
        players, count = self.players, len(self.live)
        from_winner = self.winner * count + np.arange(players * count).reshape(players, count)
        self.hands = self.hands.take(from_winner, mode="wrap")
        self.sizes = self.sizes.take(from_winner, mode="wrap")
        self.leader = (self.leader + self.winner) % players
        self.position = 0
        self.lead = np.full(count, NO_LEAD)
        self.best = np.full(count, NUMBERS[-1])
        self.winner = np.zeros(count, np.int64)


def fresh_deals(players: int, count: int, np_rng: np.random.Generator) -> tuple[Turn, Ints]:
    """A deal's first turn, at which seat 0 leads and all have a gift; and so many worlds for it."""
    size = hand_size(players)
    decks = np.array([packed.pack([card]) for card in DECK])[:, None].repeat(count, axis=1)
    worlds = np_rng.permuted(decks, axis=0)[: players * size].reshape(players, size, -1).sum(axis=1)
    return Turn(0, 0, None, NUMBERS[-1], 0, (size,) * players, (1,) * players), worlds


def play_out(judge: Judge, turn: Turn, worlds: Ints, moves: Sequence[Cards] = ()) -> Endings:
    """Each of the moves in each of the worlds, by move. With none, Normal moves first too."""
    deals = Deals(turn, np.tile(worlds, len(moves) or 1))
    has_gift = np.array([gifts > 0 for gifts in turn.gifts] * 2, np.int64)
    if moves:
        judge.work += OVERHEAD
        deals.play(np.repeat([MOVES.index(move) for move in moves], worlds.shape[1]))
    while len(deals.live):
        judge.work += OVERHEAD
        deals.play(_normal_moves(judge, deals, has_gift))
    return deals.endings


def _normal_moves(judge: Judge, deals: Deals, has_gift: Ints) -> Ints:
    position = deals.position
    legal = packed.legal_sets(deals.hands[position], deals.lead)
    free = np.flatnonzero(packed.can_play(legal))
    moves = np.full(len(legal), PASSING)
    if len(free):
        next_size, fewest, most, winner, winner_size = deals.table_facts(free)
        gift = has_gift.take(deals.leader.take(free) + position)
        with_position = _GIFT_AND_NEXT + _POSITION[network.position_row(position, deals.players)]
        tables = with_position.take(gift * _SIZES + next_size, axis=0)
        tables += _FEWEST_AND_MOST.take(fewest * _SIZES + most, axis=0)
        tables += _WINNER_AND_SIZE.take(winner * _SIZES + winner_size, axis=0)
        turns = Turns(
            legal.take(free, axis=0),
            deals.hands[position].take(free),
            deals.sizes[position].take(free),
            np.full(len(free), position),
            deals.best.take(free),
            tables,
        )
        moves[free] = judge.verdicts(turns).best_moves()
    return moves
