"""Guesses at the hidden hands that agree with everything a seat has seen.

One guess leads to the next by swapping a few hidden cards (the Metropolis method). A swap is
refused if it contradicts a pass, and tends to be refused if it makes a player's moves look odd:
whoever led a lone 9 hardly holds two more.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from games.protocol import Seat
from games.twelve_days.judgement import Judge
from games.twelve_days.packed import Packed, Shape, answer_starts, pack, unpack
from games.twelve_days.turns import Turn, past_turns, unseen_cards
from games.twelve_days.view import View

# Others rank moves only roughly as we do. One this far behind in merit is taken to be an eighth
# as likely as the best, and the odds fall slowly from there, so that no style is ruled out.
DOUBT = 6.0

LARGEST_SWAP = 3
FIRST_SWAPS, SWAPS = 40, 4  # for each opponent: before the first guess, and between two
REPAIRS = 5000
SETBACK = 0.02  # the chance that a repair accepts one more contradiction, to leave a dead end


class Evidence:
    """What one opponent's moves in this deal say about the hand they hold now."""

    def __init__(self, view: View, seat: Seat, judge: Judge) -> None:
        self._judge = judge
        self._moves: list[tuple[Turn, Packed, Packed]] = []
        self._passes: list[tuple[Shape, bool, Packed]] = []
        self._likelihoods: dict[Packed, float] = {}
        spent = 0  # the cards that were in the hand then and are not now
        for turn, played in past_turns(view):
            if played.seat == seat:
                spent += pack(played.cards)
                if not played.forced:
                    self._moves.append((turn, pack(played.cards), spent))
                if view.quick_passes and not played.cards:
                    self._passes.append((turn.lead, played.forced, spent))

    def contradictions(self, hand: Packed) -> int:
        """Answers held at a forced pass, and free passes with no answer held."""
        count = 0
        for lead, forced, spent in self._passes:
            answers = answer_starts(hand + spent, lead)
            count += answers.bit_count() if forced else not answers
        return count

    def likelihood(self, hand: Packed, floor: float = 0) -> float:
        """The chance of these very moves from a player who is left with this hand.

        It may be given as 0 if it is under the floor, which saves judging the earlier moves.
        """
        if hand in self._likelihoods:
            return self._likelihoods[hand]
        chance = 1.0
        for turn, cards, spent in self._moves:
            if chance < floor:
                return 0
            merits = self._judge.merits(hand + spent, turn)
            top = DOUBT + max(merits.values())
            total = sum([(top - merit) ** -3 for merit in merits.values()])
            chance *= (top - merits[cards]) ** -3 / total
        self._likelihoods[hand] = chance
        return chance


@dataclass(slots=True)
class Holder:
    """An opponent, or the cards not dealt."""

    evidence: Evidence
    start: int  # of its stretch of the hidden cards
    size: int
    hand: Packed

    def contradictions_added(self, change: int) -> int:
        count = self.evidence.contradictions
        return count(self.hand + change) - count(self.hand)

    def accepts(self, change: int, luck: float) -> bool:
        """Always if the changed hand is likelier, and else as often as it is likely."""
        floor = luck * self.evidence.likelihood(self.hand)
        return self.evidence.likelihood(self.hand + change, floor) > floor


class Guess:
    """The hidden cards, shared out."""

    def __init__(self, view: View, judge: Judge, rng: Random) -> None:
        self._random = rng.random
        self._cards = [pack([card]) for card in unpack(unseen_cards(view))]
        rng.shuffle(self._cards)
        sizes = {seat: size for seat, size in enumerate(view.hand_sizes) if seat != view.seat}
        self._dealt = sum(sizes.values())
        # The cards not dealt take a seat past the last, where no move was ever made.
        sizes[len(view.hand_sizes)] = len(self._cards) - self._dealt
        starts = accumulate(sizes.values(), initial=0)
        self.holders = {
            seat: Holder(Evidence(view, seat, judge), at, size, sum(self._cards[at : at + size]))
            for (seat, size), at in zip(sizes.items(), starts, strict=False)
        }
        self._holder_of = [holder for holder in self.holders.values() for _ in range(holder.size)]

    def repair(self) -> None:
        """Swap until no pass is contradicted, or give up: a poor guess beats a late move."""
        for _ in range(REPAIRS):
            if not any(h.evidence.contradictions(h.hand) for h in self.holders.values()):
                return
            self.swap(repairing=True)

    def swap(self, repairing: bool = False) -> None:
        random, cards = self._random, self._cards
        one = self._holder_of[int(random() * self._dealt)]
        place = int(random() * (len(cards) - one.size))
        other = self._holder_of[place if place < one.start else place + one.size]
        before, change = cards[:], 0
        for _ in range(1 if repairing else 1 + int(random() * LARGEST_SWAP)):
            here = one.start + int(random() * one.size)
            there = other.start + int(random() * other.size)
            change += cards[there] - cards[here]
            cards[here], cards[there] = cards[there], cards[here]

        worse = one.contradictions_added(change) + other.contradictions_added(-change)
        if repairing:
            accepted = random() < SETBACK**worse
        else:
            accepted = worse <= 0 and one.accepts(change, random())
            accepted = accepted and other.accepts(-change, random())
        if accepted:
            one.hand += change
            other.hand -= change
        else:
            self._cards = before


def worlds(view: View, judge: Judge, rng: Random) -> Iterator[list[Packed]]:
    """Every seat's hand, guessed afresh without end."""
    guess, own = Guess(view, judge, rng), pack(view.hand or ())
    guess.repair()
    seats = range(len(view.hand_sizes))
    swaps = FIRST_SWAPS
    while True:
        for _ in range(swaps * (len(seats) - 1)):
            guess.swap()
            judge.work += 1
        yield [own if seat == view.seat else guess.holders[seat].hand for seat in seats]
        swaps = SWAPS
