"""Leaving, removing a player, ending, and pausing."""

from collections.abc import Callable

from bot.events import Command
from bot.handlers.replies import acknowledge
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import a_number
from bot.screens.names import as_text, plain_names
from table import clock, seats
from table.model import Kind, PersonId, Phase, Table
from table.refusals import TableRefusal, Why


async def leave(context: Context, table: Table, _: str = "") -> None:
    left = seats.leave(table, context.by, context.dealer.now())
    if table.phase is Phase.PLAYING:
        seat = table.seat_of(context.by)
        await context.reply(
            "confirm-leaving", table, topic=str(seat), in_place=not context.chat, seat=seat
        )
        return
    await context.save(table, left)
    await acknowledge(context, "you-left")


async def really_leave(context: Context, table: Table, seat: str) -> None:
    if table.seat_of(context.by) != a_number(seat):
        raise HandlerRefusal("not-your-button")
    await context.save(table, seats.leave(table, context.by, context.dealer.now()))
    await context.remove_tapped_message()
    context.toast("you-left")


async def kick(context: Context, table: Table, _: str = "") -> None:
    if table.kind is not Kind.GROUP:
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    replied_to = context.update.replied_to if isinstance(context.update, Command) else None
    if replied_to is not None:
        await _remove(context, table, replied_to)
        return
    _with_authority(context, table, lambda admin: seats.in_charge(table, context.by, admin))
    await context.reply("whom-to-remove", table, in_place=not context.chat)


async def kick_chosen(context: Context, table: Table, person: str) -> None:
    await _remove(context, table, a_number(person))
    await context.remove_tapped_message()


async def ask_to_end(context: Context, table: Table) -> None:
    """A button is easily pressed by mistake, so it asks first. The command does not."""
    _ended(context, table)
    await context.reply("confirm-ending", table, in_place=True)


async def end_game(context: Context, table: Table, _: str = "") -> None:
    await context.save(table, _ended(context, table))
    if table.kind is not Kind.LESSON:  # whose button is on the hand itself
        await context.remove_tapped_message()
    if table.phase is Phase.LOBBY and not context.tap:
        await context.say("lobby-closed", offer_game=True)


async def pause(context: Context, table: Table, _: str = "") -> None:
    await context.save(table, clock.set_paused(table, context.by, True, context.dealer.now()))
    await context.say("status-paused")


async def pause_button(context: Context, table: Table, paused: str) -> None:
    wanted = bool(a_number(paused))
    await context.save(table, clock.set_paused(table, context.by, wanted, context.dealer.now()))
    context.toast("status-paused" if wanted else "clock-runs")


async def _remove(context: Context, table: Table, person: PersonId) -> None:
    now = context.dealer.now()
    kicked = _with_authority(
        context, table, lambda admin: seats.kick(table, context.by, admin, person, now)
    )
    await context.save(table, kicked)
    context.toast("done")


def _ended(context: Context, table: Table) -> Table:
    now = context.dealer.now()
    return _with_authority(context, table, lambda admin: seats.end(table, context.by, admin, now))


def _with_authority(context: Context, table: Table, act: Callable[[bool], Table]) -> Table:
    """Telegram is asked who the admins are only if that is what it depends on."""
    try:
        return act(False)
    except TableRefusal as refusal:
        if refusal.why is not Why.NOT_IN_CHARGE:
            raise
    admin, host = context.is_admin(table.chat_id), table.seat_of(table.host)
    if admin is None:
        raise HandlerRefusal("admins-unknown")
    if not admin and host is not None:
        raise HandlerRefusal("not-in-charge", name=as_text(plain_names(table, context.words)[host]))
    return act(admin)
