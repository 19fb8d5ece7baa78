"""Plays imagined games to their end, all in step, with Normal in every seat."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from games.kit.arrays import Floats
from games.pearls.computer import TIE_BREAK
from games.pearls.computer.hard.judge import Judge
from games.pearls.computer.hard.positions import VALUE, Positions, Steps, stacked
from games.pearls.computer.hard.worlds import Worlds
from games.pearls.rules.moves import Move
from games.pearls.rules.view import View


class Trial(NamedTuple):
    """Each of these moves, in each of these worlds."""

    view: View
    moves: Sequence[Move]
    worlds: Worlds


def play_out(judge: Judge, trials: Sequence[Trial]) -> Floats:
    """The final scores.

    There is a row for each seat from the mover on, and a column for each playout: by trial, then
    move, then world. All the trials have as many players.
    """
    starts, firsts, stacks, bottom = [], [], [], 0
    for view, moves, worlds in trials:
        starts += [Positions.of(view, worlds, bottom)] * len(moves)
        firsts.append([part.repeat(len(worlds.piles)) for part in Steps.of(view, moves)])
        stacks.append(stacked(worlds.piles))
        bottom += len(stacks[-1])
    games = Positions(*(np.concatenate(parts, axis=-1) for parts in zip(*starts, strict=True)))
    steps = Steps(*map(np.concatenate, zip(*firsts, strict=True)))
    piles, players = np.concatenate(stacks), len(games.hands)

    scores, live = np.empty(games.scores.shape), np.arange(len(games.left))
    for turn in count(1):
        games.play((turn - 1) % players, steps, piles)
        over = games.last_turns == 0
        if over.any():
            ended = games.only(np.flatnonzero(over))
            scores[:, live[over]] = ended.scores - (ended.hands * (VALUE - TIE_BREAK)).sum(axis=1)
            games, live = games.only(np.flatnonzero(~over)), live[~over]
            if not len(live):
                break
        steps = judge.options(games, turn % players).best()
    return scores
