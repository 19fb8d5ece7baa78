"""Finds the table that a command or a button means, and checks that the sender may reach it."""

from bot.events import number
from bot.routing.context import Context, HandlerRefusal
from games.protocol import AnyGame, Level
from table.model import Kind, Presence, Table
from table.refusals import TableRefusal, Why

# From a private chat these may name a table at which the sender has no place yet.
OPEN_TO_STRANGERS = frozenset(("join", "decline"))


async def table_for_button(context: Context, verb: str, table_id: int) -> Table:
    table = await context.tx.tables.lock(table_id)
    if table is None:
        raise TableRefusal(Why.OVER)
    if context.chat:
        if table.chat_id != context.chat_id:
            raise HandlerRefusal("unknown-button")
    elif table.seat_of(context.by) is None and (
        verb not in OPEN_TO_STRANGERS or table.kind is not Kind.GROUP
    ):
        raise TableRefusal(Why.NOT_SEATED)
    return table


async def table_for_command(context: Context) -> Table | None:
    """`None` if the sender sits at several, and has been asked which."""
    if context.chat:
        table = await context.tx.tables.lock_live(context.chat_id, context.thread_id, Kind.GROUP)
        if table is None:
            raise HandlerRefusal("no-table", offer_game=True)
        return table
    tables = await my_tables(context)
    if len(tables) == 1:
        return tables[0]
    await context.reply("which-table", tables=[table.id for table in tables])
    return None


async def my_tables(context: Context) -> list[Table]:
    tables = await context.tx.tables.lock_live_of(context.me.id)
    mine = [
        table
        for table in tables
        if any(p.person == context.by and p.presence is not Presence.REMOVED for p in table.players)
    ]
    if not mine:
        raise HandlerRefusal("no-seat", offer_game=True)
    return mine


def a_number(text: str) -> int:
    found = number(text)
    if found is None:
        raise HandlerRefusal("unknown-button")
    return found


def a_game(context: Context, typed: str) -> AnyGame:
    game = context.bot_info.games.get(typed) or context.bot_info.game_named(typed)
    if game is None:
        raise HandlerRefusal("unknown-game", offer_game=True)
    return game


def a_level(context: Context, typed: str) -> Level:
    level = context.bot_info.level_named(typed)
    if level is None:
        raise HandlerRefusal("unknown-level")
    return level
