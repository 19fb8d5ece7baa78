"""Check game records against the rules, and tell each game move by move.

With --json, print one line for each record instead: the position after its last entry, or
"error" and "at", the index of the first log entry that breaks the rules. The exit status is 1
if any record was refused.
"""

import argparse
import json
from collections.abc import Callable

from games.kit.game import Json, winners
from games.kit.record import Record, RecordError, last_position
from igroteka.records.files import add_file_argument, error_line, read_file, record_of
from igroteka.records.finding import Found
from igroteka.records.language import add_language_argument, words_in

# Prints a record, and returns whether it was accepted.
Printer = Callable[[Found], bool]


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON a record")
    add_language_argument(parser)


def run(args: argparse.Namespace) -> int:
    show = _print_position if args.json else _account_printer(args.language)
    refused = sum(not show(found) for found in read_file(args.file))
    return 1 if refused else 0


def position(record: Record) -> Json:
    game, state = record.game, last_position(record)
    return {
        "over": game.is_over(state),
        "to_move": game.to_move(state),
        "legal": [game.move_to_json(move) for move in game.legal(state)],
        "scores": list(game.scores(state)),
        "winners": winners(game, state),
    }


def _print_position(found: Found) -> bool:
    try:
        print(json.dumps(position(record_of(found))), flush=True)
    except RecordError as error:
        print(error_line(error), flush=True)
        return False
    return True


def _account_printer(language: str | None) -> Printer:
    # Screens and locales are slow to load, and --json needs neither.
    from igroteka.records.transcript import account, refusal

    words = words_in(language)

    def print_account(found: Found) -> bool:
        try:
            record = record_of(found)
            for line in account(record, found.data.get("names"), words):
                print(line)
        except RecordError as error:
            print(refusal(error, found.line, words))
            return False
        finally:
            print(flush=True)
        return True

    return print_account
