"""Fits games/twelve_days/computer/weights.py by self-play, from nothing.

    make weights-twelve-days

Every seat draws its moves from the network of computer/network.py. Each deal is replayed several
times, and the weights move towards the choices of the replays that went better for their seat than
the others did (a policy gradient), so the luck of the deal cancels out.

It takes about five minutes on one core. Rounding differs between processors, so another machine may
fit other weights.
"""

import argparse
from dataclasses import dataclass
from itertools import accumulate, cycle
from pathlib import Path

import numpy as np

from games.kit.arrays import Flags, Floats, Ints
from games.twelve_days.computer import network
from games.twelve_days.computer.hard.judge import stance_rows
from games.twelve_days.computer.hard.packed import CARDS, LENGTH, LOWEST, legal_sets, listed
from games.twelve_days.computer.hard.playouts import Deals, fresh_deals

WEIGHTS = Path(__file__).parent / "computer" / "weights.py"
UNITS = 47  # a row of them fits on a line
SCALE = 32  # weights are stored as signed bytes, in 32nds
TABLES = {  # each with its number of rows; network.py says what they mean
    "NEIGHBOURS": 11 * 16,
    "SIZE": 13,
    "STANCE": 2 + 3 * 36,
    "POSITION": 6 * 8,
    "NEXT_SIZE": 13,
    "FEWEST": 13,
    "MOST": 13,
    "WINNER": 8,
    "WINNER_SIZE": 13,
    "GIFT": 2,
}
START = dict(zip(TABLES, accumulate(TABLES.values(), initial=0), strict=False))
ROWS = sum(TABLES.values())
SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)

TABLE_SIZES = (4, 3, 5, 4, 6, 3, 4, 7, 4, 3, 5, 8)  # small tables are the common ones
DEALS, REPLAYS = 48, 8
GIFT_CHANCE, LOST_GIFT = 0.4, 0.7
LEARNING_RATE, ENTROPY_BONUS, DECAY = 0.02, 0.03, 0.02


@dataclass
class Example:
    """One turn in every game, with a row for each legal move."""

    features: Ints
    active: Flags
    game: Ints
    seat: Ints
    chance_slope: Floats  # how the chosen move's log-chance changes with this move's merit
    entropy_slope: Floats  # and how the entropy does


def features_of(deals: Deals, column: Ints, move: Ints, has_gift: Flags) -> Ints:
    """The rows of weights that describe each move, in the order of `TABLES`."""
    players, position = deals.players, deals.position
    rest = deals.hands[position, column] - CARDS[move]
    held = np.minimum(rest[:, None] >> 4 * np.arange(12) & 15, network.MANY)
    rows = (
        16 * np.arange(11) + held[:, :-1] + 4 * held[:, 1:],
        deals.sizes[position, column] - LENGTH[move],
        stance_rows(players)[position, move] * (LOWEST[move] <= deals.best[column]),
        np.full(len(move), network.position_row(position, players)),
        *deals.table_facts(column),
        has_gift,
    )
    return np.column_stack([start + row for start, row in zip(START.values(), rows, strict=True)])


def advantages_of(deals: Deals, gifts: Flags) -> Floats:
    """How much better each seat did than in the average replay of its deal."""
    seats, (out, caught) = np.arange(deals.players), deals.endings
    rewards = (out[:, None] == seats) - LOST_GIFT * (caught[:, None] >> seats & gifts)
    rewards = rewards.reshape(DEALS, REPLAYS, -1)
    advantages: Floats = rewards - rewards.mean(1, keepdims=True)
    return advantages.reshape(gifts.shape)


def one_hot(features: Ints) -> Floats:
    matrix = np.zeros((len(features), ROWS), np.float32)
    np.put_along_axis(matrix, features, 1, axis=1)
    return matrix


def take_turn(deals: Deals, gifts: Flags, weights: Floats, rng: np.random.Generator) -> Example:
    turn, move = listed(legal_sets(deals.hands[deals.position], deals.lead))
    game = deals.live[turn]
    seat = (deals.leader[turn] + deals.position) % deals.players
    choices = np.bincount(turn)
    first = choices.cumsum() - choices

    features = features_of(deals, turn, move, gifts[game, seat])
    units = np.maximum(one_hot(features) @ weights, 0)
    merit = units @ SIGNS + 1000 * (deals.sizes[deals.position, turn] == LENGTH[move])
    merit -= np.maximum.reduceat(merit, first)[turn]
    log_chance = merit - np.log(np.add.reduceat(np.exp(merit), first))[turn]
    chance = np.exp(log_chance)
    drawn = np.searchsorted(chance.cumsum(), np.arange(len(first)) + rng.random(len(first)))
    drawn = np.clip(drawn, first, first + choices - 1)
    deals.play(move[drawn])

    chance_slope = -chance
    chance_slope[drawn] += 1
    entropy_slope = -chance * (log_chance - np.add.reduceat(chance * log_chance, first)[turn])
    useful = np.abs(chance_slope) > 0.004  # the rest would cost time and teach next to nothing
    parts = features, units > 0, game, seat, chance_slope, entropy_slope
    return Example(*(part[useful] for part in parts))


def gradient(weights: Floats, players: int, bonus: float, rng: np.random.Generator) -> Floats:
    turn, worlds = fresh_deals(players, DEALS, rng)
    gifts = (rng.random((DEALS, players)) < GIFT_CHANCE).repeat(REPLAYS, axis=0)
    deals, examples = Deals(turn, worlds.repeat(REPLAYS, axis=1)), []
    while len(deals.live):
        examples.append(take_turn(deals, gifts, weights, rng))
    advantages, total = advantages_of(deals, gifts), np.zeros_like(weights)
    for example in examples:
        push = advantages[example.game, example.seat] * example.chance_slope
        push += bonus * example.entropy_slope
        total += one_hot(example.features).T @ (example.active * SIGNS * push[:, None].astype("f"))
    return total


def fit(steps: int, rng: np.random.Generator) -> Floats:
    """Adam, with a step that shrinks to almost nothing."""
    weights = rng.normal(0, 0.05, (ROWS, UNITS)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step, players in zip(range(steps), cycle(TABLE_SIZES)):
        ahead = 1 - step / steps
        slope = gradient(weights, players, ENTROPY_BONUS * (0.3 + 0.7 * ahead), rng)
        mean += 0.1 * (slope - mean)
        square += 0.005 * (slope**2 - square)
        size = np.sqrt(square / (1 - 0.995 ** (step + 1))) + 0.05
        weights += LEARNING_RATE * (ahead + 0.02) * (mean / size - DECAY * weights)
        weights = weights.clip(-127 / SCALE, 127 / SCALE)
        print(f"step {step + 1} of {steps}", end="\r", flush=True)
    return weights


def source(weights: Floats) -> str:
    rows = [row.tobytes().hex() for row in np.rint(weights * SCALE).astype(np.int8)]
    lines = [
        '"""Written by games/twelve_days/fit.py. A row is one signed byte a unit, in hex."""',
        f"\nUNITS = {UNITS}\nSCALE = {SCALE}",
    ]
    for table, count in TABLES.items():
        lines += [f'\n{table} = """', *rows[START[table] : START[table] + count], '"""']
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of 12 Days by self-play.")
    parser.add_argument("--steps", type=int, default=3600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    weights = fit(arguments.steps, np.random.default_rng(arguments.seed))
    arguments.output.write_text(source(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
