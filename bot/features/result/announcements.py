from collections.abc import Iterator

from bot.framework.announcing import announcer, heard_in_its_group, notice, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Phase, Presence
from table.outcomes import winners


class GameResult(MessageKind, kind="result"):
    pass


class GameStopped(MessageKind, kind="stopped"):
    pass


@announcer
def results(change: TableChange) -> Iterator[MessageRequest]:
    table = change.table
    if not table.over or change.before is None:
        return
    finished = table.phase is Phase.FINISHED
    message = GameResult() if finished else GameStopped()
    if heard_in_its_group(table) or (finished and not table.shared):
        yield notice(change, message)
    for seat, player in enumerate(table.players if table.shared else ()):
        # If the game stopped early, their hand says so. Whoever was removed is told only of a win.
        told = seat in winners(table) if player.presence is Presence.REMOVED else finished
        if player.person and player.reachable and told:
            yield tell(change, player.person, message, Urgency.GROUP + 0.5)  # after the last hand
