"""Drafts of an invited table's lobby, and of the list of a person's tables."""

from bot.drafts.deadlines import with_deadline
from bot.drafts.draft import Draft, RenderContext, drafter, table_drafter
from bot.handlers.my_games import MyGames
from bot.screens.buttons import new_game_button
from bot.screens.lobby import lobby_screen
from bot.screens.my_games import my_games_screen
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.table_messages import PrivateLobby


@table_drafter(PrivateLobby)
async def private_lobby(context: RenderContext, scene: Scene, message: PrivateLobby) -> Draft:
    if scene.table_view.own_seat is None:
        gone = scene.words("lobby-removed" if message.removed else "you-left")
        return Draft(Screen(gone, [[new_game_button(scene.words)]]), ring=message.rings)
    screen = lobby_screen(await with_deadline(context, scene))
    return Draft(screen, ring=message.rings, final=not scene.table.live)


@drafter(MyGames)
async def my_games(context: RenderContext) -> Draft:
    person = context.pending.chat_id
    tables = [t for t in await context.tx.tables.live_of(person) if t.seats_held_by(person)]
    scenes = [await with_deadline(context, await context.scene_of(table)) for table in tables]
    return Draft(my_games_screen(scenes, context.words))
