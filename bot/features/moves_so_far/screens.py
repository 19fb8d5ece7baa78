from bot.features.moves_so_far import actions
from bot.features.moves_so_far.actions import MovesSoFar
from bot.features.welcome import actions as welcome
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen
from bot.wording.transcript import transcript


@screen(MovesSoFar, after_the_end=True)
async def moves_so_far(reader: Reader, scene: Scene, message: MovesSoFar) -> Screen:
    words, pages = scene.words, transcript(scene, await reader.tx.tables.record(scene.table))
    page = min(message.page, len(pages) - 1)

    turn = actions.moves_so_far.button
    turns = []
    if pages[page + 1 :]:
        turns.append(turn(words("button-earlier-moves"), scene.table, page + 1))
    if page:
        turns.append(turn(words("button-later-moves"), scene.table, page - 1))
    return Screen(pages[page], [turns, [welcome.close.button(words("button-back-to-the-game"))]])
