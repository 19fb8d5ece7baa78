"""The buttons that go through a game, step by step."""

from collections.abc import Callable

from bot.framework.screens.screen import Button
from locales.loader import Words

STRIDE = 10


def stepping_rows(
    button: Callable[[str, int], Button], step: int, last: int, words: Words
) -> list[list[Button]]:
    """`button` makes one with that label that leads to that step."""

    def jumps(*targets: tuple[str, int]) -> list[Button]:
        within = ((label, max(0, min(last, to))) for label, to in targets)
        return [button(label, to) for label, to in within if to != step]

    return [
        jumps((words("button-step-back"), step - 1), (words("button-step-on"), step + 1)),
        jumps(("⏮", 0), (f"−{STRIDE}", step - STRIDE), (f"+{STRIDE}", step + STRIDE), ("⏭", last)),
    ]
