"""What the opponents' moves in this deal say about the hands that they hold now."""

import numpy as np

from games.kit.arrays import Flags, Floats, Ints
from games.twelve_days.computer import network, weights
from games.twelve_days.computer.hard import packed
from games.twelve_days.computer.hard.judge import OVERHEAD, Judge, Turns, units_of
from games.twelve_days.computer.hard.packed import MOVES, PASSING, pack
from games.twelve_days.computer.turns import past_turns
from games.twelve_days.rules.plays import PASS
from games.twelve_days.rules.view import View

# Others rank moves only roughly as we do. One this far behind in merit is taken to be an eighth
# as likely as the best, and the odds fall slowly from there, so that no style is ruled out.
TOLERANCE = 2.5 * weights.SCALE


class Evidence:
    """Hands come in arrays with a column for each guess, and a row for each seat or more."""

    def __init__(self, view: View, judge: Judge) -> None:
        self._judge = judge
        past = [(turn, played) for turn, played in past_turns(view) if played.seat != view.seat]
        spent, facts = [0] * len(view.hand_sizes), []
        for turn, played in past:
            seat = played.seat
            spent[seat] += pack(played.cards)  # in the hand then, and not now
            lead, move = MOVES.index(turn.lead or PASS), MOVES.index(played.cards)
            facts.append(
                (seat, spent[seat], turn.sizes[seat], turn.position, turn.best, lead, move)
            )
        self._seat, self._spent, self._size, self._position, self._best, self._lead, self._move = (
            np.array(facts, np.int64).reshape(-1, 7).T.copy()
        )
        self._tables = units_of([network.table_row(turn) for turn, _ in past])
        self._forced = np.array([played.forced for _, played in past], np.bool_)
        self._choices = np.flatnonzero(~self._forced)
        self._passes = np.flatnonzero((self._move == PASSING) & view.quick_passes)

    def __bool__(self) -> bool:
        return len(self._seat) > 0

    def contradictions(self, hands: Ints) -> Ints:
        """Answers held at a forced pass, and free passes with no answer held."""
        found, passes = np.zeros_like(hands), self._passes
        then = hands[self._seat[passes]] + self._spent[passes, None]
        legal = packed.legal_sets(then.ravel(), self._lead[passes].repeat(hands.shape[1]))
        for at, answers in zip(
            passes, packed.plays_counted(legal).reshape(then.shape), strict=True
        ):
            found[self._seat[at]] += answers if self._forced[at] else answers == 0
        self._judge.work += OVERHEAD
        return found

    def likelihoods(self, hands: Ints, wanted: Flags) -> Floats:
        """The chance of a seat's very moves if it is left with a hand; 1 where not wanted."""
        found = np.ones(hands.shape)
        choices, guesses = np.nonzero(wanted[self._seat[self._choices]])
        if not len(choices):
            return found
        at = self._choices.take(choices)
        cells = self._seat.take(at) * hands.shape[1] + guesses
        then = hands.take(cells) + self._spent.take(at)
        turns, moves, merits, starts = self._judge.verdicts(
            Turns(
                packed.legal_sets(then, self._lead.take(at)),
                then,
                self._size.take(at),
                self._position.take(at),
                self._best.take(at),
                self._tables.take(at, axis=0),
            )
        )
        distance = TOLERANCE + np.maximum.reduceat(merits, starts).take(turns) - merits
        odds = 1 / (distance * distance * distance)
        chances = odds[moves == self._move.take(at).take(turns)] / np.bincount(turns, odds)
        np.multiply.at(found.ravel(), cells, chances)
        return found
