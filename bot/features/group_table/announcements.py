from collections.abc import Iterator
from dataclasses import dataclass

from bot.features.tournament.announcements import board_key, request_board
from bot.framework.announcing import announcer, heard_in_its_group
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Table


@dataclass(frozen=True)
class GroupTable(MessageKind, kind="table"):
    """The group's live message: the lobby, and then the game."""


def group_key(table: Table) -> str:
    return board_key(table.tournament.id) if table.tournament else f"table:{table.id}"


def request_table(table: Table, now: float, anew: bool = False) -> MessageRequest:
    if table.tournament:
        return request_board(table.tournament.id, table, now, anew)
    return GroupTable().request(
        table.chat_id,
        group_key(table),
        now + Urgency.GROUP,
        thread_id=table.thread_id,
        table_id=table.id,
        lasting=True,
        anew=anew,
    )


@announcer
def table_message(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before or change.table, change.table
    if heard_in_its_group(table):
        dealt = table.deal.number > 0 and not before.deal.number
        yield request_table(table, change.at, anew=table.live and (dealt or before.cut_off))
