"""Finished games: the list, and going over one with every hand open."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.screens.scene import Scene, new_game_button, tap_data
from bot.screens.screen import Button, Screen, lines, paragraphs
from locales.loader import Words
from storage.standings import Result

PAGE = 8
STRIDE = 10


def history_screen(results: Sequence[Result], page: int, words: Words) -> Screen:
    """`results` has one more than a page if there are older ones."""
    if not results:
        return Screen(words("history-none"), [[new_game_button(words)]])
    rows = [[_entry(result, words)] for result in results[:PAGE]]
    turns = []
    if page:
        turns.append(Button(words("button-newer"), tap_data("history", "page", page - 1)))
    if results[PAGE:]:
        turns.append(Button(words("button-older"), tap_data("history", "page", page + 1)))
    return Screen(words("history"), [*rows, turns])


def step_screen(scene: Scene, public: Any, hands: Sequence[Any], step: int, last: int) -> Screen:
    """`public` is a bystander's view after that entry of the log, and `hands` is each seat's."""
    words = scene.words
    cards = (
        f"{name}: {scene.game.cards(view, words)}"
        for name, view in zip(scene.names, hands, strict=True)
    )
    text = paragraphs(
        lines(scene.heading, words("history-step", step=step, last=last)),
        scene.game.table(public, scene.names, words),
        lines(words("history-hands"), *cards),
    )

    def jumps(*targets: tuple[str, int]) -> list[Button]:
        within = ((label, max(0, min(last, to))) for label, to in targets)
        return [scene.button(label, "past", to) for label, to in within if to != step]

    rows = [
        jumps((words("button-step-back"), step - 1), (words("button-step-on"), step + 1)),
        jumps(("⏮", 0), (f"−{STRIDE}", step - STRIDE), (f"+{STRIDE}", step + STRIDE), ("⏭", last)),
        [
            scene.button(words("button-record"), "record"),
            Button(words("button-history"), tap_data("history", "page", 0)),
        ],
    ]
    return Screen(text, rows)


def _entry(result: Result, words: Words) -> Button:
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
    return Button(label, tap_data("past", result.table_id, 0))
