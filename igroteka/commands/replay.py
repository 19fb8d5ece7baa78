"""Check game records against the rules, and tell each game move by move.

With --json, print one line for each record instead: the position after its last entry, or
"error" and "at", the index of the first log entry that breaks the rules. The exit status is 1
if any record was refused.
"""

import argparse

from games.kit.game import Json, winners
from games.kit.record import Record, last_position
from igroteka.records.files import add_account_arguments, add_file_argument, print_answers


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    add_account_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.json:
        return print_answers(args.file, position)
    # Screens and locales are slow to load, and --json needs neither.
    from igroteka.records.transcript import print_accounts, replay_account

    return print_accounts(args.file, args.language, replay_account)


def position(record: Record) -> Json:
    game, state = record.game, last_position(record)
    return {
        "over": game.is_over(state),
        "to_move": game.to_move(state),
        "legal": [game.move_to_json(move) for move in game.legal(state)],
        "scores": list(game.scores(state)),
        "winners": winners(game, state),
    }
