from bot.framework.announcing import listener, tell
from bot.framework.message_kinds import MessageKind
from dealer.dealer import TableChange
from storage.messages import MessageClass
from storage.store import Transaction
from table.model import Kind, Phase

CALL_EVERY = 3600
CALL_WAIT = 15  # so that a newcomer's greeting does not queue behind a big group's calls


class Call(MessageKind, kind="call", message_class=MessageClass.GREETING):
    """To someone who asked to hear of the group's new games."""


@listener
async def call_subscribers(tx: Transaction, change: TableChange) -> None:
    before, table, now = change.before, change.table, change.at
    if before is None and table.kind is Kind.GROUP and not table.tournament:
        await tx.messages.lead_to(Call.kind, table.chat_id, table.id, now + CALL_WAIT)
        people = await tx.subscriptions.call(table.chat_id, table.expected, now - CALL_EVERY, now)
        await tx.messages.request(*(tell(change, person, Call(), CALL_WAIT) for person in people))
    elif before and before.phase is Phase.LOBBY and table.phase is not Phase.LOBBY:
        await tx.subscriptions.uncall(table.chat_id, table.id, Call.kind)
