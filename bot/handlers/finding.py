"""Finds the table that a command or a button means, and checks that the sender may reach it."""

from bot.handlers.visit import Declined, Visit
from bot.updates import number
from games.protocol import AnyGame, Level
from table.model import Kind, Presence, Table
from table.refusals import Refused, Why

# From a private chat these may name a table at which the sender has no place yet.
OPEN_TO_STRANGERS = frozenset(("join", "decline"))


async def table_for_button(visit: Visit, verb: str, table_id: int) -> Table:
    table = await visit.tx.tables.hold(table_id)
    if table is None:
        raise Refused(Why.OVER)
    if visit.chat:
        if table.chat_id != visit.chat_id:
            raise Declined("unknown-button")
    elif table.seat_of(visit.by) is None and (
        verb not in OPEN_TO_STRANGERS or table.kind is not Kind.GROUP
    ):
        raise Refused(Why.NOT_SEATED)
    return table


async def table_for_command(visit: Visit) -> Table | None:
    """`None` if the sender sits at several, and has been asked which."""
    if visit.chat:
        table = await visit.tx.tables.hold_live(visit.chat_id, visit.thread_id, Kind.GROUP)
        if table is None:
            raise Declined("no-table", offer_game=True)
        return table
    tables = await my_tables(visit)
    if len(tables) == 1:
        return tables[0]
    await visit.reply("which-table", tables=[table.id for table in tables])
    return None


async def my_tables(visit: Visit) -> list[Table]:
    tables = await visit.tx.tables.hold_live_of(visit.me.id)
    mine = [
        table
        for table in tables
        if any(p.person == visit.by and p.presence is not Presence.REMOVED for p in table.players)
    ]
    if not mine:
        raise Declined("no-seat", offer_game=True)
    return mine


def a_number(text: str) -> int:
    found = number(text)
    if found is None:
        raise Declined("unknown-button")
    return found


def a_game(visit: Visit, typed: str) -> AnyGame:
    game = visit.house.games.get(typed) or visit.house.game_named(typed)
    if game is None:
        raise Declined("unknown-game", offer_game=True)
    return game


def a_level(visit: Visit, typed: str) -> Level:
    level = visit.house.level_named(typed)
    if level is None:
        raise Declined("unknown-level")
    return level
