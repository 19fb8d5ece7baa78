"""How well the review judges: its calibration, its catch of blunders, its false alarms, its time.

python -m benchmarks.coach
python -m benchmarks.coach --only calibration --game pearls --scale 2

Games take turns over every size of table, with a new table's options. Times are processor time.

Calibration takes one move from each game among Normal players, and compares its stated chance with
the outcome, in ten bins. A planted blunder costs at least 15 points by the evaluator itself, on six
times as many guesses. So that measure shows that a review finds what a longer look finds, and
calibration shows how far to trust the longer look.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from tqdm import tqdm

from games.catalogue import GAMES
from games.kit.arena import Match, Outcome, play, wilson_interval
from games.kit.game import AnyGame, Level, defaults, move_entry
from games.kit.record import Record, last_position
from games.kit.review import Decision, Review, decisions, judge

BLUNDER = 0.15
BINS = 10


def played(game: AnyGame, first: str, seed: int) -> Iterator[Outcome]:
    """Endless games of `first`, in seat 0, against Normal players."""
    for number in count():
        players = game.players[number % len(game.players)]
        match = Match(game, [first, *["normal"] * (players - 1)], seed)
        yield play(match, number * players, time.process_time)


def choices(record: Record, seat: int | None = None) -> list[Decision]:
    return list(decisions(record, defaults(record.game.customs), seat))


def share(hits: int, of: int) -> str:
    low, high = wilson_interval(hits / of, of)
    return f"{hits} of {of}, {hits / of:.1%} ({low:.1%} to {high:.1%})"


def calibration(game: AnyGame, scale: float, seed: int) -> None:
    """One move of each game, so that the outcomes are independent."""
    rng, games = Random(seed), round(2000 * scale)
    bins: list[list[tuple[float, float]]] = [[] for _ in range(BINS)]
    for outcome in tqdm(islice(played(game, "normal", seed), games), total=games, disable=None):
        _, seat, view, move = rng.choice(choices(outcome.record))
        chance = game.evaluate(view, [move], rng).chance(move).value
        bins[min(int(chance * BINS), BINS - 1)].append((chance, outcome.wins[seat]))
    gaps, sizes = [], []
    for pairs in filter(None, bins):
        stated, won = map(statistics.fmean, zip(*pairs, strict=True))
        print(f"  stated {stated:6.1%}  won {won:6.1%}  in {len(pairs)} games")
        gaps.append(abs(stated - won) * 100)
        sizes.append(len(pairs))
    print(
        f"  {games} games: off by {statistics.fmean(gaps):.1f} points in the average bin, "
        f"and by {statistics.fmean(gaps, sizes):.1f} weighted by their games"
    )


def with_blunder(record: Record, rng: Random) -> tuple[Record, int, float] | None:
    """Seat 0 makes the mildest move that costs `BLUNDER` at some turn, and Normal plays on."""
    game, turns = record.game, choices(record, 0)
    for at, _, view, _ in rng.sample(turns, min(len(turns), 8)):
        rough = game.evaluate(view, view.legal, rng)
        best, *rest = rough.ranking()
        bad = [move for move in rest if rough.gap(best, move).value >= BLUNDER]
        if not bad:
            continue
        cost = game.evaluate(view, [best, bad[0]], rng, 6).gap(best, bad[0]).value
        if cost >= BLUNDER:
            return played_on(replace(record, log=record.log[:at]), bad[0], rng), at, cost
    return None


def played_on(record: Record, move: object, rng: Random) -> Record:
    game, state, log = record.game, last_position(record), list(record.log)
    entry = move_entry(game, state, move)
    while True:
        state, _ = game.apply(state, entry)
        log.append(entry)
        if game.is_over(state):
            return replace(record, log=log)
        if (seat := game.to_move(state)) is None:
            entry = game.deal(state, rng)
        else:
            view = game.view(state, seat, defaults(game.customs))
            entry = move_entry(game, state, game.choose(view, Level.NORMAL, rng))


def blunders(game: AnyGame, scale: float, seed: int) -> None:
    rng, games = Random(seed), round(60 * scale)
    planted = filter(None, (with_blunder(o.record, rng) for o in played(game, "normal", seed)))
    shown, called, costs, seconds = 0, 0, [], []
    for record, at, cost in tqdm(islice(planted, games), total=games, disable=None):
        began = time.process_time()
        review = Review([judge(game, decision) for decision in choices(record, 0)])
        seconds.append(time.process_time() - began)
        shown += any(mistake.at == at for mistake in review.costliest)
        called += any(move.at == at and move.is_mistake for move in review.moves)
        costs.append(cost)
    print(f"  shown: {share(shown, games)}; median cost {statistics.median(costs):.1%}")
    print(f"  called a mistake, shown or outranked by three costlier ones: {share(called, games)}")
    print(
        f"  a seat's review: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s"
    )


def false_alarms(game: AnyGame, scale: float, seed: int) -> None:
    moves = round(500 * scale)
    by_hard = (turn for o in played(game, "hard", seed) for turn in choices(o.record, 0))
    turns = tqdm(islice(by_hard, moves), total=moves, disable=None)
    mistakes = sum(judge(game, turn).is_mistake for turn in turns)
    print(f"  Hard's moves called mistakes: {share(mistakes, moves)}")


MEASURES = {"calibration": calibration, "blunders": blunders, "false-alarms": false_alarms}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=list(MEASURES))
    parser.add_argument("--game", choices=list(GAMES))
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name, measure in MEASURES.items():
        for game in GAMES.values():
            if args.only in (None, name) and args.game in (None, game.id):
                print(f"{game.id}, {name}", flush=True)
                measure(game, args.scale, args.seed)


if __name__ == "__main__":
    main()
