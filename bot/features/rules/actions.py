from bot.framework.info import BotInfo
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.context import Context
from games.kit.game import AnyGame
from locales.loader import Words
from table import several
from table.model import Kind, Phase


class Rules(MessageKind, kind="rules"):
    game: str | None
    more: bool
    in_a_game: bool = False


@action(command="rules", group_menu=60, private_menu=70)
async def rules_command(context: Context, game: AnyGame | None = None) -> None:
    await rules(context, game or await _game_being_played(context))


@action(verb="rules", link=True)
async def rules(context: Context, game: AnyGame | None = None, page: str = "") -> None:
    game_id = game.id if game else None
    mine = [] if context.chat else await context.tx.tables.live_of(context.me.id)
    in_a_game = any(table.phase is Phase.PLAYING and table.game is game for table in mine)
    # Pages of the rules turn in place; other screens keep their own buttons.
    message = Rules(game_id, page == "more", in_a_game)
    await context.reply(message, key=game_id or "", in_place=bool(page))


def rules_link(game: AnyGame, bot_info: BotInfo, words: Words) -> str:
    return f'<a href="{bot_info.link(rules.payload(game))}">{words("button-rules-link")}</a>'


async def _game_being_played(context: Context) -> AnyGame | None:
    if context.chat:
        here = await context.tx.tables.live_at(context.chat_id, context.thread_id)
        tables = several.preferred(here, lambda table: several.sits_at(table, context.by))
    else:
        mine = await context.tx.tables.live_of(context.me.id)
        tables = [table for table in mine if table.kind in (Kind.SOLO, Kind.INVITED)]
    return tables[0].game if tables and all(t.game is tables[0].game for t in tables) else None
