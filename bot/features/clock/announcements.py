from collections.abc import Iterator

from bot.framework.announcing import announcer, heard_in_its_group, notice, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.clocks import EXPIRY_WARNING
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Phase


class ClockChanged(MessageKind, kind="clock-changed"):
    pass


class ExpiryWarning(MessageKind, kind=EXPIRY_WARNING):
    pass


@announcer
def warnings(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before, change.table
    if before is None or not table.live:
        return
    if table.warned and not before.warned:
        for person in (p.person for p in before.players if p.person and p.reachable and p.stays):
            yield tell(change, person, ExpiryWarning(), Urgency.MOVER, anew=True)
    playing = before.phase is Phase.PLAYING and heard_in_its_group(table)
    if playing and before.turn_seconds != table.turn_seconds:
        yield notice(change, ClockChanged())
