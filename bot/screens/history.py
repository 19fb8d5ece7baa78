"""Finished games: the list, and going over one with every hand open."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.handlers import (
    reviews,
    standings,
)
from bot.screens.buttons import (
    new_game_button,
)
from bot.screens.picturing import illustrated, nameplates, signs_explained
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, lines, paragraphs
from games.review import can_review
from locales.loader import Words
from storage.standings import Result
from table.model import Table

PAGE = 8
STRIDE = 10


def history_screen(results: Sequence[tuple[Result, Table]], page: int, words: Words) -> Screen:
    """`results` has one more than a page if there are older ones."""
    if not results:
        return Screen(words("history-none"), [[new_game_button(words)]])
    rows = [[_entry(*entry, words)] for entry in results[:PAGE]]
    turns = []
    if page:
        turns.append(standings.history.button(words("button-newer"), "page", page - 1))
    if results[PAGE:]:
        turns.append(standings.history.button(words("button-older"), "page", page + 1))
    return Screen(words("history"), [*rows, turns])


def step_screen(
    scene: Scene, public: Any, hands: Sequence[Any], events: Sequence[object], step: int, last: int
) -> Screen:
    """`public` is a bystander's view after that entry of the log, and `hands` is each seat's."""
    words, game = scene.words, illustrated(scene)
    heading = f"{words('history-step', step=step, last=last)} · {scene.heading}"

    def in_words() -> str:
        cards = (
            f"{name}: {scene.game.cards(view, words)}"
            for name, view in zip(scene.names, hands, strict=True)
        )
        table = scene.game.table(public, scene.names, words)
        return paragraphs(heading, table, lines(words("history-hands"), *cards))

    def jumps(*targets: tuple[str, int]) -> list[Button]:
        within = ((label, max(0, min(last, to))) for label, to in targets)
        return [
            standings.past_game.button(label, scene.table, to) for label, to in within if to != step
        ]

    reviewable = can_review(scene.table.rules)
    rows = [
        jumps((words("button-step-back"), step - 1), (words("button-step-on"), step + 1)),
        jumps(("⏮", 0), (f"−{STRIDE}", step - STRIDE), (f"+{STRIDE}", step + STRIDE), ("⏭", last)),
        [
            *[standings.record.button(words("button-record"), scene.table)] * (step == last),
            *[reviews.review.button(words("button-go-over"), scene.table)] * reviewable,
            standings.history.button(words("button-history"), "page", 0),
        ],
    ]
    if game is None:
        return Screen(in_words(), rows)
    told = (scene.game.event(event, scene.names, words) for event in events)
    picture = game.replay_picture(public, hands, nameplates(scene), words)
    return Screen(lines(heading, signs_explained(scene), *told), rows, picture, in_words=in_words)


def unreadable_screen(scene: Scene) -> Screen:
    download = standings.record.button(scene.words("button-record"), scene.table)
    return Screen(scene.words("history-unreadable"), [[download]])


def _entry(result: Result, table: Table, words: Words) -> Button:
    day = datetime.fromtimestamp(result.ended_at, UTC)
    label = words(
        "history-entry",
        emblem=words(f"{result.game}-emblem"),
        day=day.day,
        month=words("months").split(", ")[day.month - 1],
        year=str(day.year),
        place=result.place,
        players=result.players,
    )
    return reviews.review.button(label, table)
