from dataclasses import replace

from bot.features.questions.actions import close
from bot.features.watching.actions import MOVES, STEP, MovesSoFar, Watched, look, moves_so_far
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen
from bot.wording.transcript import moves_screen, step_screen
from games.displays import PAGES
from table.view import table_view


@screen(Watched)
async def watched(reader: Reader, message: Watched) -> Screen | None:
    table = await reader.tx.tables.get(message.table)
    if table is None or table.state is None:
        return None
    scene = await reader.scene_of(table)
    # A player who looks here sees no more than anyone else.
    scene = replace(scene, table_view=table_view(replace(scene.table, state=table.state), None))
    record = await reader.tx.tables.record(table)
    record = replace(record, log=record.log[: message.entries])
    words = scene.words

    def button(label: str, at: int, what: str = message.what) -> Button:
        return look.button(label, what, table.id, at)

    if message.what == MOVES:
        refresh = [button(words("button-refresh"), 0)] * table.live
        tools = [*refresh, button(words("button-step-through"), 0, STEP)]
        moves = moves_screen(scene, record, message.at, button, tools)
        return replace(moves, rows=[_live_button(scene), *moves.rows])
    tools = [button(words("button-moves"), 0, MOVES)]
    shown = step_screen(scene, record, message.at, button, tools, with_hands=False)
    return shown or Screen(words("watch-unreadable"), [tools])


@screen(MovesSoFar, after_the_end=True)
async def players_moves(reader: Reader, scene: Scene, message: MovesSoFar) -> Screen:
    def to_page(label: str, page: int) -> Button:
        return moves_so_far.button(label, scene.table, page)

    record = await reader.tx.tables.record(scene.table)
    back = close.button(scene.words("button-back-to-the-game"))
    return moves_screen(scene, record, message.page, to_page, [back])


def _live_button(scene: Scene) -> list[Button]:
    address, table = scene.bot_info.app_url, scene.table
    if not (address and table.live and scene.game_id in PAGES):
        return []
    page = f"{address}?table={table.id}"
    return [Button(scene.words("button-watch-live"), app_url=page, style="primary")]
