from dataclasses import replace
from itertools import islice

from bot.features.watching.actions import MOVES, STEP, Watched, look
from bot.framework.screens.declaring import screen
from bot.framework.screens.picturing import signs_explained, table_picture
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen
from bot.wording.stepping import stepping_rows
from bot.wording.transcript import entry_told, transcript
from games.displays import PAGES
from games.kit.chat.text import lines, paragraphs
from games.kit.record import Record, RecordError, positions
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
    return (_moves if message.what == MOVES else _step)(scene, record, message.at)


def _moves(scene: Scene, record: Record, page: int) -> Screen:
    words, table_id, pages = scene.words, scene.table.id, transcript(scene, record)
    page = min(page, len(pages) - 1)
    turns = []
    if pages[page + 1 :]:
        turns.append(look.button(words("button-earlier-moves"), MOVES, table_id, page + 1))
    if page:
        turns.append(look.button(words("button-later-moves"), MOVES, table_id, page - 1))
    tools = [look.button(words("button-step-through"), STEP, table_id, 0)]
    if scene.table.live:
        tools.insert(0, look.button(words("button-refresh"), MOVES, table_id, 0))
    return Screen(pages[page], [_live_button(scene), turns, tools])


def _step(scene: Scene, record: Record, step: int) -> Screen:
    words, table, last = scene.words, scene.table, len(record.log) - 1
    step = min(step, last)
    moves = [look.button(words("button-moves"), MOVES, table.id, 0)]
    try:
        state, events = next(islice(positions(record), step, None))
    except RecordError:  # played under a rule that has since been mended
        return Screen(words("watch-unreadable"), [moves])
    view = record.game.view(state, None, table.options)
    heading = f"{words('history-step', step=step, last=last)} · {scene.heading}"

    def in_words() -> str:
        return paragraphs(heading, scene.game.table(view, scene.names, words))

    def button(label: str, to: int) -> Button:
        return look.button(label, STEP, table.id, to)

    rows = [*stepping_rows(button, step, last, words), moves]
    if (picture := table_picture(scene, view)) is None:
        return Screen(in_words(), rows)
    told = entry_told(scene, scene.names, step, events)
    return Screen(lines(heading, signs_explained(scene), *told), rows, picture, in_words=in_words)


def _live_button(scene: Scene) -> list[Button]:
    address, table = scene.bot_info.app_url, scene.table
    if not (address and table.live and scene.game_id in PAGES):
        return []
    page = f"{address}?table={table.id}"
    return [Button(scene.words("button-watch-live"), app_url=page, style="primary")]
