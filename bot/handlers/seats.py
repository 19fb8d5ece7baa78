"""Leaving, removing a player, ending, and pausing."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.events import Command
from bot.handlers.replies import acknowledge
from bot.message_kinds import MessageKind
from bot.routing.actions import table_action
from bot.routing.context import Context, HandlerRefusal
from bot.screens.names import as_text, plain_names
from table import play, seats
from table.model import Kind, PersonId, Phase, Table
from table.refusals import TableRefusal, Why


@dataclass(frozen=True)
class ConfirmLeaving(MessageKind, kind="confirm-leaving"):
    seat: int


class ConfirmEnding(MessageKind, kind="confirm-ending"):
    pass


class WhomToRemove(MessageKind, kind="whom-to-remove"):
    pass


@table_action(command="leave", verb="leave", group_menu=80, private_menu=50)
async def leave(context: Context, table: Table) -> None:
    if table.phase is Phase.PLAYING:
        seat = play.seat_kept(table, context.by)
        await context.reply(ConfirmLeaving(seat), table, key=str(seat), in_place=not context.chat)
        return
    await context.dealer.leave(context.tx, table.id, context.by)
    if table.kind is not Kind.INVITED:  # whose lobby turns into these words
        await acknowledge(context, "you-left")


@table_action(verb="left")
async def really_leave(context: Context, table: Table, seat: int) -> None:
    if table.seat_of(context.by) != seat:
        raise HandlerRefusal("not-your-button")
    await context.dealer.leave(context.tx, table.id, context.by)
    await context.remove_tapped_message()
    context.toast("you-left")


@table_action(command="kick", verb="kick", group_menu=90)
async def kick(context: Context, table: Table) -> None:
    if not table.shared:
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    replied_to = context.update.replied_to if isinstance(context.update, Command) else None
    if replied_to is not None:
        await _remove(context, table, replied_to)
        return
    _acts_as_admin(context, table, lambda admin: seats.in_charge(table, context.by, admin))
    await context.reply(WhomToRemove(), table, in_place=not context.chat)


@table_action(verb="kicked")
async def kick_chosen(context: Context, table: Table, person: PersonId) -> None:
    await _remove(context, table, person)
    await context.remove_tapped_message()


@table_action(verb="end")
async def ask_to_end(context: Context, table: Table) -> None:
    """A button is easily pressed by mistake, so it asks first. The command does not."""
    _ends_as_admin(context, table)
    await context.reply(ConfirmEnding(), table, in_place=True)


@table_action(command="endgame", verb="ended", group_menu=100, private_menu=60)
async def end_game(context: Context, table: Table) -> None:
    await context.dealer.end(context.tx, table.id, context.by, _ends_as_admin(context, table))
    if table.kind is not Kind.LESSON:  # whose button is on the hand itself
        await context.remove_tapped_message()
    if table.phase is Phase.LOBBY and table.kind is Kind.GROUP and not context.tap:
        await context.say("lobby-closed", offer_game=True)


@table_action(command="pause", verb="pause", group_menu=70, private_menu=40, phase=Phase.PLAYING)
async def pause(context: Context, table: Table, paused: bool = True) -> None:
    await context.dealer.set_paused(context.tx, table.id, context.by, paused)
    await context.say("status-paused" if paused else "clock-runs")


async def _remove(context: Context, table: Table, person: PersonId) -> None:
    admin = _acts_as_admin(context, table, lambda admin: seats.in_charge(table, context.by, admin))
    await context.dealer.kick(context.tx, table.id, context.by, admin, person)
    context.toast("done")


def _ends_as_admin(context: Context, table: Table) -> bool:
    now = context.dealer.now()
    return _acts_as_admin(context, table, lambda admin: seats.end(table, context.by, admin, now))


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
    admin, host = context.is_admin(table.chat_id), table.seat_of(table.host)
    if admin is None:
        raise HandlerRefusal("admins-unknown")
    if not admin and host is not None:
        raise HandlerRefusal("not-in-charge", name=as_text(plain_names(table, context.words)[host]))
    act(admin)
    return admin
