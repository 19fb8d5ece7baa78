"""Reads a move that is written as in the game's record."""

from typing import Any

from games.kit.entries import IllegalEntry
from games.kit.game import Json, move_entry
from table.model import Table


def move_as_written(table: Table, written: Json) -> Any:
    """The legal move that it means, for the seat to move. Raises `Refusal` with the cause."""
    game, state = table.rules, table.state
    outcome, _ = game.apply(state, {**written, "seat": table.to_move})
    # The record lets a move be written in more than one way; the usual one is tried first.
    for move in sorted(game.legal(state), key=lambda move: game.move_to_json(move) != written):
        if game.apply(state, move_entry(game, state, move))[0] == outcome:
            return move
    raise IllegalEntry("that is not one of the legal moves")
