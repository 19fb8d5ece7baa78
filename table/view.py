"""The one filter between a table and its screens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.kit.game import Seat
from table import play
from table.model import DealOfTheDay, PersonId, Phase, Presence, Table, Turn
from table.outcomes import Outcome, outcomes


@dataclass(frozen=True)
class TableView:
    """All that one viewer may see. `table` has no state in it: `view` stands for that."""

    table: Table
    seat: Seat | None  # whose hand is shown. On a shared device, none unless it is uncovered
    own_seat: Seat | None
    to_uncover: Seat | None  # the seat on this device whose turn it is, while it is covered
    view: Any
    to_move: Seat | None
    my_turn: bool
    pointed_move: Any  # what a hint or a lesson points to
    outcomes: Sequence[Outcome]  # one for each seat; none until the game is over

    @property
    def places(self) -> Sequence[int]:
        """Empty unless the game was finished."""
        finished = self.table.phase is Phase.FINISHED
        return tuple(outcome.place for outcome in self.outcomes) if finished else ()


def table_view(table: Table, viewer: PersonId | None) -> TableView:
    seat = own_seat = table.seat_of(viewer)
    to_uncover = None
    if table.passes_the_phone(viewer):
        theirs = table.person_to_move == viewer and not table.turn.timed_out
        mover = table.to_move if theirs else None
        seat, to_uncover = (mover, None) if table.turn.uncovered else (None, mover)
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
        turn = replace(turn, choice="", lifted=None, hint=None, comparison=None)
    if not my_turn and to_uncover is None:
        turn = replace(turn, reminded=False, uncovered=False)
    public = table.with_admission(invitation="") if own_seat is None else table
    daily = table.daily and DealOfTheDay(table.daily.day, seed="")
    return TableView(
        table=replace(public, state=None, script=(), daily=daily, unlogged=(), turn=turn),
        seat=seat,
        own_seat=own_seat,
        to_uncover=to_uncover,
        view=view,
        to_move=table.to_move,
        my_turn=my_turn,
        pointed_move=pointed_move,
        outcomes=outcomes(table) if table.over else (),
    )


def in_public(table: Table) -> Table:
    """Equal for two moments of a table between which a bystander sees no change."""
    players = tuple(replace(player, hints=0, explained=None) for player in table.players)
    turn = Turn(table.turn.number, timed_out=table.turn.timed_out)
    # The turn's number stands for the state, which would be slow to compare.
    return replace(table.with_series(rematch_id=None), players=players, turn=turn, state=None)
