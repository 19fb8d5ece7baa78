from dataclasses import dataclass

from bot.features.turn.announcements import request_hand
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action
from bot.framework.routing.context import Context, HandlerRefusal
from dealer import new_tables
from games.kit.game import AnyGame, Level
from table import opening
from table.model import Kind


@dataclass(frozen=True)
class Running(MessageKind, kind="running"):
    """The reply to a call for a new game while this one is on."""


@dataclass(frozen=True)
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
    if running is None:
        await new_tables.open_solo(
            dealer, tx, game, context.player(), level, _checked(game, opponents)
        )
    elif context.may_reply():
        await tx.messages.request(request_hand(running, me.id, dealer.wall(), anew=True))
        await context.reply(Running(), running)


@action(verb="lesson", link=True, access=Access.PRIVATE)
async def lesson(context: Context, game: AnyGame) -> None:
    if not context.may_reply():
        return
    plan, moment = context.bot_info.screens[game.id].lesson, context.dealer.moment()
    if plan is None:
        raise HandlerRefusal("unknown-button")
    table = opening.lesson(
        game, context.player(), plan.players, plan.first, plan.options, plan.log, moment
    )
    await new_tables.open_lesson(context.dealer, context.tx, table)


def _checked(game: AnyGame, opponents: int) -> int:
    if opponents + 1 not in game.players:
        raise HandlerRefusal("unknown-button")
    return opponents
