"""The rules of 12 Days of Christmas."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.kit.entries import IllegalEntry, MalformedEntry
from games.kit.game import move_entry, winners
from games.twelve_days.game import TwelveDays
from games.twelve_days.rules.events import TrickWon, WentOut
from games.twelve_days.rules.plays import DECK, PASS

GAME = TwelveDays()


def cards(text):
    return PASS if text == "pass" else tuple(map(int, text.replace("-", " ").split()))


def position(hands, **rest):
    """Seat 0 leads. A bar parts one hand from the next."""
    held = tuple(map(cards, hands.split("|")))
    return replace(GAME.start(len(held), 0, {}), hands=held, deals=1, deal_due=False, **rest)


def after(state, plays):
    for text in plays.split():
        state, _ = GAME.apply(state, move_entry(GAME, state, cards(text)))
    return state


def legal(state):
    return {"-".join(map(str, play)) or "pass" for play in GAME.legal(state)}


def test_the_deck_has_one_1_two_2s_and_so_on():
    assert Counter(DECK) == {number: number for number in range(1, 13)}


@pytest.mark.parametrize(("players", "size"), [(3, 12), (4, 12), (5, 12), (6, 12), (7, 11), (8, 9)])
def test_the_size_of_a_hand(players, size):
    start = GAME.start(players, 2, {})
    state, _ = GAME.apply(start, GAME.deal(start, Random(1)))
    assert list(map(len, state.hands)) == [size] * players
    assert GAME.to_move(state) == 2


def test_each_deal_is_shuffled_afresh():
    start, rng = GAME.start(3, 0, {}), Random(1)
    assert GAME.deal(start, rng) != GAME.deal(start, rng)


def test_the_short_game_is_the_default():
    assert GAME.start(3, 0, {}).supply == 6
    assert GAME.start(3, 0, {"gifts": 12}).supply == 12


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([[12] * 12, [1] + [11] * 11, [1, 9] + [10] * 10], "2 cards numbered 1, the deck 1"),
        ([[12] * 12, [11] * 11, [9, 9] + [10] * 10], "seat 1 is dealt 11 cards instead of 12"),
        ([[12] * 12, [1] + [11] * 11], "2 hands for 3 players"),
    ],
)
def test_a_deal_that_the_deck_cannot_give_is_refused(hands, cause):
    with pytest.raises(IllegalEntry, match=cause):
        GAME.apply(GAME.start(3, 0, {}), {"deal": {"hands": hands}})


def test_a_lead_is_a_single_a_set_or_a_straight_and_12_does_not_join_1():
    state = position("1 7 8 8 8 9 12 | 5 | 6")
    assert legal(state) == {"1", "7", "8", "9", "12", "8-8", "8-8-8", "7-8", "8-9", "7-8-9"}


@pytest.mark.parametrize("lead", ["8-8-8-8", "2-3-4-5-6", "10", "4-2-3"])
def test_leads_in_any_order(lead):
    assert after(position("2 3 4 5 6 8 8 8 8 10 | 5 | 6"), lead).lead == tuple(sorted(cards(lead)))


@pytest.mark.parametrize(
    ("lead", "answers"),
    [
        ("9", {"3", "4", "5", "9", "pass"}),
        ("9-9-9", {"4-4", "4-4-4", "9-9", "pass"}),
        ("3-4", {"3-4", "3-4-5", "pass"}),
        ("9-10", {"3-4", "4-5", "3-4-5", "9-10", "pass"}),
        ("2", {"pass"}),
    ],
)
def test_an_answer_is_of_the_same_kind_of_any_length_and_starts_no_higher(lead, answers):
    assert legal(after(position("2 3 4 9 9 9 10 | 3 4 4 4 5 9 9 10 10 | 6"), lead)) == answers


def test_an_answer_is_measured_against_the_lead_so_it_may_shed_cards_without_winning():
    state = after(position("9 12 | 2 12 | 8 12"), "9 2 8")
    assert state.hands[2] == (12,)
    assert state.history[-1] == TrickWon(1, (2,))


@pytest.mark.parametrize(
    ("hands", "plays", "winner"),
    [
        ("1 6 7 8 9 10 11 12 | 5 6 9 | 4", "6-7-8-9-10-11-12 5-6 pass", 1),
        ("1 12 12 12 12 12 | 4 | 9 10 10", "12-12-12-12-12 pass 10-10", 2),
        ("5 12 | 5 12 | 5 12", "5 5 5", 2),
        ("9 12 | 5 12 | 5 12", "9 5 5", 2),
        ("5 6 7 12 | 5 6 12 | 4", "5-6-7 5-6 pass", 1),
        ("9 12 | 5 | 4", "9 pass pass", 0),
    ],
)
def test_the_lowest_card_wins_the_lead_and_of_equals_the_last_played(hands, plays, winner):
    state = after(position(hands), plays)
    assert (GAME.to_move(state), state.lead) == (winner, None)


def test_a_trick_wraps_round_the_table():
    state = position("5 12 | 6 12 | 7 12", turn=2)
    assert [GAME.to_move(after(state, plays)) for plays in ("7", "7 5", "7 5 6")] == [0, 1, 0]


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        ("pass", "seat 0 leads and cannot pass"),
        ("5-5-5", "seat 0 does not hold 5-5-5"),
        ("1-12", "1-12 is not a single, a set or a straight"),
        ("5-5-6", "5-5-6 is not a single, a set or a straight"),
        ("5-5 3", "a single does not answer a set"),
        ("5-6 3-3", "a set does not answer a straight"),
        ("5 3-4", "a straight does not answer a single"),
        ("5 6", "must start at 5 or lower, not at 6"),
    ],
)
def test_an_illegal_play_is_refused_with_its_reason(plays, cause):
    with pytest.raises(IllegalEntry, match=cause):
        after(position("1 5 5 6 12 | 3 3 4 6 | 7"), plays)


@pytest.mark.parametrize("play", [[], [0], [13], [True], [1.0], ["1"], 1, [12] * 13])
def test_a_malformed_play_is_refused(play):
    with pytest.raises(MalformedEntry):
        GAME.apply(position("1 12 | 3 | 7"), {"seat": 0, "play": play})


def test_going_out_ends_the_deal_in_mid_trick_even_without_winning_it():
    state = after(position("9 12 | 2 12 | 8 | 1 3"), "9 2 8")
    assert (GAME.to_move(state), GAME.is_over(state)) == (None, False)
    assert (GAME.scores(state), state.supply) == ((0, 0, 1, 0), 5)
    state, _ = GAME.apply(state, GAME.deal(state, Random(1)))
    assert (GAME.to_move(state), state.lead) == (2, None)


@pytest.mark.parametrize("hand", ["1 2 3 4 5 6 7 8 9 10 11 12", "12 " * 12])
def test_a_whole_hand_may_go_in_one_lead(hand):
    assert after(position(f"{hand} | 7 | 8"), "-".join(hand.split())).gifts == (1, 0, 0)


def test_each_of_those_with_the_most_cards_gives_one_gift_if_they_have_one():
    state = after(position("5 | 7 8 9 | 7 8 9 | 7 8 9 | 7 8", gifts=(0, 2, 0, 1, 3)), "5")
    assert state.history[-1] == WentOut(0, caught=(1, 2, 3), cards_left=3, givers=(1, 3))
    assert GAME.scores(state) == (3, 1, 0, 0, 3)


def test_nobody_pays_in_place_of_a_player_with_no_gift():
    assert after(position("5 | 7 8 9 | 7 8", gifts=(0, 0, 1)), "5").gifts == (1, 0, 1)


@pytest.mark.parametrize(
    ("gifts", "won"), [((1, 3, 1), [0]), ((1, 1, 3), [0, 2]), ((0, 1, 4), [2])]
)
def test_the_game_ends_with_the_supply_after_the_last_gifts_are_paid(gifts, won):
    state = after(position("5 | 7 8 9 | 7 8", gifts=gifts, supply=1), "5")
    assert winners(GAME, state) == won


@pytest.mark.parametrize(
    ("hands", "lead", "quick", "slow"),
    [
        ("5 5 9 | 3 | 7", "5-5", PASS, PASS),  # one card cannot answer a set
        ("1 9 | 3 4 | 7", "1", PASS, PASS),  # the only 1 has been led
        ("5 9 | 7 8 | 7", "5", PASS, None),
        ("5 5 9 | 3 4 | 7", "5-5", PASS, None),  # two cards might be a pair
        ("1 2 2 9 | 7 8 | 7", "2", PASS, None),  # only the leader knows where the answers are
        ("5 9 | 3 8 | 7", "5", None, None),
    ],
)
def test_without_quick_passes_only_public_facts_make_a_pass_automatic(hands, lead, quick, slow):
    state = after(position(hands), lead)
    assert GAME.automatic_move(state, {"quick_passes": True}) == quick
    assert GAME.automatic_move(state, {"quick_passes": False}) == slow


@pytest.mark.parametrize("quick", [True, False])
def test_only_quick_passes_tell_that_a_pass_was_forced(quick):
    view = GAME.view(after(position("5 9 | 7 8 | 7"), "5 pass"), None, {"quick_passes": quick})
    assert view.trick[-1].forced is view.history[-1].forced is quick
