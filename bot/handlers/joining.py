"""Taking a seat, from the group or from the private chat."""

from contextlib import suppress

from bot.api import Answer
from bot.handlers.visit import Declined, Visit
from dealer.announcements import Urgency
from storage.messages import Want
from table import lobby, seats
from table.model import PersonId, Phase, Table
from table.refusals import Refused


async def join(visit: Visit, table: Table, _: str = "") -> None:
    me, now = visit.me, visit.dealer.now()
    if table.phase is Phase.PLAYING:
        back = seats.come_back(table, me.id, from_the_group=bool(visit.chat), now=now)
        if me.reachable:
            await visit.save(table, back)
            visit.toast("welcome-back")
            return
        await visit.save(table, seats.seen_in_group(table, me.id))
        await ask_to_press_start(visit, table)
    elif not me.reachable:
        if table.seat_of(me.id) is None or not table.live:
            await visit.save(table, lobby.knock(table, me.id, me.name))
        await ask_to_press_start(visit, table)
    else:
        joined = lobby.join(table, visit.player(table), now)
        if visit.chat is None and not await _belongs(visit, table):
            raise Declined("not-in-the-group")
        await _tell_seated(visit, await visit.save(table, joined))


async def take_kept_seats(visit: Visit) -> bool:
    """A plain Start, without our link, from someone for whom a lobby is waiting."""
    waiting = [
        t for t in await visit.tx.tables.hold_live_of(visit.me.id) if _awaits(t, visit.me.id)
    ]
    seated = False
    for table in waiting:
        with suppress(Refused, Declined):  # it has filled up meanwhile, say
            await join(visit, table)
            seated = True
    return seated


async def decline(visit: Visit, table: Table) -> None:
    if visit.chat:
        raise Declined("unknown-button")
    if table.guest(visit.me.id):
        await visit.save(table, lobby.turn_away(table, visit.me.id))
    await visit.remove_tapped_message()


async def ask_to_press_start(visit: Visit, table: Table) -> None:
    if visit.tap:
        visit.answer = Answer(url=visit.house.link(f"join_{table.id}"))
    else:
        await visit.reply("open-the-chat", table, topic=str(visit.by), name=visit.me.name)


def _awaits(table: Table, person: PersonId) -> bool:
    seat, guest = table.seat_of(person), table.guest(person)
    if seat is not None:
        return table.phase is Phase.LOBBY and not table.players[seat].reachable
    return guest is not None and not guest.asked


async def _belongs(visit: Visit, table: Table) -> bool:
    """A word in the group is proof enough, unless Telegram knows that they are gone since."""
    member = visit.is_member(table.chat_id)
    if member is not None:
        return member
    subscribed = table.chat_id in await visit.tx.subscriptions.groups_of(visit.me.id)
    return subscribed or visit.by in table.people


async def _tell_seated(visit: Visit, table: Table) -> None:
    visit.toast("you-are-seated")
    if visit.chat is None:
        await visit.reply("seated", table, in_place=True)
    elif table.game and await visit.tx.people.newcomers([visit.me.id], table.game.id):
        due_at = visit.dealer.wall() + Urgency.GROUP
        offer = Want(visit.me.id, 0, f"seated:{table.id}", "seated", due_at, table.id)
        await visit.tx.messages.want(offer)
