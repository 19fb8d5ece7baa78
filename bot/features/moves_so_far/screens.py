from collections.abc import Sequence
from contextlib import suppress

from bot.features.moves_so_far import actions
from bot.features.moves_so_far.actions import MovesSoFar
from bot.features.welcome import actions as welcome
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen
from games.kit.chat.text import length, lines, paragraphs
from games.kit.record import RecordError, positions

PAGE_LENGTH = 3600  # with its tags, and so well within a message


@screen(MovesSoFar, after_the_end=True)
async def moves_so_far(reader: Reader, scene: Scene, message: MovesSoFar) -> Screen:
    words, told, deals = scene.words, [], 0
    with suppress(RecordError):  # played under a rule since mended: it goes as far as it can
        for _, events in positions(await reader.tx.tables.record(scene.table)):
            deals += not events  # a deal has no public events
            if not events and deals > 1:
                told.append("\n" + words("transcript-deal", number=deals))
            told += [scene.game.event(event, scene.names, words) for event in events]
    pages = _pages(told)
    page = min(message.page, len(pages) - 1)

    turn = actions.moves_so_far.button
    turns = []
    if pages[page + 1 :]:
        turns.append(turn(words("button-earlier-moves"), scene.table, page + 1))
    if page:
        turns.append(turn(words("button-later-moves"), scene.table, page - 1))
    text = paragraphs(
        f"{words('transcript')} · {scene.heading}",
        lines(*pages[page]).strip() or words("transcript-none"),
    )
    return Screen(text, [turns, [welcome.close.button(words("button-back-to-the-game"))]])


def _pages(told: Sequence[str]) -> list[list[str]]:
    """The latest page first."""
    pages: list[list[str]] = [[]]
    room = PAGE_LENGTH
    for line in reversed(told):
        if length(line) >= room:
            pages.append([])
            room = PAGE_LENGTH
        pages[-1].insert(0, line)
        room -= length(line) + 1
    return pages
