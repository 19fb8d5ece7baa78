from bot.framework.announcing import listener, tell
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.arguments import GroupId
from bot.framework.routing.context import Context
from dealer.dealer import TableChange
from storage.messages import MessageClass
from storage.store import Transaction
from table.model import Kind, Phase

CALL_EVERY = 3600
CALL_WAIT = 15  # so that a newcomer's greeting does not queue behind a big group's calls


class Subscribed(MessageKind, kind="subscribed"):
    name: str


class Subscriptions(MessageKind, kind="subscriptions"):
    pass


@action(command="notify", verb="notify", link=True)
async def notify(context: Context) -> None:
    if context.chat is None:
        await context.reply(Subscriptions())
        return
    me = context.me
    await context.tx.subscriptions.add(context.chat_id, me.id)
    await context.tx.members.add(context.chat_id, [me.id])
    if not context.tap:
        await context.reply(Subscribed(me.name), key=str(me.id))
    elif me.reachable:
        context.toast("notify-on-briefly")
    else:
        await context.send_to_private(notify.payload())


@action(verb="hush")
async def stop_notifying(context: Context, group: GroupId) -> None:
    chat = await context.tx.chats.get(group)
    if chat:
        await context.tx.subscriptions.remove(chat.moved_to or chat.id, context.me.id)
    if context.chat is None:
        await context.redraw_tapped_message(Subscriptions())
    context.toast("notify-off")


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
