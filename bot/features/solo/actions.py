from bot.features.turn.announcements import as_a_turn, request_hand
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from dealer import new_tables
from games.kit.game import AnyGame, Level
from table import costs, opening, seats
from table.model import Kind, Table


class Running(MessageKind, kind="running"):
    """Tells someone who asks for a new game that this one is still running."""


class ConfirmReplacing(MessageKind, kind="confirm-replacing"):
    """Asks whether to end the running game and start the one described here."""

    game: str
    level: str
    opponents: int
    loss: bool


class SoloSetup(MessageKind, kind="solo"):
    game: str
    opponents: int


@action(verb="solo", access=Access.PRIVATE)
async def set_up(context: Context, game: AnyGame, opponents: int | None = None) -> None:
    count = game.players[0] - 1 if opponents is None else _checked(game, opponents)
    await context.reply(SoloSetup(game.id, count), in_place=opponents is not None)


@action(verb="play", access=Access.PRIVATE)
async def play(context: Context, game: AnyGame, level: Level, opponents: int) -> None:
    dealer, tx, me = context.dealer, context.tx, context.me
    running = await tx.tables.lock_live(me.id, 0, Kind.SOLO)
    opponents = _checked(game, opponents)
    if running is None:
        await new_tables.open_solo(dealer, tx, game, context.me.player, level, opponents)
    elif context.may_reply():
        await tx.messages.request(request_hand(running, me.id, dealer.wall(), anew=True))
        loss = costs.ending_is_a_loss(running, me.id, context.now)
        await context.reply(ConfirmReplacing(game.id, level, opponents, loss), running)


@table_action(verb="instead", access=Access.PRIVATE)
async def play_instead(
    context: Context, table: Table, game: AnyGame, level: Level, opponents: int, warned: bool
) -> None:
    """`warned` is whether the question said that ending this game would be a loss."""
    if table.kind is not Kind.SOLO:
        raise HandlerRefusal("unknown-button")
    me, now = context.me.id, context.now
    if warned or not costs.ending_is_a_loss(table, me, now):
        await context.change(table, seats.end, me, False, now)
        # Request the old hand's last version first, so that it comes above the new game's hand.
        ending = request_hand(table, me, context.dealer.wall() - 1)
        await context.tx.messages.request(as_a_turn(ending))
        await context.remove_tapped_message()
    await play(context, game, level, opponents)


@action(verb="lesson", link=True, access=Access.PRIVATE)
async def lesson(context: Context, game: AnyGame) -> None:
    if not context.may_reply():
        return
    plan, moment = context.bot_info.screens[game.id].lesson, context.dealer.moment()
    if plan is None:
        raise HandlerRefusal("unknown-button")
    table = opening.lesson(game, context.me.player, plan.players, plan.log, moment)
    await new_tables.open_lesson(context.dealer, context.tx, table)


def _checked(game: AnyGame, opponents: int) -> int:
    if opponents + 1 not in game.players:
        raise HandlerRefusal("unknown-button")
    return opponents
