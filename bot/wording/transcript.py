"""Going over a game: its moves in words, page by page, and its positions, step by step."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice

from bot.framework.screens.picturing import nameplates, signs_explained
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen
from games.kit.chat.screens import Names
from games.kit.chat.text import length, lines, paragraphs
from games.kit.record import Record, RecordError, positions

PAGE_LENGTH = 3600  # with its tags, and so well within a message
STRIDE = 10

Row = list[Button]
ButtonTo = Callable[[str, int], Button]  # makes one with that label, to that page or step


def entry_told(scene: Scene, names: Names, at: int, events: Sequence[object]) -> list[str]:
    """The events of the log's entry `at`. A move that the computer made for someone says so."""
    told = [scene.game.event(event, names, scene.words) for event in events]
    if told and any(at in player.stand_in_turns for player in scene.table.players):
        told[0] = scene.words("moved-by-stand-in", move=told[0])
    return told


def moves_screen(scene: Scene, record: Record, page: int, button: ButtonTo, tools: Row) -> Screen:
    """`page` is counted back from the latest, and `tools` go under the buttons that turn it."""
    words, pages = scene.words, _pages(_all_told(scene, record))
    page = min(page, len(pages) - 1)
    turns = []
    if pages[page + 1 :]:
        turns.append(button(words("button-earlier-moves"), page + 1))
    if page:
        turns.append(button(words("button-later-moves"), page - 1))
    heading = f"{words('transcript')} · {scene.heading}"
    text = paragraphs(heading, lines(*pages[page]).strip() or words("transcript-none"))
    return Screen(text, [turns, tools])


def step_screen(
    scene: Scene, record: Record, step: int, button: ButtonTo, tools: Row, *, with_hands: bool
) -> Screen | None:
    """The table after that entry of the log. `None` if today's rules cannot replay it."""
    words, game, last = scene.words, scene.game, len(record.log) - 1
    step = min(step, last)
    try:
        state, events = next(islice(positions(record), step, None))
    except RecordError:
        return None
    public = record.game.view(state, None, scene.table.options)
    seats = range(record.players if with_hands else 0)
    hands = [record.game.view(state, seat, scene.table.options) for seat in seats]
    heading = f"{words('history-step', step=step, last=last)} · {scene.heading}"

    def in_words() -> str:
        cards = (f"{scene.names[seat]}: {game.cards(hands[seat], words)}" for seat in seats)
        held = lines(words("history-hands"), *cards) if hands else None
        return paragraphs(heading, game.table(public, scene.names, words), held)

    def jumps(*targets: tuple[str, int]) -> Row:
        within = ((label, max(0, min(last, to))) for label, to in targets)
        return [button(label, to) for label, to in within if to != step]

    rows = [
        jumps((words("button-step-back"), step - 1), (words("button-step-on"), step + 1)),
        jumps(("⏮", 0), (f"−{STRIDE}", step - STRIDE), (f"+{STRIDE}", step + STRIDE), ("⏭", last)),
        tools,
    ]
    if not game.illustrated:
        return Screen(in_words(), rows)
    if hands:
        picture = game.replay_picture(public, hands, nameplates(scene), words)
    else:
        picture = game.picture(public, nameplates(scene), words, None)
    told = entry_told(scene, scene.names, step, events)
    return Screen(lines(heading, signs_explained(scene), *told), rows, picture, in_words=in_words)


def _all_told(scene: Scene, record: Record) -> list[str]:
    told, deals = [], 0
    with suppress(RecordError):  # played under a rule since mended: it goes as far as it can
        for at, (_, events) in enumerate(positions(record)):
            deals += not events  # a deal has no public events
            if not events and deals > 1:
                told.append("\n" + scene.words("transcript-deal", number=deals))
            told += entry_told(scene, scene.names, at, events)
    return told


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
