"""A game's moves in words, for players and watchers, in the chat and on the page."""

from collections.abc import Sequence
from contextlib import suppress

from bot.framework.screens.scene import Scene
from games.kit.chat.screens import Names
from games.kit.chat.text import length, lines, paragraphs
from games.kit.record import Record, RecordError, positions

PAGE_LENGTH = 3600  # with its tags, and so well within a message


def entry_told(scene: Scene, names: Names, at: int, events: Sequence[object]) -> list[str]:
    """The events of the log's entry `at`. A move that the computer made for someone says so."""
    told = [scene.game.event(event, names, scene.words) for event in events]
    if told and any(at in player.stand_in_turns for player in scene.table.players):
        told[0] = scene.words("moved-by-stand-in", move=told[0])
    return told


def transcript(scene: Scene, record: Record) -> list[str]:
    """The texts of its pages, the latest first."""
    words, told, deals = scene.words, [], 0
    with suppress(RecordError):  # played under a rule since mended: it goes as far as it can
        for at, (_, events) in enumerate(positions(record)):
            deals += not events  # a deal has no public events
            if not events and deals > 1:
                told.append("\n" + words("transcript-deal", number=deals))
            told += entry_told(scene, scene.names, at, events)
    heading = f"{words('transcript')} · {scene.heading}"
    return [
        paragraphs(heading, lines(*page).strip() or words("transcript-none"))
        for page in _pages(told)
    ]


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
