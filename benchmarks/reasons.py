"""What each of the coach's reasons is worth, and how often a better move gets one.

    python -m benchmarks.reasons
    python -m benchmarks.reasons --game pearls --read 50 --language ru

Evaluates a few moves in each seeded position, and fits the gaps between their chances to the
differences between their merits. A game's `contrasts.py` takes its weights from that fit.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import count, islice, permutations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from bot.wording.verdicts import difference
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.advice import NOTICEABLE, SURE
from games.kit.arena import Match, play
from games.kit.chat.text import plain
from games.kit.game import AnyGame, Level
from games.kit.review import decisions
from locales.loader import Locales, Words

TURNS_A_GAME = 8


class Pair(NamedTuple):
    view: Any
    move: Any
    other: Any
    gap: float
    clear: bool  # `move` is better, as a hint would have it


def turns(game: AnyGame, rng: Random) -> Iterator[Any]:
    for number in count():
        players = game.players[number % len(game.players)]
        levels = [rng.choice(["easy", "normal"]) for _ in range(players)]
        record = play(Match(game, levels, rng.getrandbits(32)), 0, lambda: 0).record
        for turn in rng.sample(list(decisions(record, {})), TURNS_A_GAME):
            yield turn.view


def evaluated(game: AnyGame, positions: int, rng: Random) -> Iterator[Pair]:
    for view in tqdm(islice(turns(game, rng), positions), total=positions, disable=None):
        likely = [*game.candidates(view)[:3], game.choose(view, Level.EASY, rng)]
        moves = list(dict.fromkeys([*likely, rng.choice(view.legal)]))
        evaluation = game.evaluate(view, moves, rng)
        for move, other in permutations(moves, 2):
            gap = evaluation.gap(move, other)
            yield Pair(view, move, other, gap.value, gap.value >= max(NOTICEABLE, SURE * gap.error))


def report(game: AnyGame, pairs: Sequence[Pair]) -> None:
    merits = import_module(f"games.{game.folder.name}.computer.contrasts").merits
    weights: dict[str, float] = {}

    def leads(view: Any, move: Any, other: Any) -> dict[str, int]:
        found = {}
        for merit in merits(view, move, other):
            weights[merit.name] = abs(merit.weight)
            if merit.lead(move, other) > 0:
                found[merit.name] = merit.lead(move, other)
        return found

    rows = [(leads(p.view, p.move, p.other), leads(p.view, p.other, p.move)) for p in pairs]
    gaps = [[pro.get(name, 0) - con.get(name, 0) for name in weights] for pro, con in rows]
    fitted = np.linalg.lstsq(np.array(gaps), np.array([100 * p.gap for p in pairs]), rcond=None)[0]

    clear = [pair for pair in pairs if pair.clear]
    reasons = (game.contrast(pair.view, pair.move, pair.other) for pair in clear)
    given = Counter(reason.name if reason else "none" for reason in reasons)
    print(f"{game.id}: {len(clear)} pairs with a better move, {given['none']} without a reason")
    print(f"  {'merit':<16}{'weight':>8}{'fitted':>8}{'given':>8}")
    for (name, weight), fit in zip(weights.items(), fitted, strict=True):
        print(f"  {name:<16}{weight:>8.1f}{fit:>8.1f}{given[name]:>8}")


def read(game: AnyGame, pairs: Sequence[Pair], words: Words) -> None:
    screens = SCREENS[game.id]
    for view, move, other, gap, _ in pairs:
        better, worse = (screens.move_label(view, each, words) for each in (move, other))
        why = difference(game, view, move, other, words)
        print(plain(f"{screens.cards(view, words)} | {better} > {worse} ({gap:.0%}) | {why}"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=list(GAMES))
    parser.add_argument("--positions", type=int, default=600)
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print N reasons")
    parser.add_argument("--language", default="en")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for game in GAMES.values():
        if game.reviewable and args.game in (None, game.id):
            rng = Random(args.seed)
            pairs = list(evaluated(game, args.positions, rng))
            report(game, pairs)
            clear = [pair for pair in pairs if pair.clear]
            read(game, rng.sample(clear, min(len(clear), args.read)), Locales()[args.language])


if __name__ == "__main__":
    main()
