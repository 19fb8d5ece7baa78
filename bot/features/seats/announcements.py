from collections.abc import Iterator
from dataclasses import dataclass

from bot.framework.announcing import announcer, heard_in_its_group, notice
from bot.framework.message_kinds import MessageKind
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Phase


@dataclass(frozen=True)
class Departure(MessageKind, kind="departure"):
    seat: int
    hosted: bool = False


@announcer
def departures(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before, change.table
    if before and before.phase is Phase.PLAYING and table.live and heard_in_its_group(table):
        for seat, (was, player) in enumerate(zip(before.players, table.players, strict=True)):
            if was.stays and not player.stays:
                yield notice(change, Departure(seat, hosted=was.person == before.host))
