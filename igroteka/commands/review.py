"""Judge each move of each record by the chance of winning that it gave up.

Every move that had an alternative is judged from what its seat could see, so never by the luck of
the cards. A game need not be finished. The same seed and the same views give the same verdicts.
A record that is refused gets its cause instead, and the exit status is then 1.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from typing import Any

from tqdm import tqdm

from games.kit.game import Json, Seat
from games.kit.record import Record, RecordError
from games.kit.review import Decision, Judgement, decisions, judge
from igroteka.records.files import add_file_argument, error_line, read_file, record_of
from igroteka.records.finding import Found
from igroteka.records.language import add_language_argument, words_in

DIGITS = 4

Judged = Sequence[tuple[Decision, Judgement[Any]]]
# The lines for a record that has been judged, and the line for one that is refused.
Teller = tuple[Callable[[Found, Record, Judged], str], Callable[[Found, RecordError], str]]


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--seat", type=_seat, metavar="N", help="from 0 (default: every seat)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a record")
    add_language_argument(parser)


def run(args: argparse.Namespace) -> int:
    tell, refuse = _as_json() if args.json else _as_account(args.language, args.seat)
    status = 0
    for found in read_file(args.file):
        try:
            record = record_of(found)
            text = tell(found, record, _judged(record, args.seat, args.seed))
        except RecordError as error:
            text, status = refuse(found, error), 1
        print(text, flush=True)
    return status


def _judged(record: Record, seat: Seat | None, seed: int) -> Judged:
    if not record.game.reviewable:
        raise RecordError(f"{record.game.id} has no evaluation of its moves")
    if seat is not None and seat >= record.players:
        raise RecordError(f"there is no seat {seat}: the seats are 0 to {record.players - 1}")
    turns = list(decisions(record, {}, seat))  # a faulty entry is found before the slow part
    with tqdm(turns, unit="move", leave=False, disable=None) as bar:
        return [(turn, judge(record.game, turn, seed)) for turn in bar]


def _as_json() -> Teller:
    def tell(_: Found, record: Record, judged: Judged) -> str:
        return json.dumps({"moves": [_described(record, move) for _, move in judged]})

    return tell, lambda _, error: error_line(error)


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


def _as_account(language: str | None, seat: Seat | None) -> Teller:
    # Screens and locales are slow to load, and --json needs neither.
    from igroteka.records.transcript import refusal, review_account

    words = words_in(language)

    def tell(found: Found, record: Record, judged: Judged) -> str:
        seats = range(record.players) if seat is None else [seat]
        return "\n".join(review_account(record, found.data.get("names"), seats, judged, words))

    return tell, lambda found, error: refusal(error, found.line, words) + "\n"


def _seat(text: str) -> Seat:
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"must be a whole number from 0, not {text!r}")
    return int(text)
