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
from numpy.typing import NDArray

from games.twelve_days.rules.plays import DECK, NUMBERS, PASS, Kind, hand_size, kind_of, legal_plays

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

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
LEARNING_RATE, CURIOSITY, DECAY = 0.02, 0.03, 0.02

MOVES = (*legal_plays(DECK, None), PASS)
COUNTS = np.array([[move.count(number) for number in NUMBERS] for move in MOVES], np.int8)
LENGTH = COUNTS.sum(1)
LOWEST = np.array([move[0] if move else 13 for move in MOVES])
KIND = np.array([list(Kind).index(kind_of(move) or Kind.SINGLE) for move in MOVES])
# By lead, with the pass standing for none.
ALLOWED = np.array(
    [[move in legal for move in MOVES] for legal in (legal_plays(DECK, m or None) for m in MOVES)]
)
# Five bits a number, the top one set: it survives a subtraction only if the cards are held.
PLACES = 32 ** np.arange(12)
GUARDS = 16 * PLACES.sum()
PACKED = COUNTS @ PLACES


@dataclass
class Lesson:
    """One turn in every game, with a row for each legal move."""

    features: Ints
    active: NDArray[np.bool_]
    game: Ints
    seat: Ints
    surprise: Floats  # how the chosen move's log-chance changes with this move's merit
    spread: Floats  # and how the entropy does


class Games:
    """Many deals, played in step."""

    def __init__(self, players: int, rng: np.random.Generator) -> None:
        size, count = hand_size(players), DEALS * REPLAYS
        decks = rng.permuted(np.tile(DECK, (DEALS, 1)), axis=1)
        cards = decks[:, : players * size].reshape(DEALS, players, size, 1)
        self.players = players
        self.hands = (cards == np.array(NUMBERS)).sum(2, dtype=np.int8).repeat(REPLAYS, 0)
        self.gifts = (rng.random((DEALS, players)) < GIFT_CHANCE).repeat(REPLAYS, 0)
        self.sizes = np.full((count, players), size)
        self.live = np.arange(count)
        self.position = 0
        self.seat = np.zeros(count, int)
        self.winner = np.zeros(count, int)
        self.lead = np.full(count, MOVES.index(PASS))
        self.best = np.full(count, 12)

    def legal(self) -> tuple[Ints, ...]:
        """Pairs of an index into `live` and a move."""
        hands = self.hands[self.live, self.seat[self.live]] @ PLACES + GUARDS
        held = (hands[:, None] - PACKED) & GUARDS == GUARDS
        return np.nonzero(held & ALLOWED[self.lead[self.live]])

    def features(self, game: Ints, move: Ints) -> Ints:
        """The rows of weights that describe each move."""
        players, position = self.players, self.position
        seat, winner = self.seat[game], self.winner[game]
        rest = np.minimum(self.hands[game, seat] - COUNTS[move], 3)
        others = self.sizes[game, (seat + np.arange(1, players)[:, None]) % players]
        stage = 0 if position == 0 else 1 if position == players - 2 else 2
        stance = 1 if position == players - 1 else 1 + 36 * stage + 12 * KIND[move] + LOWEST[move]
        rows = {
            "NEIGHBOURS": 16 * np.arange(11) + rest[:, :-1] + 4 * rest[:, 1:],
            "SIZE": self.sizes[game, seat] - LENGTH[move],
            "STANCE": stance * (LOWEST[move] <= self.best[game]),
            "POSITION": np.full(len(game), 8 * (players - 3) + position),
            "NEXT_SIZE": others[0],
            "FEWEST": others.min(0),
            "MOST": others.max(0),
            "WINNER": (seat - winner) % players,
            "WINNER_SIZE": self.sizes[game, winner] * (position > 0),
            "GIFT": self.gifts[game, seat],
        }
        return np.column_stack([START[table] + row for table, row in rows.items()])

    def play(self, move: Ints) -> None:
        live, seat = self.live, self.seat[self.live]
        self.hands[live, seat] -= COUNTS[move]
        self.sizes[live, seat] -= LENGTH[move]
        on_top = LOWEST[move] <= self.best[live]
        self.winner[live[on_top]] = seat[on_top]
        self.best[live[on_top]] = LOWEST[move[on_top]]
        if self.position == 0:
            self.lead[live] = move
        self.live = live[self.sizes[live, seat] > 0]
        self.position = (self.position + 1) % self.players
        self.seat = (self.seat + 1) % self.players
        if self.position == 0:
            self.seat, self.lead[:], self.best[:] = self.winner.copy(), MOVES.index(PASS), 12

    def advantages(self) -> Floats:
        """How much better each seat did than in the average replay of its deal."""
        caught = self.sizes == self.sizes.max(1, keepdims=True)
        rewards = (self.sizes == 0) - LOST_GIFT * (caught & self.gifts)
        rewards = rewards.reshape(DEALS, REPLAYS, self.players)
        return (rewards - rewards.mean(1, keepdims=True)).reshape(-1, self.players)


def one_hot(features: Ints) -> Floats:
    matrix = np.zeros((len(features), ROWS), np.float32)
    np.put_along_axis(matrix, features, 1, axis=1)
    return matrix


def take_turn(games: Games, weights: Floats, rng: np.random.Generator) -> Lesson:
    turn, move = games.legal()
    game = games.live[turn]
    seat = games.seat[game]
    choices = np.bincount(turn)
    first = choices.cumsum() - choices

    features = games.features(game, move)
    units = np.maximum(one_hot(features) @ weights, 0)
    merit = units @ SIGNS + 1000 * (games.sizes[game, seat] == LENGTH[move])
    merit -= np.maximum.reduceat(merit, first)[turn]
    log_chance = merit - np.log(np.add.reduceat(np.exp(merit), first))[turn]
    chance = np.exp(log_chance)
    drawn = np.searchsorted(chance.cumsum(), np.arange(len(first)) + rng.random(len(first)))
    drawn = np.clip(drawn, first, first + choices - 1)
    games.play(move[drawn])

    surprise = -chance
    surprise[drawn] += 1
    spread = -chance * (log_chance - np.add.reduceat(chance * log_chance, first)[turn])
    telling = np.abs(surprise) > 0.004  # the rest would cost time and teach next to nothing
    return Lesson(*(part[telling] for part in (features, units > 0, game, seat, surprise, spread)))


def gradient(weights: Floats, players: int, curiosity: float, rng: np.random.Generator) -> Floats:
    games, lessons = Games(players, rng), []
    while len(games.live):
        lessons.append(take_turn(games, weights, rng))
    advantages, total = games.advantages(), np.zeros_like(weights)
    for lesson in lessons:
        push = advantages[lesson.game, lesson.seat] * lesson.surprise + curiosity * lesson.spread
        total += one_hot(lesson.features).T @ (lesson.active * SIGNS * push[:, None].astype("f"))
    return total


def fit(steps: int, rng: np.random.Generator) -> Floats:
    """Adam, with a step that shrinks to almost nothing."""
    weights = rng.normal(0, 0.05, (ROWS, UNITS)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step, players in zip(range(steps), cycle(TABLE_SIZES)):
        ahead = 1 - step / steps
        slope = gradient(weights, players, CURIOSITY * (0.3 + 0.7 * ahead), rng)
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
