from itertools import combinations

import pytest

from games.kit.game import Reason
from games.twelve_days import rules
from games.twelve_days.computer.hints import explain
from games.twelve_days.rules.events import Played, TrickWon, winning
from games.twelve_days.rules.plays import DECK, PASS, legal_plays, without
from locales.loader import Locales
from tests.games.twelve_days.positions import GAME, mover_view, one_deal, position


class Claims:
    """What each reason says, checked by making the move in the real game."""

    def __init__(self, state, move):
        self.before, self.move, self.seat = state, move, state.turn
        self.after, self.events = rules.play(state, move)
        self.hand, self.rest = state.hands[self.seat], self.after.hands[self.seat]
        self.answers = [play for play in rules.legal(state) if play]
        played = {event.seat for event in state.trick} | {self.seat}
        self.to_come = [hand for seat, hand in enumerate(state.hands) if seat not in played]

    def goes_out(self):
        return not self.rest and self.after.gifts[self.seat] > self.before.gifts[self.seat]

    def wins_trick(self):
        return TrickWon(self.seat, self.move) in self.events and self.after.to_move == self.seat

    def fights_for_lead(self):
        return winning((*self.before.trick, self.events[0])).seat == self.seat

    def unbeatable(self):
        """Whatever the hidden cards are."""
        played = [c for e in self.before.history if isinstance(e, Played) for c in e.cards]
        hidden = without(DECK, [*played, *self.hand])
        size = min(2, max(map(len, self.to_come), default=0))
        return self.fights_for_lead() and all(
            legal_plays(cards, self.move) == (PASS,) for cards in set(combinations(hidden, size))
        )

    def wins_then_one_play(self):
        return self.unbeatable() and self.one_play_left(len(self.rest))

    def one_play_left(self, count):
        return len(self.rest) == count and self.rest in legal_plays(self.rest, None)

    def shuts_out(self):
        lead = self.after.lead
        stuck = [hand for hand in self.to_come if legal_plays(hand, lead) == (PASS,)]
        return lead == self.move and 1 in map(len, stuck)

    def protects_gift(self):
        before, after = (max(map(len, state.hands)) for state in (self.before, self.after))
        return self.before.gifts[self.seat] and len(self.hand) == before and len(self.rest) < after

    def sheds(self, count):
        return len(self.hand) - len(self.rest) == count > 0

    def sheds_loner(self):
        return len(self.move) == 1 and all(abs(card - self.move[0]) > 1 for card in self.rest)

    def keeps_strong(self, card):
        return card == min(self.rest) < min(self.move)

    def no_answer(self):
        return not self.answers

    def keeps_set(self, card):
        return self.rest.count(card) > 1 and all(card in answer for answer in self.answers)

    def keeps_straight(self, low, high):
        straight = set(range(low, high + 1))
        broken = (not straight <= set(without(self.hand, answer)) for answer in self.answers)
        return low < high and straight <= set(self.rest) and all(broken)

    def saves(self, card):
        return card in self.rest and any(card in answer for answer in self.answers)


@pytest.fixture(scope="module")
def explained():
    states = [s for players in GAME.players for seed in (1, 2) for s in one_deal(players, seed)]
    return [(s, move, explain(mover_view(s), move)) for s in states for move in rules.legal(s)]


def test_every_reason_is_true(explained):
    for state, move, reason in explained:
        claim = getattr(Claims(state, move), reason.name.replace("-", "_"))
        assert claim(**reason.facts), (state, move, reason)


def test_every_kind_of_reason_is_met(explained):
    met = {reason.name.replace("-", "_") for _, _, reason in explained}
    assert met == {name for name in vars(Claims) if not name.startswith("_")}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_reason_has_short_plain_words(explained, language):
    words = Locales()[language]
    for _, _, reason in explained:
        text = words("twelve-days-reason-" + reason.name, **reason.facts)
        assert 0 < len(text) < 90
        assert not set(text) & set("<>&{}\n")


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ((1, 5, 9), (1,), Reason("unbeatable")),
        ((2, 2, 9, 10), (2, 2), Reason("wins-then-one-play")),
        ((2, 7, 9, 9, 9, 9), (9, 9, 9, 9), Reason("sheds", {"count": 4})),
        ((2, 7, 11, 12), (11, 12), Reason("keeps-strong", {"card": 2})),
        ((3, 7, 12), (12,), Reason("sheds-loner")),
    ],
)
def test_reasons_for_a_lead(hand, move, reason):
    assert explain(mover_view(position([hand, (6, 8, 10), (6, 8, 11)])), move) == reason


def test_passing_keeps_the_longest_straight_whole():
    state = position([(8, 12), (5, 6, 7, 8, 9, 12), (6, 11)], (8,))
    assert explain(mover_view(state), PASS) == Reason("keeps-straight", {"low": 5, "high": 9})


def test_an_equal_card_still_unseen_can_beat_a_play():
    state = position([(1, 2, 7, 12), (8, 10), (8, 11)])
    assert explain(mover_view(state), (2,)) == Reason("fights-for-lead")
