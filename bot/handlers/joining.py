"""Taking a seat, from the group or from the private chat."""

from contextlib import suppress

from bot.announcements import Urgency
from bot.api import Answer
from bot.routing.context import Context, HandlerRefusal
from storage.messages import MessageRequest
from table import lobby, seats
from table.model import PersonId, Phase, Table
from table.refusals import TableRefusal


async def join(context: Context, table: Table, _: str = "") -> None:
    me, now = context.me, context.dealer.now()
    if table.phase is Phase.PLAYING:
        back = seats.come_back(table, me.id, from_the_group=bool(context.chat), now=now)
        if me.reachable:
            await context.save(table, back)
            context.toast("welcome-back")
            return
        await context.save(table, seats.seen_in_group(table, me.id))
        await ask_to_press_start(context, table)
    elif not me.reachable:
        if table.seat_of(me.id) is None or not table.live:
            await context.save(table, lobby.reserve_seat(table, me.id, me.name))
        await ask_to_press_start(context, table)
    else:
        joined = lobby.join(table, context.player(table), now)
        if context.chat is None and not await _belongs(context, table):
            raise HandlerRefusal("not-in-the-group")
        await _tell_seated(context, await context.save(table, joined))


async def take_kept_seats(context: Context) -> bool:
    """A plain Start, without our link, from someone for whom a lobby is waiting."""
    waiting = [
        t for t in await context.tx.tables.lock_live_of(context.me.id) if _awaits(t, context.me.id)
    ]
    seated = False
    for table in waiting:
        with suppress(TableRefusal, HandlerRefusal):  # it has filled up meanwhile, say
            await join(context, table)
            seated = True
    return seated


async def decline(context: Context, table: Table) -> None:
    if context.chat:
        raise HandlerRefusal("unknown-button")
    if table.invitee(context.me.id):
        await context.save(table, lobby.turn_away(table, context.me.id))
    await context.remove_tapped_message()


async def ask_to_press_start(context: Context, table: Table) -> None:
    if context.tap:
        context.answer = Answer(url=context.bot_info.link(f"join_{table.id}"))
    else:
        await context.reply("open-the-chat", table, topic=str(context.by), name=context.me.name)


def _awaits(table: Table, person: PersonId) -> bool:
    seat, invitee = table.seat_of(person), table.invitee(person)
    if seat is not None:
        return table.phase is Phase.LOBBY and not table.players[seat].reachable
    return invitee is not None and not invitee.asked


async def _belongs(context: Context, table: Table) -> bool:
    """A word in the group is proof enough, unless Telegram knows that they are gone since."""
    member = context.is_member(table.chat_id)
    if member is not None:
        return member
    subscribed = table.chat_id in await context.tx.subscriptions.groups_of(context.me.id)
    return subscribed or context.by in table.people


async def _tell_seated(context: Context, table: Table) -> None:
    context.toast("you-are-seated")
    if context.chat is None:
        await context.reply("seated", table, in_place=True)
    elif table.game and await context.tx.people.newcomers([context.me.id], table.game.id):
        due_at = context.dealer.wall() + Urgency.GROUP
        offer = MessageRequest(context.me.id, 0, f"seated:{table.id}", "seated", due_at, table.id)
        await context.tx.messages.request(offer)
