from collections.abc import Callable, Iterator

from bot.framework.announcing import announcer, heard_in_its_group, notice, tell
from bot.framework.events import Command
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.names import as_text, plain_names, tidy
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button
from dealer import seating
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table import clock, costs, lobby, play, seats
from table.model import Kind, PersonId, Phase, Player, Presence, Table
from table.refusals import TableRefusal, Why


class ConfirmLeaving(MessageKind, kind="confirm-leaving"):
    seat: int
    person: PersonId | None = None  # since a lobby's seats shift


class ConfirmEnding(MessageKind, kind="confirm-ending"):
    by: PersonId | None = None
    stalled_since: float | None = None  # the table's `touched_at`, if it had stalled


class WhomToRemove(MessageKind, kind="whom-to-remove"):
    by: PersonId | None = None
    not_found: bool = False  # a name was typed, and it is not one player's


class ConfirmRemoving(MessageKind, kind="confirm-removing"):
    person: PersonId
    guest: int = 0  # the guest's number, or 0; for a guest, `person` is 0


@table_action(command="leave", verb="leave", group_menu=40)
async def leave(context: Context, table: Table) -> None:
    seat = (play.seat_kept if table.phase is Phase.PLAYING else lobby.seat_in)(table, context.by)
    if costs.of_leaving(table, seat):
        await context.ask_first(ConfirmLeaving(seat, context.by), table)
        return
    await context.change(table, seats.leave, context.by, context.now)
    if table.kind is not Kind.INVITED:  # an invited lobby's own message says this
        await context.acknowledge("you-left")


@table_action(verb="left")
async def really_leave(context: Context, table: Table, seat: int) -> None:
    if table.seat_of(context.by) != seat:
        raise HandlerRefusal("not-your-button")
    await context.change(table, seats.leave, context.by, context.now)
    await context.remove_tapped_message()
    context.toast("you-left")


@table_action(command="kick", verb="kick")
async def kick(context: Context, table: Table, name: str = "") -> None:
    if not table.shared:
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    replied_to = context.update.replied_to if isinstance(context.update, Command) else None
    acts_as_admin_in_charge(context, table)
    named = _named(context, table, name)
    if replied_to is not None:
        await ask_to_kick(context, table, replied_to)
    elif len(named) != 1:
        question = WhomToRemove(context.by, not_found=bool(name))
        await context.reply(question, table, key=str(context.by), in_place=not context.chat)
    elif (person := named[0].person) is not None:
        await ask_to_kick(context, table, person)
    else:
        await remove_guest(context, table, named[0].guest)


@table_action(verb="kick-ask")
async def ask_to_kick(context: Context, table: Table, person: PersonId) -> None:
    admin = acts_as_admin_in_charge(context, table)
    if person == context.by:
        await leave(context, table)
        return
    seats.kick(table, context.by, admin, person, context.now)  # to refuse as removing would
    await context.ask_first(ConfirmRemoving(person), table)


@table_action(verb="kicked")
async def kick_chosen(context: Context, table: Table, person: PersonId) -> None:
    admin = acts_as_admin_in_charge(context, table)
    if person == context.by:
        await leave(context, table)
        return
    await seating.kick(context.dealer, context.tx, table, context.by, admin, person)
    await context.remove_tapped_message()
    context.toast("done")


@table_action(verb="unguest")
async def remove_guest(context: Context, table: Table, guest: int, agreed: bool = False) -> None:
    seat = table.seat_of_guest(guest)
    by_right = seat is None or context.by in (table.players[seat].guest_of, table.host)
    admin = not by_right and bool(context.is_admin(table.chat_id))
    without = seats.remove_guest(table, context.by, admin, guest, context.now)
    if seat is not None and not agreed and costs.of_removing_a_guest(table, context.by, seat):
        await context.ask_first(ConfirmRemoving(0, guest), table)
        return
    await context.dealer.save(context.tx, table, without, context.by)
    if agreed:
        await context.remove_tapped_message()
    context.toast("done")


@table_action(verb="end")
async def ask_to_end(context: Context, table: Table) -> None:
    await end_game(context, table)


@table_action(command="endgame", verb="ended", group_menu=50)
async def end_game(context: Context, table: Table, warned: PersonId | None = None) -> None:
    """`warned` is set after a confirmation: to whoever was warned of a loss, or else to 0."""
    now = context.now
    admin = _acts_as_admin(context, table, lambda admin: seats.end(table, context.by, admin, now))
    unwarned = costs.ending_is_a_loss(table, context.by, now) and warned != context.by
    if unwarned or (costs.of_ending(table, context.by, now) and warned is None):
        stalled_since = table.times.touched_at if clock.stalled(table, now) else None
        await context.ask_first(ConfirmEnding(context.by, stalled_since), table)
        return
    name = context.person.name if context.person else ""
    await context.change(table, seats.end, context.by, admin, now, name)
    if table.kind is not Kind.LESSON:  # a lesson's button is on the hand, which must stay
        await context.remove_tapped_message()
    if table.phase is Phase.LOBBY and table.kind is Kind.GROUP:
        await context.say("lobby-closed", offer_game=True)


def acts_as_admin_in_charge(context: Context, table: Table) -> bool:
    """Refuses unless the sender is the host or an admin."""
    return _acts_as_admin(context, table, lambda admin: seats.in_charge(table, context.by, admin))


def end_button(scene: Scene) -> Button:
    gathering = scene.table.phase is Phase.LOBBY
    label = scene.words("button-close-table" if gathering else "button-end")
    return ask_to_end.button(label, scene.table)


def _named(context: Context, table: Table, typed: str) -> list[Player]:
    """The players shown under the typed name, or else those who have it as their other name."""
    wanted = tidy(typed.removeprefix("@")).casefold()
    removable = [
        (player, shown)
        for player, shown in zip(table.players, plain_names(table, context.words), strict=True)
        if player.holder and player.presence is not Presence.REMOVED and wanted
    ]
    found = [player for player, shown in removable if shown.casefold() == wanted]
    return found or [player for player, _ in removable if player.other_name.casefold() == wanted]


def _acts_as_admin(context: Context, table: Table, act: Callable[[bool], Table]) -> bool:
    """Whether the act needs an admin's rights, which the sender then has. Otherwise it refuses.

    Telegram is asked who the admins are only if that is what it depends on.
    """
    try:
        act(False)
        return False
    except TableRefusal as refusal:
        if refusal.why is not Why.NOT_IN_CHARGE:
            raise
    in_a_group, host = table.kind is Kind.GROUP, table.seat_of(table.host)
    admin = in_a_group and context.is_admin(table.chat_id)
    if admin is None:
        raise HandlerRefusal("admins-unknown")
    if not admin and host is not None:
        name = as_text(plain_names(table, context.words)[host])
        raise HandlerRefusal("not-in-charge" if in_a_group else "not-the-host", name=name)
    act(admin)
    return admin


class Departure(MessageKind, kind="departure"):
    seat: int
    hosted: bool = False
    guests: int = 0  # how many went too


@announcer
def departures(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before, change.table
    if not (before and before.phase is Phase.PLAYING and table.live):
        return
    for seat, (was, player) in enumerate(zip(before.players, table.players, strict=True)):
        if player.stays or not was.stays:
            continue
        news = Departure(seat, was.person == before.host, len(costs.guests_of(before, seat)))
        if heard_in_its_group(table):
            yield notice(change, news)
        elif news.guests and table.kind is Kind.INVITED:
            others = (p.person for p in table.players if p.person and p.stays)
            yield from (tell(change, other, news, Urgency.GROUP, anew=True) for other in others)
