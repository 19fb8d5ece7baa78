"""Taking a move back, where every opponent is a computer."""

from dataclasses import replace
from typing import Any

from games.kit.game import Seat
from games.kit.record import Record, RecordError, positions
from table import play
from table.model import Deal, Kind, PersonId, Phase, Player, Presence, Table, Turn
from table.refusals import TableRefusal, Why


def is_offered(table: Table, seat: Seat) -> bool:
    on = table.phase is Phase.PLAYING and table.players[seat].stays
    return on and table.deal.moves_to_undo > 0 and _why_not(table, seat) is None


def acts_so_far(player: Player) -> int:
    """The count that an Undo button carries. Only the person's own moves and undos change it."""
    return player.own_moves + player.undos


def take_back(
    table: Table, record: Record, person: PersonId | None, acts: int | None, now: float
) -> Table:
    """The table before the person's last move. The moves that they made still count as made."""
    seat = play.seat_kept(table, person)
    player = table.players[seat]
    if why := _why_not(table, seat):
        raise TableRefusal(why)
    if acts is not None and acts != acts_so_far(player):
        raise TableRefusal(Why.STALE)
    own_turns = _own_turns_in_this_deal(table, record, seat)
    if not own_turns:
        raise TableRefusal(Why.NOTHING_TO_UNDO)
    number, state = own_turns[-1]
    deal = Deal(table.deal.number, moves_to_undo=len(own_turns) - 1)
    table = replace(table, state=state, deal=deal, turn=Turn(number, began_at=now, clock_from=now))
    return table.touched(now).with_player(
        seat,
        undos=player.undos + 1,
        presence=Presence.HERE,
        misses=0,
        stand_in_turns=tuple(at for at in player.stand_in_turns if at < number),
    )


def _why_not(table: Table, seat: Seat) -> Why | None:
    if table.daily is not None:
        return Why.DAILY_UNAIDED
    if table.kind is Kind.LESSON:
        return Why.NOTHING_TO_UNDO
    others = (player for other, player in enumerate(table.players) if other != seat)
    return None if all(player.level for player in others) else Why.UNDO_WITH_PEOPLE


def _own_turns_in_this_deal(table: Table, record: Record, seat: Seat) -> list[tuple[int, Any]]:
    """Each turn that the person played themselves: its number, and the position before it."""
    game = record.game
    found: list[tuple[int, Any]] = []
    try:
        states = [record.start(), *(state for state, _ in positions(record))]
    except RecordError:  # begun under a rule that has since been mended
        return []
    for number, state in enumerate(states[:-1]):
        if game.to_move(state) is None:
            found = []
        elif (
            game.to_move(state) == seat
            and number >= (table.retry.from_entry if table.retry else 0)
            and number not in table.players[seat].stand_in_turns
            and game.automatic_move(state, table.options) is None
        ):
            found.append((number, state))
    return found
