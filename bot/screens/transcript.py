"""Every move of a game so far, as the whole table saw it."""

from collections.abc import Iterable, Sequence

from bot.handlers import transcript, welcome
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.screens.text import length, lines, paragraphs

PAGE_LENGTH = 3600  # with its tags, and so well within a message


def transcript_screen(scene: Scene, entries: Iterable[Sequence[object]], page: int) -> Screen:
    """`entries` has the public events of each entry of the log. A deal has none."""
    words, told, deals = scene.words, [], 0
    for events in entries:
        deals += not events
        if not events and deals > 1:
            told.append("\n" + words("transcript-deal", number=deals))
        told += [scene.game.event(event, scene.names, words) for event in events]
    pages = _pages(told)
    page = min(page, len(pages) - 1)

    turn = transcript.moves_so_far.button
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
