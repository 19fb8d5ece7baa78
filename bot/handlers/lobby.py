"""What those in a lobby decide: the game, its options, the computers, and when to begin."""

from dataclasses import replace

from bot.handlers.joining import ask_to_press_start
from bot.handlers.welcome import switch_group_language
from bot.routing.context import Context
from bot.routing.tables import a_game, a_level, a_number
from games.protocol import AnyGame, Level
from storage.chats import Chat
from table import lobby
from table.model import Table
from table.refusals import TableRefusal, Why


async def choose_game(context: Context, table: Table, name: str) -> None:
    """With no name, the lobby goes back to the choice."""
    chat = await context.tx.chats.get(table.chat_id)
    if chat is None:
        raise TableRefusal(Why.BEGUN)
    if name:
        await context.save(table, with_game(context, table, chat, a_game(context, name)))
        context.toast(f"{a_game(context, name).id}-pitch")  # the lobby's edit may be seconds away
    else:
        await context.save(table, lobby.reopen_choice(table, context.by, context.dealer.now()))
        context.toast("choose-in-the-group")


async def add_computer(context: Context, table: Table, typed: str) -> None:
    level = a_level(context, typed) if typed else Level.NORMAL
    await context.save(table, lobby.add_computer(table, context.by, level, context.dealer.now()))
    context.toast("computer-added")


async def remove_computer(context: Context, table: Table) -> None:
    await context.save(table, lobby.remove_computer(table, context.by, context.dealer.now()))
    context.toast("done")


async def claim_youngest(context: Context, table: Table) -> None:
    await context.save(table, lobby.claim_youngest(table, context.me.id, context.dealer.now()))
    context.toast("you-go-first")


async def set_option(context: Context, table: Table, name: str, value: str) -> None:
    now = context.dealer.now()
    await context.save(table, lobby.set_option(table, context.me.id, name, a_number(value), now))
    context.toast("done")


async def set_language(context: Context, table: Table, language: str) -> None:
    lobby.seat_in(table, context.by)
    await switch_group_language(context, language)
    context.toast("done")


async def begin(context: Context, table: Table, _: str = "") -> None:
    people = [player.person for player in table.players if player.person]
    newcomers = await context.tx.people.newcomers(people, table.game.id if table.game else "")
    try:
        begun = lobby.begin(table, context.by, newcomers, context.dealer.moment())
    except TableRefusal as refusal:
        if refusal.why is not Why.UNREACHABLE:
            raise
        await ask_to_press_start(context, table)
        return
    await context.save(table, begun)
    context.toast("cards-are-dealt")
    if chat := await context.tx.chats.get(table.chat_id):
        await context.tx.chats.save(
            replace(chat, presets=context.bot_info.presets_after(chat, table.options))
        )


def with_game(context: Context, table: Table, chat: Chat, game: AnyGame) -> Table:
    return lobby.choose_game(
        table, context.by, game, context.bot_info.presets(chat), context.dealer.now()
    )
