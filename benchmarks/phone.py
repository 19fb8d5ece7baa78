"""Whether a turn fits a phone, from the top of its picture to its last button.

    python -m benchmarks.phone [--games N] [--screenshots FOLDER]

Plays seeded games in the playground, in Chromium at 390×844, at each game's smallest and largest
table and in both languages. The player is new, so every tip of a first game counts too, and taps
buttons at random. Exits with 1 if fewer than 95% of any line's turns fit in 700 px.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from games.catalogue import GAMES
from tests.support.browser import Messenger, chromium_tab, running_playground
from tests.support.visitors import Visitor, real_bot

PHONE = {"width": 390, "height": 844}
IN_VIEW, SHARE = 700, 0.95
MOVES = '[data-callback^="m:"]'
TURN = """() => {
  const parcel = [...document.querySelectorAll('#dm .parcel:has([data-callback^="m:"])')].at(-1);
  const height = () => parcel.getBoundingClientRect().height;
  return parcel.querySelector("img")?.decode().then(height) ?? height();
}"""


def heights(page: Any, game: str, players: int, language: str, seed: int) -> Iterator[float]:
    rng = Random(seed)
    with running_playground(real_bot(seed), language=language) as site:
        visitor = Visitor(Messenger(page, site), language)
        visitor.open_a_table(game)
        visitor.join()
        visitor.add_computers(players - 1, "normal")
        visitor.press("button-begin")
        chat = visitor.messenger.chat("dm")
        while visitor.next_move():
            yield page.evaluate(TURN)
            visitor.move(rng.randrange(chat.locator(MOVES).count()))
        page.goto("about:blank")


def main() -> int:
    parser = argparse.ArgumentParser(description="The height of a turn on a phone.")
    parser.add_argument("--games", type=int, default=2, help="games a line (default 2)")
    parser.add_argument("--screenshots", type=Path, help="a folder for a picture of each turn")
    arguments = parser.parse_args()
    if arguments.screenshots:
        arguments.screenshots.mkdir(parents=True, exist_ok=True)
    print(f"{'':<30}{'turns':>7}{'fit':>8}{'median px':>11}{'tallest':>9}")
    lines = [
        (game.id, game.players[size], language)
        for game in GAMES.values()
        for size in (0, -1)
        for language in ("en", "ru")
    ]
    all_fit = True
    with chromium_tab(viewport=PHONE) as page:
        for game, players, language in lines:
            turns, numbers = [], count(1)
            for seed in range(max(1, arguments.games)):
                for height in heights(page, game, players, language, seed):
                    turns.append(height)
                    if arguments.screenshots:
                        name = f"{game}-{players}-{language}-{next(numbers):03}.png"
                        page.screenshot(path=arguments.screenshots / name)
            share = sum(height <= IN_VIEW for height in turns) / len(turns)
            all_fit &= share >= SHARE
            print(
                f"{f'{game}, {players} players, {language}':<30}{len(turns):>7}{share:>8.1%}"
                f"{statistics.median(turns):>11.0f}{max(turns):>9.0f}",
                flush=True,
            )
    return 0 if all_fit else 1


if __name__ == "__main__":
    sys.exit(main())
