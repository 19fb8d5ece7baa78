from collections.abc import Iterator

from bot.framework.announcing import announcer, heard_in_its_group, notice, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Phase, Presence


class GameResult(MessageKind, kind="result"):
    pass


class GameStopped(MessageKind, kind="stopped"):
    pass


@announcer
def results(change: TableChange) -> Iterator[MessageRequest]:
    table = change.table
    if table.phase is Phase.ABANDONED and heard_in_its_group(table):
        yield notice(change, GameStopped())
    if table.phase is not Phase.FINISHED or change.before is None:
        return
    if heard_in_its_group(table) or not table.shared:
        yield notice(change, GameResult())
    for player in table.players if table.shared else ():
        if player.person and player.reachable and player.presence is not Presence.REMOVED:
            # After the hand that shows the last move.
            yield tell(change, player.person, GameResult(), Urgency.GROUP + 0.5)
