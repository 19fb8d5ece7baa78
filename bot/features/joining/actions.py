from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.framework.announcing import announcer, tell
from bot.framework.api import Answer
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import Access, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, styled
from dealer import seating
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table import lobby, seats, several
from table.model import Kind, PersonId, Phase, Table
from table.refusals import TableRefusal, Why


class Seated(MessageKind, kind="seated"):
    pass


class OpenTheChat(MessageKind, kind="open-the-chat"):
    name: str
    person: PersonId | None = None


class ConfirmJoining(MessageKind, kind="confirm-joining"):
    person: PersonId


class NoSeatLeft(MessageKind, kind="no-seat-left"):
    pass


@table_action(
    command="join",
    verb="join",
    link=True,
    access=Access.STRANGERS,
    seats_the_sender=True,
)
async def join(context: Context, table: Table) -> None:
    dealer, tx, me = context.dealer, context.tx, context.me
    if _too_late(context, table) and not context.tap:
        await context.reply(NoSeatLeft(), table)
    elif _too_late(context, table) and table.phase is Phase.LOBBY and table.game:
        context.toast("no-seat-full-tapped")
    elif table.phase is Phase.PLAYING:
        await _come_back(context, table)
    elif await asks_about_guests(context, table):
        return
    elif table.kind is Kind.INVITED:  # its lobby comes by itself, in place of the question
        await seating.join(dealer, tx, table, context.me.player)
        await context.remove_tapped_message()
    elif not me.reachable:
        if table.seat_of(me.id) is None or not table.live:
            await seating.reserve_seat(dealer, tx, table, me.id, me.name)
        await ask_to_press_start(context, table)
    else:
        player = context.me.player
        lobby.join(table, player, dealer.now())  # refuse before Telegram is asked who belongs
        await check_in_the_group(context, table)
        await _tell_seated(context, await seating.join(dealer, tx, table, player))


@table_action(verb="squeeze", access=Access.STRANGERS)
async def join_without_guests(context: Context, table: Table, person: PersonId) -> None:
    if person != context.by:
        raise HandlerRefusal("not-your-button")
    await join(context, await context.change(table, lobby.leave_guests_out, person))


async def asks_about_guests(context: Context, table: Table) -> bool:
    if left_out := lobby.guests_left_out(table, context.me.id):
        await context.reply(ConfirmJoining(context.me.id), table, key=str(context.by))
    return bool(left_out)


@table_action(verb="decline", access=Access.STRANGERS)
async def decline(context: Context, table: Table) -> None:
    if context.chat:
        raise HandlerRefusal("unknown-button")
    await context.change(table, lobby.turn_away, context.me.id)
    await context.tx.latecomers.remove(table.chat_id, context.me.id)
    await context.remove_tapped_message()


async def take_kept_seats(context: Context) -> bool:
    """On a plain /start, seats the sender in every lobby that is keeping a seat for them."""
    seated = False
    for table in await context.tx.tables.lock_live_of(context.me.id):
        if _awaits(table, context.me.id):
            with suppress(TableRefusal, HandlerRefusal):  # it has filled up meanwhile, say
                await join(context, table)
                seated = True
    return seated


async def ask_to_press_start(context: Context, table: Table) -> None:
    if context.tap:
        context.answer = Answer(url=context.bot_info.link(join.payload(table)))
    else:
        await context.reply(OpenTheChat(context.me.name, context.by), table, key=str(context.by))


async def check_in_the_group(context: Context, table: Table) -> None:
    """Refuses someone who is not in the table's group. If Telegram won't say, our notes decide."""
    member = True if context.chat else context.is_member(table.chat_id)
    if member is None:
        tx, me = context.tx, context.me.id
        subscribed = table.chat_id in await tx.subscriptions.groups_of(me)
        member = subscribed or me in table.expected or await tx.latecomers.has(table.chat_id, me)
    if not member:
        raise HandlerRefusal("not-in-the-group")


async def join_an_open_lobby(context: Context, here: list[Table]) -> bool:
    """False if none of these tables is gathering for a game now."""
    now = context.now
    if several.table_of(here, context.by, now):
        raise TableRefusal(Why.SEATED_ELSEWHERE)
    if gathering := [t for t in several.open_to(here, context.by) if not several.is_slow(t, now)]:
        await join(context, gathering[0])
    return bool(gathering)


@table_action(verb="next", link=True, access=Access.STRANGERS)
async def count_me_in(context: Context, table: Table) -> None:
    tx, me = context.tx, context.me
    if table.kind is not Kind.GROUP:
        raise HandlerRefusal("unknown-button")
    here = await tx.tables.lock_live_at(table.chat_id, table.thread_id)
    if several.sits_at(table, me.id) and table.live:
        raise TableRefusal(Why.ALREADY_SEATED)
    if await join_an_open_lobby(context, here):  # the next game is there already
        return
    await check_in_the_group(context, table)
    await tx.latecomers.add(table.chat_id, table.thread_id, me.id)
    if me.reachable:
        await context.say("counted-in")
    else:
        context.answer = Answer(url=context.bot_info.link(count_me_in.payload(table)))


def join_button(scene: Scene) -> Button:
    return styled(join.button(scene.words("button-join"), scene.table), "success")


def count_me_in_button(scene: Scene) -> Button:
    return count_me_in.button(scene.words("button-count-me-in"), scene.table)


async def _come_back(context: Context, table: Table) -> None:
    dealer, me, in_group = context.dealer, context.me, bool(context.chat)
    if me.reachable:
        await seating.come_back(dealer, context.tx, table, me.id, in_group)
        context.toast("welcome-back")
        return
    seats.come_back(table, me.id, in_group, dealer.now())  # refuses if Start would not help
    await context.change(table, seats.seen_in_group, me.id)
    await ask_to_press_start(context, table)


def _too_late(context: Context, table: Table) -> bool:
    """Whether the lobby is full, and the sender is in the group, where another table can open."""
    stranger = table.seat_of(context.by) is None and context.by not in table.admission.barred
    return context.chat is not None and stranger and not lobby.free_seats(table)


def _awaits(table: Table, person: PersonId) -> bool:
    seat, invitee = table.seat_of(person), table.invitee(person)
    if seat is not None:
        return table.phase is Phase.LOBBY and not table.players[seat].reachable
    return invitee is not None and not invitee.asked


async def _tell_seated(context: Context, table: Table) -> None:
    context.toast("you-are-seated")
    if context.chat is None:
        await context.reply(Seated(), table, in_place=True)
    elif table.game and await context.tx.people.newcomers([context.me.id], table.game.id):
        due_at = context.dealer.wall() + Urgency.GROUP
        offer = Seated().request(context.me.id, f"seated:{table.id}", due_at, table_id=table.id)
        await context.tx.messages.request(offer)


class RematchQuestion(MessageKind, kind="rematch"):
    """Offers a seat to someone who played the last game, or asked to be in the next."""


class Declined(MessageKind, kind="declined"):
    pass


@announcer
def refusals(change: TableChange) -> Iterator[MessageRequest]:
    """Tells an invited table's host who has declined, or the host would go on waiting."""
    before, table, by = change.before, change.table, change.by
    declined = before and by and before.invitee(by) and by not in table.expected
    if declined and table.kind is Kind.INVITED and table.host:
        told = tell(change, table.host, Declined(), Urgency.GROUP)
        yield replace(told, key=f"{told.key}:{by}", person_id=by)


@announcer
def questions(change: TableChange) -> Iterator[MessageRequest]:
    if change.before is None and change.table.shared:
        for invitee in change.table.admission.invitees:
            if invitee.asked:
                yield tell(change, invitee.person, RematchQuestion(), Urgency.GROUP)
