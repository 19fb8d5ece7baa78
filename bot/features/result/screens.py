from dataclasses import replace

from bot.features.notify import actions as notify
from bot.features.rematch.actions import after_a_game, after_a_stop
from bot.features.result.announcements import GameResult, GameStopped
from bot.features.review.actions import review
from bot.features.standings.actions import stats, top
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen
from bot.wording.results import how_it_stopped, stored_result
from bot.wording.status import private_heading
from games.kit.chat.text import lines
from table.model import Kind


@screen(GameResult, after_the_end=True)
async def result(reader: Reader, scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    label = words("button-go-over" if table.rules.reviewable else "button-replay")
    go_over = review.button(label, table)
    if reader.private:
        rows = [[go_over, stats.button(words("button-stats"))]]
    else:
        go_over = Button(go_over.text, url=scene.bot_info.link(review.payload(table)))
        rows = [
            [go_over, *[top.button(words("button-top"))] * (not table.friendly)],
            [notify.notify.button(words("button-notify"))],
        ]
    ring = not reader.private or await _ended_unseen(reader, scene)
    return replace(await stored_result(reader, scene), rows=[after_a_game(scene), *rows], ring=ring)


@screen(GameStopped, after_the_end=True)
async def stopped(reader: Reader, scene: Scene) -> Screen:
    results = await reader.tx.standings.results_of_table(scene.table.id)
    text = lines(private_heading(scene), how_it_stopped(scene, results))
    return Screen(text, [after_a_stop(scene)], ring=bool(results))


async def _ended_unseen(reader: Reader, scene: Scene) -> bool:
    """Whether an invited table's last move was made on another phone, so the result must ring."""
    if scene.table.kind is not Kind.INVITED:
        return False
    players, record = scene.table.players, await reader.tx.tables.record(scene.table)
    movers = (players[entry["seat"]].holder for entry in reversed(record.log) if "seat" in entry)
    return next(filter(None, movers), None) != scene.viewer
