"""Normal's judgement: a small neural network that gives a move its merit at a glance.

Each fact about a move picks one row of weights from a table. The rows are added up, units below
zero count as zero, and the merit is the even units less the odd ones.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from games.twelve_days.computer import weights
from games.twelve_days.computer.turns import Turn
from games.twelve_days.rules.plays import NUMBERS, Cards, Kind, kind_of, without

Row = Sequence[int]

MANY = 3  # of one number; more look the same
GOING_OUT = 1_000_000  # a merit beyond any other


def _table(text: str) -> tuple[Row, ...]:
    return tuple(tuple(array("b", bytes.fromhex(line))) for line in text.split())


# The hand that the move leaves.
NEIGHBOURS = _table(weights.NEIGHBOURS)  # how many of each two neighbouring numbers
SIZE = _table(weights.SIZE)
# The move's claim on the trick.
STANCE = _table(weights.STANCE)
# The table.
POSITION = _table(weights.POSITION)  # by players and position
NEXT_SIZE = _table(weights.NEXT_SIZE)  # the next player's cards
FEWEST = _table(weights.FEWEST)  # the fewest cards that an opponent holds
MOST = _table(weights.MOST)
WINNER = _table(weights.WINNER)  # how many seats back the trick's best play was made
WINNER_SIZE = _table(weights.WINNER_SIZE)
GIFT = _table(weights.GIFT)  # whether the mover has one to lose


def merit(hand: Cards, move: Cards, turn: Turn) -> int:
    """Greater is better. A move ahead by `weights.SCALE` was e times as likely in training."""
    rest = without(hand, move)
    if not rest:
        return GOING_OUT
    held = [min(rest.count(number), MANY) for number in NUMBERS]
    claims = bool(move) and move[0] <= turn.best
    rows = [
        *(NEIGHBOURS[neighbours_row(n, held[n], held[n + 1])] for n in range(len(held) - 1)),
        SIZE[len(rest)],
        STANCE[stance_row(move, turn.position, len(turn.sizes)) if claims else 0],
        table_row(turn),
    ]
    units = [unit if unit > 0 else 0 for unit in map(sum, zip(*rows, strict=True))]
    return sum(units[::2]) - sum(units[1::2])


def neighbours_row(pair: int, lower: int, higher: int) -> int:
    return 16 * pair + lower + 4 * higher


def stance_row(play: Cards, position: int, players: int) -> int:
    """For a play that goes on top of the trick. Row 0 is for every other move."""
    if position == players - 1:
        return 1  # it wins for certain, whatever it is
    stage = 0 if position == 0 else 1 if position == players - 2 else 2
    return 1 + 36 * stage + 12 * list(Kind).index(kind_of(play) or Kind.SINGLE) + play[0]


def position_row(position: int, players: int) -> int:
    return 8 * (players - 3) + position


@lru_cache(64)
def table_row(turn: Turn) -> Row:
    """The sum of the rows that all the moves of a turn share."""
    players = len(turn.sizes)
    others = [turn.sizes[(turn.seat + step) % players] for step in range(1, players)]
    rows = [
        POSITION[position_row(turn.position, players)],
        NEXT_SIZE[others[0]],
        FEWEST[min(others)],
        MOST[max(others)],
        WINNER[(turn.seat - turn.winner) % players],
        WINNER_SIZE[turn.sizes[turn.winner] if turn.position else 0],
        GIFT[turn.gifts[turn.seat] > 0],
    ]
    return tuple(map(sum, zip(*rows, strict=True)))
