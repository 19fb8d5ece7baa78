"""The one filter between a table and its screens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.protocol import Seat
from table import play
from table.model import PersonId, Phase, Presence, Table


@dataclass(frozen=True)
class TableView:
    """All that one viewer may see. `table` has no state in it: `view` stands for that."""

    table: Table
    seat: Seat | None
    view: Any
    to_move: Seat | None
    my_turn: bool
    pointed_move: Any  # what a hint or a lesson points to
    places: Sequence[int]  # empty until the game is finished


def table_view(table: Table, viewer: PersonId | None) -> TableView:
    seat = table.seat_of(viewer)
    player = None if seat is None else table.players[seat]
    my_turn = player is not None and seat == table.to_move and player.presence is Presence.HERE

    pointed_move = None
    if my_turn and table.script:
        pointed_move = play.scripted_move(table)
    elif my_turn and table.turn.hint:
        pointed_move = play.move_by_code(table, table.turn.hint)

    view = None
    if table.state is not None:
        view = table.rules.view(table.state, seat, table.options)
    turn = table.turn
    if not my_turn:
        turn = replace(turn, choice="", lifted=None, hint=None, comparison=None, reminded=False)
    return TableView(
        table=replace(table, state=None, script=(), seed="", unlogged=(), turn=turn),
        seat=seat,
        view=view,
        to_move=table.to_move,
        my_turn=my_turn,
        pointed_move=pointed_move,
        places=table.rules.places(table.state) if table.phase is Phase.FINISHED else (),
    )
