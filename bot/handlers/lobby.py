"""What those in a lobby decide: the game, its options, the computers, and when to begin."""

from dataclasses import replace

from bot.handlers.joining import ask_to_press_start
from bot.handlers.replies import acknowledge_in_lobby
from bot.handlers.welcome import switch_group_language
from bot.routing.actions import table_action
from bot.routing.context import Context
from games.protocol import AnyGame, Level
from table import lobby
from table.model import Kind, Phase, Table
from table.refusals import TableRefusal, Why


@table_action(verb="game")
async def choose_game(context: Context, table: Table, game: AnyGame | None) -> None:
    """With no game, the lobby goes back to the choice."""
    chat = await context.tx.chats.get(table.chat_id)
    if game:
        # Those who pass one phone round are in one room, and need no clock.
        clock = context.bot_info.turn_seconds if table.invitation else 0
        presets = context.bot_info.presets(chat) if chat else {"clock": clock}
        await context.dealer.choose_game(context.tx, table.id, context.by, game, presets)
        context.toast(f"{game.id}-pitch")  # the lobby's edit may be seconds away
    else:
        await context.dealer.reopen_choice(context.tx, table.id, context.by)
        if table.kind is Kind.INVITED:
            await acknowledge_in_lobby(context, table, "done")
        else:
            context.toast("choose-in-the-group")


@table_action(command="addbot", verb="addbot", group_menu=40, phase=Phase.LOBBY)
async def add_computer(context: Context, table: Table, level: Level = Level.NORMAL) -> None:
    await context.dealer.add_computer(context.tx, table.id, context.by, level)
    await acknowledge_in_lobby(context, table, "computer-added")


@table_action(verb="unbot")
async def remove_computer(context: Context, table: Table) -> None:
    await context.dealer.remove_computer(context.tx, table.id, context.by)
    context.toast("done")


@table_action(verb="youngest")
async def claim_youngest(context: Context, table: Table) -> None:
    await context.dealer.claim_youngest(context.tx, table.id, context.me.id)
    context.toast("you-go-first")


@table_action(verb="options")
async def show_options(context: Context, table: Table, shown: bool) -> None:
    await context.dealer.show_options(context.tx, table.id, context.by, shown)
    context.toast("options-shown" if shown else "done")  # the lobby's edit may be seconds away


@table_action(verb="option")
async def set_option(context: Context, table: Table, name: str, value: int) -> None:
    await context.dealer.set_option(context.tx, table.id, context.me.id, name, value)
    context.toast("done")


@table_action(verb="tongue")
async def set_language(context: Context, table: Table, language: str) -> None:
    lobby.seat_in(table, context.by)
    await switch_group_language(context, language)
    context.toast("done")


@table_action(command="begin", verb="begin", group_menu=30, phase=Phase.LOBBY)
async def begin(context: Context, table: Table) -> None:
    try:
        await context.dealer.begin(context.tx, table.id, context.by)
    except TableRefusal as refusal:
        if refusal.why is not Why.UNREACHABLE:
            raise
        await ask_to_press_start(context, table)
        return
    context.toast("cards-are-dealt")
    if chat := await context.tx.chats.get(table.chat_id):
        await context.tx.chats.save(
            replace(chat, presets=context.bot_info.presets_after(chat, table.options))
        )
