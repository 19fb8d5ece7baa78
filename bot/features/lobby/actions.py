from bot.features.joining.actions import ask_to_press_start
from bot.features.settings.actions import switch_group_language
from bot.features.turn.actions import show_private_table
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context
from bot.framework.screens.names import as_text
from bot.wording.options import option_label
from dealer import lobbies
from games.kit.game import AnyGame, Level
from table import lobby, options
from table.model import Kind, Phase, Table
from table.refusals import NotAgreed, TableRefusal, Why


class ConfirmBeginning(MessageKind, kind="confirm-beginning"):
    pass


@table_action(verb="game")
async def choose_game(context: Context, table: Table, game: AnyGame | None) -> None:
    """With no game, the lobby goes back to the choice."""
    if game:
        await lobbies.choose_game(context.dealer, context.tx, table, context.by, game)
        context.toast(f"{game.id}-title")  # the lobby's edit may be seconds away
    else:
        await context.change(table, lobby.reopen_choice, context.by, context.now)
        if table.kind is Kind.INVITED:
            await acknowledge_in_lobby(context, table, "done")
        else:
            context.toast("choose-in-the-group")


@table_action(command="addbot", verb="addbot", phase=Phase.LOBBY)
async def add_computer(context: Context, table: Table, level: Level = Level.NORMAL) -> None:
    await context.change(table, lobby.add_computer, context.by, level, context.now)
    await acknowledge_in_lobby(context, table, "computer-added")


@table_action(verb="unbot")
async def remove_computer(context: Context, table: Table) -> None:
    await context.change(table, lobby.remove_computer, context.by, context.now)
    context.toast("done")


@table_action(verb="youngest")
async def claim_youngest(context: Context, table: Table) -> None:
    table = await context.change(table, lobby.claim_youngest, context.me.id, context.now)
    context.toast("you-go-first" if table.youngest.person == context.by else "youngest-taken-back")


@table_action(verb="options")
async def show_options(context: Context, table: Table, shown: bool) -> None:
    await context.change(table, lobby.show_options, context.by, shown, context.now)
    context.toast("options-shown" if shown else "done")  # the lobby's edit may be seconds away


@table_action(verb="option")
async def set_option(context: Context, table: Table, name: str, value: int) -> None:
    table = await context.change(table, lobby.set_option, context.me.id, name, value, context.now)
    option = next(option for option in options.offered(table.rules) if option.name == name)
    label = option_label(table.rules.id, option, table.options[name], context.words)
    context.toast("option-set", value=label)


@table_action(verb="tongue")
async def set_language(context: Context, table: Table, language: str) -> None:
    lobby.seat_in(table, context.by)
    await switch_group_language(context, language, for_good=False)


@table_action(command="begin", verb="begin", phase=Phase.LOBBY)
async def begin(context: Context, table: Table) -> None:
    """If somebody would be left behind it asks first, and Begin once more is then a yes."""
    tx, in_a_group = context.tx, table.kind is Kind.GROUP
    admin = in_a_group and context.by != table.host and context.is_known_admin(table.chat_id)
    agreed = await tx.deliveries.is_shown(table.id, context.chat_id, ConfirmBeginning.kind)
    try:
        await lobbies.begin(context.dealer, tx, table, context.by, admin, agreed)
        if context.chat:
            context.toast("cards-are-dealt")
    except NotAgreed:
        context.toast("confirm-beginning", names=", ".join(map(as_text, lobby.awaited(table))))
        await context.reply(ConfirmBeginning(), table)
    except TableRefusal as refusal:
        if refusal.why is not Why.UNREACHABLE:
            raise
        await ask_to_press_start(context, table)


async def acknowledge_in_lobby(context: Context, table: Table, key: str) -> None:
    """A lobby in the private chat moves down under the command that changed it."""
    if table.kind is not Kind.INVITED or (context.tap and context.tap.table_id):
        await context.acknowledge(key)
    else:
        await show_private_table(context, table)
