"""Every reason is checked against the two positions that the rules give."""

from functools import cache
from itertools import combinations

import pytest

from games.twelve_days.rules.events import Played, TrickWon, winning
from games.twelve_days.rules.plays import DECK, PASS, legal_plays, without
from tests.games.reasons import check_reasons
from tests.games.twelve_days.positions import GAME, mover_view, one_deal, position


@cache
def plays_needed(hand):
    plays = [play for play in legal_plays(hand, None) if play[-1] == hand[-1]]
    return min((1 + plays_needed(without(hand, play)) for play in plays), default=0)


def claims(state, move, other_move, count, other, card=None, low=None, high=None):
    seat, players = state.turn, len(state.hands)
    made = {each: GAME.play(state, each) for each in (move, other_move)}
    rest = {each: after.hands[seat] for each, (after, _) in made.items()}
    later = [state.hands[(seat + n) % players] for n in range(1, players - len(state.trick))]

    def on_top(m):
        return bool(m) and winning([*state.trick, Played(seat, m)]).seat == seat

    def unbeatable(m):
        """Whatever the hidden cards are."""
        played = [c for event in state.history if isinstance(event, Played) for c in event.cards]
        hidden = [c for c in without(DECK, [*played, *state.hands[seat]]) if m and c <= m[0] + 1]
        hands = set(combinations(hidden, min(2, len(hidden), max(map(len, later)))))
        return on_top(m) and all(legal_plays(cards, m) == (PASS,) for cards in hands)

    def fewer(measure, given=True):
        """Both numbers are as stated, too."""
        return lambda m: given and measure(m) == count < other == measure(other_move)

    def unbroken(group):
        """A group that is played whole has been used, and not broken."""
        return lambda m: not without(group, rest[m]) or not without(group, m)

    def protects_gift(m):
        return state.gifts[seat] and len(rest[m]) < max(map(len, made[m][0].hands))

    def shuts_out(m):
        lead = made[m][0].lead
        return 1 in map(len, later) and all(legal_plays((c,), lead) == (PASS,) for c in set(DECK))

    return {
        "goes-out": lambda m: made[m][0].gifts[seat] > state.gifts[seat],
        "wins-trick": lambda m: TrickWon(seat, m) in made[m][1],
        "unbeatable": unbeatable,
        "claims-trick": on_top,
        "stronger": lambda m: on_top(m) and m[0] == count < other == other_move[0],
        "shuts-out": shuts_out,
        "protects-gift": protects_gift,
        "keeps-set": lambda m: low == high and unbroken((low,) * max(2, rest[move].count(low)))(m),
        "keeps-straight": lambda m: low < high and unbroken(tuple(range(low, high + 1)))(m),
        "fewer-plays": fewer(lambda m: plays_needed(rest[m])),
        "keeps-strong": lambda m: min(rest[m]) == card,
        "sheds-weaker": lambda m: min(m) > max(other_move),
    }


def test_every_reason_holds_for_the_better_move_and_not_for_the_other():
    states = (s for seed in range(120) for s in one_deal(GAME.players[seed % 6], seed))
    check_reasons(GAME, states, claims)


@pytest.mark.parametrize(
    ("hand", "played", "name"),
    [
        ((6, 7, 10, 12), (6, 7), None),  # the straight is played whole, so nothing is broken
        ((5, 6, 7, 8, 12), (6, 7), "keeps-straight"),
        ((1, 2, 9, 12), (1, 2), "keeps-strong"),
    ],
)
def test_what_a_pass_keeps(hand, played, name):
    state = position([(8, 9, 11, 11, 12), hand, (3, 4, 10, 12, 12)], (8, 9))
    reason = GAME.contrast(mover_view(state), PASS, played)
    assert (reason and reason.name) == name
