"""Judge each move of each record by the chance of winning that it gave up.

Every move that had an alternative is judged from what its seat could see, so never by the luck of
the cards. A game need not be finished. The same seed and the same views give the same verdicts.
A record that is refused gets its cause instead, and the exit status is then 1.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from typing import Any

from tqdm import tqdm

from games.kit.game import Json, Seat
from games.kit.record import Record, RecordError
from games.kit.review import Decision, Judgement, decisions, judge
from igroteka.commands import whole_number
from igroteka.records.files import add_account_arguments, add_file_argument, print_answers

DIGITS = 4

Judged = Sequence[tuple[Decision, Judgement[Any]]]


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument(
        "--seat", type=whole_number(0), metavar="N", help="from 0 (default: every seat)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")
    add_account_arguments(parser)


def run(args: argparse.Namespace) -> int:
    judged = partial(_judged, seat=args.seat, seed=args.seed)
    if args.json:
        return print_answers(args.file, lambda record: _as_json(record, judged(record)))
    # Screens and locales are slow to load, and --json needs neither.
    from igroteka.records.transcript import print_accounts, review_account

    return print_accounts(
        args.file,
        args.language,
        lambda record, names, words: review_account(
            record, names, words, judged(record), args.seat
        ),
    )


def _judged(record: Record, seat: Seat | None, seed: int) -> Judged:
    if not record.game.reviewable:
        raise RecordError(f"{record.game.id} has no evaluation of its moves")
    if seat is not None and seat >= record.players:
        raise RecordError(f"there is no seat {seat}: the seats are 0 to {record.players - 1}")
    turns = list(decisions(record, {}, seat))  # a faulty entry is found before the slow part
    with tqdm(turns, unit="move", leave=False, disable=None) as bar:
        return [(turn, judge(record.game, turn, seed)) for turn in bar]


def _as_json(record: Record, judged: Judged) -> Json:
    return {"moves": [_described(record, move) for _, move in judged]}


def _described(record: Record, move: Judgement[Any]) -> Json:
    return {
        "at": move.at,
        "seat": move.seat,
        "played": record.game.move_to_json(move.played),
        "best": record.game.move_to_json(move.best),
        "chance": round(move.chance, DIGITS),
        "best_chance": round(move.best_chance, DIGITS),
        "noise": round(move.error if move.cost else 0.0, DIGITS),
        "mistake": move.is_mistake,
    }
