"""A small neural network that gives a move its merit, computed on Python's big integers.

Each fact about a move picks one row of weights from a table. The rows are added up, units below
zero count as zero, and the merit is the even units less the odd ones. A row is a single integer
with a lane of bits for each unit, so one addition adds every unit at once.
"""

from array import array
from itertools import product

from games.twelve_days import weights
from games.twelve_days.packed import ONES, Packed

Units = int

_LANE = 18  # wide enough for the total of all the units
_SIGN = 12  # twenty rows of bytes stay within ±2**12
_LANES = sum(1 << _LANE * unit for unit in range(weights.UNITS))
_ODD_LANES = sum(1 << _LANE * unit for unit in range(1, weights.UNITS, 2))
_SIGNS = _LANES << _SIGN
_NEGATE = (_ODD_LANES << _SIGN) - _ODD_LANES
_ADD_LANES = (1 << _LANE) - 1


def _table(text: str) -> tuple[Units, ...]:
    rows = (array("b", bytes.fromhex(line)) for line in text.split())
    return tuple(sum(weight << _LANE * unit for unit, weight in enumerate(row)) for row in rows)


# The hand that the move leaves.
NEIGHBOURS = _table(weights.NEIGHBOURS)  # how many of each two neighbouring numbers, up to three
SIZE = _table(weights.SIZE)
# The move's claim on the trick: none, certain, or its shape at each of three stages.
STANCE = _table(weights.STANCE)
# The table. Every sum has one POSITION row, so it also lifts the lanes clear of zero.
POSITION = tuple(row + _SIGNS for row in _table(weights.POSITION))  # by players and position
NEXT_SIZE = _table(weights.NEXT_SIZE)  # the next player's cards
FEWEST = _table(weights.FEWEST)  # the fewest cards that an opponent holds
MOST = _table(weights.MOST)
WINNER = _table(weights.WINNER)  # how many seats back the trick's best play was made
WINNER_SIZE = _table(weights.WINNER_SIZE)
GIFT = _table(weights.GIFT)  # whether the mover has one to lose


def _stretch(first: int, pairs: int) -> dict[Packed, Units]:
    """The NEIGHBOURS rows of a stretch of numbers, added up for every way to hold them."""
    return {
        sum(count << 4 * place for place, count in enumerate(held)): sum(
            NEIGHBOURS[16 * (first + pair) + held[pair] + 4 * held[pair + 1]]
            for pair in range(pairs)
        )
        for held in product(range(4), repeat=pairs + 1)
    }


_LOW, _MIDDLE, _HIGH = _stretch(0, 4), _stretch(4, 4), _stretch(8, 3)
_THREES = 3 * ONES


def hand_units(hand: Packed) -> Units:
    capped = (hand | 3 * ((hand >> 2 | hand >> 3) & ONES)) & _THREES
    # As with casting out nines, the remainder is the sum of the digits.
    size = SIZE[hand % 15]
    return _LOW[capped & 0xFFFFF] + _MIDDLE[capped >> 16 & 0xFFFFF] + _HIGH[capped >> 32] + size


def merit(units: Units) -> int:
    """Greater is better. A move ahead by `weights.SCALE` was e times as likely in training."""
    positive = units & _SIGNS
    return (units & positive - (positive >> _SIGN) ^ _NEGATE) % _ADD_LANES
