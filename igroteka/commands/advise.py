"""Print a computer player's move for the seat to move in each record.

The move is a log entry on one line. Each record is answered as soon as it arrives, so a program
can keep the pipe open. The move depends only on the level, the seed and what the seat may see.
A record that is refused, or has nobody to move, gets a line with "error" and "at", and the exit
status is then 1.
"""

import argparse
from random import Random

from games.kit.game import Json, Level, move_entry
from games.kit.record import Record, RecordError, last_position
from igroteka.records.files import add_file_argument, print_answers


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--level", required=True, choices=[level.value for level in Level])
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    return print_answers(args.file, lambda record: advice(record, Level(args.level), args.seed))


def advice(record: Record, level: Level, seed: int) -> Json:
    game, state = record.game, last_position(record)
    seat = game.to_move(state)
    if seat is None:
        cause = "the game is over" if game.is_over(state) else "a deal is due"
        raise RecordError(f"nobody is to move: {cause}")
    view = game.view(state, seat, {})
    # With the seed alone, every turn of a game would roll the same dice.
    rng = Random(f"{seed} {view!r}")
    return move_entry(game, state, game.choose(view, level, rng))
