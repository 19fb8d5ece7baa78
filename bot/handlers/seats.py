"""Leaving, removing a player, ending, and pausing."""

from collections.abc import Callable

from bot.handlers.finding import a_number
from bot.handlers.replies import acknowledge
from bot.handlers.visit import Declined, Visit
from bot.screens.names import as_text, plain_names
from bot.updates import Command
from table import clock, seats
from table.model import Kind, PersonId, Phase, Table
from table.refusals import Refused, Why


async def leave(visit: Visit, table: Table, _: str = "") -> None:
    left = seats.leave(table, visit.by, visit.dealer.now())
    if table.phase is Phase.PLAYING:
        seat = table.seat_of(visit.by)
        await visit.reply(
            "confirm-leaving", table, topic=str(seat), in_place=not visit.chat, seat=seat
        )
        return
    await visit.save(table, left)
    await acknowledge(visit, "you-left")


async def really_leave(visit: Visit, table: Table, seat: str) -> None:
    if table.seat_of(visit.by) != a_number(seat):
        raise Declined("not-your-button")
    await visit.save(table, seats.leave(table, visit.by, visit.dealer.now()))
    await visit.remove_tapped_message()
    visit.toast("you-left")


async def kick(visit: Visit, table: Table, _: str = "") -> None:
    if table.kind is not Kind.GROUP:
        raise Refused(Why.NO_SUCH_PLAYER)
    replied_to = visit.update.replied_to if isinstance(visit.update, Command) else None
    if replied_to is not None:
        await _remove(visit, table, replied_to)
        return
    _with_authority(visit, table, lambda admin: seats.in_charge(table, visit.by, admin))
    await visit.reply("whom-to-remove", table, in_place=not visit.chat)


async def kick_chosen(visit: Visit, table: Table, person: str) -> None:
    await _remove(visit, table, a_number(person))
    await visit.remove_tapped_message()


async def ask_to_end(visit: Visit, table: Table) -> None:
    """A button is easily pressed by mistake, so it asks first. The command does not."""
    _ended(visit, table)
    await visit.reply("confirm-ending", table, in_place=True)


async def end_game(visit: Visit, table: Table, _: str = "") -> None:
    await visit.save(table, _ended(visit, table))
    if table.kind is not Kind.LESSON:  # whose button is on the hand itself
        await visit.remove_tapped_message()
    if table.phase is Phase.LOBBY and not visit.tap:
        await visit.say("lobby-closed", offer_game=True)


async def pause(visit: Visit, table: Table, _: str = "") -> None:
    await visit.save(table, clock.set_paused(table, visit.by, True, visit.dealer.now()))
    await visit.say("status-paused")


async def pause_button(visit: Visit, table: Table, paused: str) -> None:
    wanted = bool(a_number(paused))
    await visit.save(table, clock.set_paused(table, visit.by, wanted, visit.dealer.now()))
    visit.toast("status-paused" if wanted else "clock-runs")


async def _remove(visit: Visit, table: Table, person: PersonId) -> None:
    now = visit.dealer.now()
    kicked = _with_authority(
        visit, table, lambda admin: seats.kick(table, visit.by, admin, person, now)
    )
    await visit.save(table, kicked)
    visit.toast("done")


def _ended(visit: Visit, table: Table) -> Table:
    now = visit.dealer.now()
    return _with_authority(visit, table, lambda admin: seats.end(table, visit.by, admin, now))


def _with_authority(visit: Visit, table: Table, act: Callable[[bool], Table]) -> Table:
    """Telegram is asked who the admins are only if that is what it depends on."""
    try:
        return act(False)
    except Refused as refusal:
        if refusal.why is not Why.NOT_IN_CHARGE:
            raise
    admin, host = visit.is_admin(table.chat_id), table.seat_of(table.host)
    if admin is None:
        raise Declined("admins-unknown")
    if not admin and host is not None:
        raise Declined("not-in-charge", name=as_text(plain_names(table, visit.words)[host]))
    return act(admin)
