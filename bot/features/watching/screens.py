from dataclasses import replace

from bot.features.questions.actions import close
from bot.features.watching import actions
from bot.features.watching.actions import MOVES, STEP, page_button
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.transcript import moves_screen, step_screen
from table.view import table_view


@screen(actions.Watched)
async def watched(reader: Reader, message: actions.Watched) -> Screen | None:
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
        return actions.look.button(label, what, table.id, at)

    if message.what == MOVES:
        refresh = [button(words("button-refresh"), 0)] * table.live
        tools = [*refresh, button(words("button-step-through"), 0, STEP)]
        moves = moves_screen(scene, record, message.at, button, tools)
        live = [styled(page, "primary") for page in page_button(scene, words("button-watch-live"))]
        return replace(moves, rows=[live, *moves.rows])
    tools = [button(words("button-moves"), 0, MOVES)]
    shown = step_screen(scene, record, message.at, button, tools, with_hands=False)
    return shown or Screen(words("watch-unreadable"), [tools])


@screen(actions.MovesSoFar, after_the_end=True)
async def players_moves(reader: Reader, scene: Scene, message: actions.MovesSoFar) -> Screen:
    def to_page(label: str, page: int) -> Button:
        return actions.moves_so_far.button(label, scene.table, page)

    record = await reader.tx.tables.record(scene.table)
    back = close.button(scene.words("button-back-to-the-game"))
    return moves_screen(scene, record, message.page, to_page, [back])
