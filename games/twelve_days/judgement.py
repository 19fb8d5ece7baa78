"""Moves judged at a glance: by the hand, the trick and the hands' sizes, with no memory."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from games.protocol import Seat
from games.twelve_days import network, weights
from games.twelve_days.network import POSITION, STANCE, WINNER, WINNER_SIZE, Units, merit
from games.twelve_days.packed import NO_SHAPE, Packed, Shape, legal_plays
from games.twelve_days.turns import Turn

# A move: its cards, the lowest of them, its shape, and the units of the hand that it leaves.
Option = tuple[Packed, int, Shape, Units]

NO_CARD = 13  # a pass's lowest card: it beats nothing
GOING_OUT = 1e6  # a merit beyond any other


class Judge:
    """Remembers its sums for as long as one decision takes."""

    def __init__(self, gifts: Sequence[int]) -> None:
        players = self._players = len(gifts)
        self.work = 0  # moves made or judged: the measure of a search's budget
        self.options = cache(partial(_options, cache(network.hand_units)))
        self._opponents = cache(partial(_opponents, gifts))
        self._positions = POSITION[8 * (players - 3) :]
        self._stances = [_stances(position, players) for position in range(players)]

    def merits(self, hand: Packed, turn: Turn) -> dict[Packed, float]:
        """Every legal move's merit. Only the differences mean anything."""
        seat, position, lead, best, winner, sizes = turn
        table, stances = self._table(seat, position, winner, sizes), self._stances[position]
        options = self.options(hand, lead)
        self.work += 1 + len(options)
        return {
            cards: merit(table + kept + stances[shape if lowest <= best else 0]) / weights.SCALE
            if cards != hand
            else GOING_OUT
            for cards, lowest, shape, kept in options
        }

    def play_out(self, world: Sequence[Packed], turn: Turn, first: Option) -> tuple[Seat, int]:
        """Make a move, then the move of most merit for every seat until the deal ends.

        Returns who goes out, and the sizes of the hands. Hard spends most of its time here.
        """
        hands, players, options_of = list(world), self._players, self.options
        seat, position, lead, best, winner, sizes = turn
        choice = first
        while True:
            self.work += 1
            cards, lowest, shape, _ = choice
            if cards:
                hands[seat] -= cards
                sizes -= cards % 15 << 4 * seat
                if not hands[seat]:
                    return seat, sizes
                lead = lead or shape
                if lowest <= best:
                    best, winner = lowest, seat
            position += 1
            if position == players:
                seat, position, lead, best = winner, 0, NO_SHAPE, 12
            else:
                seat = (seat + 1) % players

            options = options_of(hands[seat], lead)
            choice = options[0]
            if len(options) > 1 and choice[0] != hands[seat]:
                table, stances = self._table(seat, position, winner, sizes), self._stances[position]
                self.work += len(options)
                most = -1
                for option in options:
                    value = merit(
                        table + option[3] + stances[option[2] if option[1] <= best else 0]
                    )
                    if value > most:
                        most, choice = value, option

    def _table(self, seat: Seat, position: int, winner: Seat, sizes: int) -> Units:
        return (
            self._opponents(seat, sizes)
            + self._positions[position]
            + WINNER[(seat - winner) % self._players]
            + WINNER_SIZE[sizes >> 4 * winner & 15 if position else 0]
        )


def _options(units_of: Callable[[Packed], Units], hand: Packed, lead: Shape) -> Sequence[Option]:
    """Every legal move. One that goes out comes first."""
    options: list[Option] = []
    for cards, lowest, shape in legal_plays(hand, lead):
        option = cards, lowest, shape, units_of(hand - cards)
        if cards == hand:
            options.insert(0, option)
        else:
            options.append(option)
    if lead:
        options.append((0, NO_CARD, NO_SHAPE, units_of(hand) if options else 0))
    return tuple(options)


def _opponents(gifts: Sequence[int], seat: Seat, sizes: int) -> Units:
    players = len(gifts)
    others = [sizes >> 4 * ((seat + step) % players) & 15 for step in range(1, players)]
    return (
        network.NEXT_SIZE[others[0]]
        + network.FEWEST[min(others)]
        + network.MOST[max(others)]
        + network.GIFT[gifts[seat] > 0]
    )


def _stances(position: int, players: int) -> tuple[Units, ...]:
    """By the shape of a play that goes on top of the trick; first, that of any other move."""
    if position == players - 1:
        return STANCE[0], *[STANCE[1]] * 36
    stage = 0 if position == 0 else 1 if position == players - 2 else 2
    return STANCE[0], *STANCE[2 + 36 * stage : 2 + 36 * (stage + 1)]
