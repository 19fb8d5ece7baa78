"""The rules of Pearls. A card is its colour's initial, and * is a joker."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.kit.entries import IllegalEntry, MalformedEntry
from games.kit.game import move_entry, winners
from games.pearls.game import Pearls
from games.pearls.rules import Player
from games.pearls.rules.cards import NECKLACES, Colour, counted
from games.pearls.rules.events import Banked, LastRoundBegan
from games.pearls.rules.moves import Bank, Pass, Take

GAME = Pearls()
LETTERS = "*YRGBTP"


def colours(text):
    return tuple(Colour(LETTERS.index(letter)) for letter in text.replace(" ", ""))


def cards(text):
    return counted(colours(text))


def position(hands, row="YY RR GG", pile="BBBBBBBB", necklaces=NECKLACES, **rest):
    """Seat 0 is to move. A bar parts one hand from the next."""
    players = tuple(Player(cards(hand)) for hand in hands.split("|"))
    start = GAME.start(len(players), 0, {"full_deck": True})
    table = {"row": cards(row), "pile": colours(pile), "necklaces": necklaces}
    return replace(start, dealt=True, players=players, **table, **rest)


def move(text):
    verb, _, what = text.partition(" ")
    if verb == "pass":
        return Pass()
    if verb == "take":
        return Take(*colours(what))
    jokers = what.count("*")
    return Bank(max(colours(what)), len(colours(what)) - jokers, jokers)


def step(state, text):
    return GAME.apply(state, move_entry(GAME, state, move(text)))


def after(state, *moves):
    for text in moves:
        state, _ = step(state, text)
    return state


def legal(state):
    return set(GAME.legal(state))


def moves(text):
    return {move(part) for part in text.split(", ")}


FULL = {"joker": 16, "yellow": 24, "red": 20, "green": 16, "blue": 12, "turquoise": 8, "purple": 4}


@pytest.mark.parametrize(
    ("players", "full_deck", "left_out", "pile"),
    [
        (2, False, {"yellow", "green"}, 42),
        (3, False, {"red"}, 56),
        (4, False, set(), 70),
        (5, False, set(), 64),
        (6, False, set(), 58),
        (2, True, set(), 82),
        (3, True, set(), 76),
    ],
)
def test_the_set_up(players, full_deck, left_out, pile):
    start = GAME.start(players, 1, {"full_deck": full_deck})
    deal = GAME.deal(start, Random(1))["deal"]
    parts = [*deal["hands"], deal["row"], deal["pile"]]
    assert list(map(len, parts)) == [6] * (players + 1) + [pile]
    deck = Counter(card for part in parts for card in part)
    assert deck == {colour: FULL[colour] for colour in FULL.keys() - left_out}
    state, _ = GAME.apply(start, {"deal": deal})
    assert GAME.to_move(state) == 1
    assert state.necklaces == (4, 5, 5, 6, 6, 7, 7, 8, 8, 9)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda deal: deal["pile"].append("yellow"), "1 yellow cards, the deck 0"),
        (lambda deal: deal["pile"].remove("red"), "19 red cards, the deck 20"),
        (lambda deal: deal["pile"].append("joker"), "17 joker cards, the deck 16"),
        (lambda deal: deal["pile"].append(deal["row"].pop()), "row is dealt 5 cards"),
        (lambda deal: deal["row"].append(deal["pile"].pop()), "row is dealt 7 cards"),
        (lambda deal: deal["hands"][0].append(deal["pile"].pop()), "seat 0 is dealt 7 cards"),
        (lambda deal: deal["hands"].append([deal["pile"].pop() for _ in range(6)]), "3 hands"),
        (lambda deal: deal["pile"].append(deal["hands"][1].pop()), "seat 1 is dealt 5 cards"),
        (lambda deal: deal["pile"].extend(deal["hands"].pop()), "1 hands for 2 players"),
    ],
)
def test_a_deal_that_the_deck_cannot_give_is_refused(spoil, cause):
    start = GAME.start(2, 0, {})
    entry = GAME.deal(start, Random(1))
    spoil(entry["deal"])
    with pytest.raises(IllegalEntry, match=cause):
        GAME.apply(start, entry)


def test_each_deal_is_shuffled_afresh():
    start, rng = GAME.start(2, 0, {}), Random(1)
    assert GAME.deal(start, rng) != GAME.deal(start, rng)


@pytest.mark.parametrize(("card", "value"), list(zip(LETTERS, (0, 1, 1, 2, 2, 3, 5), strict=True)))
def test_a_card_counts_against_you_in_hand_and_for_you_once_banked(card, value):
    state = position(f"{card} |")
    assert GAME.scores(state) == [-value, 0]
    assert GAME.scores(after(state, f"bank {card}")) == [value, 0]


def test_a_take_is_the_whole_colour_and_the_row_refills_from_the_front_of_the_pile():
    state = after(position("P | R", row="GGG YY *", pile="T B B P R"), "take G")
    assert state.players[0].hand == cards("P GGG")
    assert (state.row, state.pile) == (cards("YY * T BB"), colours("P R"))


def test_jokers_in_the_row_are_a_colour_of_their_own():
    state = position("| R", row="GGGG **")
    assert legal(state) == moves("take G, take *")
    assert after(state, "take *").players[0].hand == cards("**")


def test_with_eight_cards_in_hand_two_may_be_taken_and_three_may_not():
    state = position("YYYYYYYY | R", row="GGG BB P")
    assert sum(after(state, "take B").players[0].hand) == 10
    with pytest.raises(IllegalEntry, match="seat 0 holds 8 cards and cannot take 3 more"):
        after(state, "take G")


def test_any_part_of_one_colour_is_banked_with_any_jokers_and_equal_values_never_combine():
    assert legal(position("YY R * | R", row="PPPPPP")) == moves(
        "take P, bank Y, bank YY, bank Y*, bank YY*, bank R, bank R*, bank *"
    )


@pytest.mark.parametrize(
    ("hand", "necklaces", "won", "score"),
    [
        ("YYYYYY ***", NECKLACES, 9, 15),
        ("GGGG", NECKLACES, 4, 12),
        ("*****", NECKLACES, 5, 5),
        ("YYYYY", (4, 6, 6), None, 5),
        ("YYY", NECKLACES, None, 3),
        ("YYYYYYYYYY", NECKLACES, None, 10),
    ],
)
def test_only_the_exact_number_of_cards_takes_a_necklace(hand, necklaces, won, score):
    state, events = step(position(f"{hand} | R", necklaces=necklaces), f"bank {hand}")
    assert events == (Banked(0, move(f"bank {hand}"), won),)
    assert GAME.scores(state)[0] == score


def test_one_of_two_equal_necklaces_is_taken():
    state = after(position("YYYYY | R", necklaces=(4, 5, 5)), "bank YYYYY")
    assert (state.players[0].necklaces, state.necklaces) == ((5,), (4, 5))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"pass": True}, "cannot pass before the last round"),
        ({"take": "purple"}, "the row has none"),
        ({"bank": "yellow", "count": 3, "jokers": 0}, "holds 2 yellow and cannot bank 3"),
        ({"bank": "yellow", "count": 1, "jokers": 2}, "holds 1 joker and cannot bank 2"),
        ({"bank": "yellow", "count": 0, "jokers": 1}, "needs at least one yellow"),
        ({"bank": "joker", "count": 1, "jokers": 0}, "with a count of 0"),
        ({"bank": "joker", "count": 0, "jokers": 0}, "needs at least one card"),
        ({"bank": "yellow", "count": 10**30, "jokers": 0}, "holds 2 yellow"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(entry, cause):
    with pytest.raises(IllegalEntry, match=cause):
        GAME.apply(position("YY * | R"), {"seat": 0, **entry})


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"take": "pink"}, "'pink' is not a colour"),
        ({"take": "turquoıse"}, "is not a colour"),
        ({"bank": "yellow", "count": True}, "count must be a whole number from 0 up, not true"),
        ({"bank": "yellow", "count": 2, "jokers": -1}, "jokers must be a whole number"),
        ({"bank": "yellow", "jokers": 1}, "count must be a whole number from 0 up, not null"),
        ({"take": "red", "pass": True}, "exactly one of"),
        ({"pass": 1}, "pass must be true"),
    ],
)
def test_a_malformed_move_is_refused_with_its_reason(entry, cause):
    with pytest.raises(MalformedEntry, match=cause):
        GAME.apply(position("YY * | R"), {"seat": 0, **entry})


def test_an_entry_may_spell_out_the_kinds_of_move_that_it_is_not():
    state, entry = position("Y | R"), {"seat": 0, "take": "red", "bank": None, "pass": False}
    assert GAME.apply(state, entry) == step(state, "take R")


@pytest.mark.parametrize(("pile", "row"), [("BB", "RR GG BB"), ("B", "RR GG B")])
def test_the_move_that_empties_the_pile_triggers_the_end(pile, row):
    state, events = step(position("Y | R", row="YY RR GG", pile=pile), "take Y")
    assert events[-1] == LastRoundBegan(0, pile_ran_out=True)
    assert state.row == cards(row)


def test_one_card_left_in_the_pile_does_not_trigger_the_end():
    assert after(position("Y | R", row="YY RR GG", pile="BBB"), "take Y").last_turns is None


def test_the_last_necklace_triggers_the_end():
    _, events = step(position("GGGG | R", necklaces=(4,)), "bank GGGG")
    assert events[-1] == LastRoundBegan(0, pile_ran_out=False)


def test_everyone_has_one_last_turn_ending_with_the_one_who_triggered_it():
    state = after(position("Y | R | G", pile="B", turn=1), "take Y")
    turns = []
    while not GAME.is_over(state):
        turns.append(GAME.to_move(state))
        state = after(state, "pass")
    assert turns == [2, 0, 1]


def test_a_last_turn_is_a_bank_or_a_pass():
    state = position("G | R", last_turns=2)
    assert legal(state) == moves("bank G, pass")
    assert GAME.automatic_move(state, {}) is None
    with pytest.raises(IllegalEntry, match="cannot take in the last round"):
        after(state, "take Y")


def test_the_last_necklace_counts_in_the_last_round_and_does_not_prolong_it():
    state = after(position("GGGG | R", necklaces=(4,), last_turns=2), "bank GGGG", "pass")
    assert GAME.is_over(state)
    assert GAME.scores(state) == [12, -1]


def test_an_empty_hand_passes_only_in_the_last_round():
    assert GAME.automatic_move(position("| R", last_turns=2), {}) == Pass()
    assert GAME.automatic_move(position("| R"), {}) is None


@pytest.mark.parametrize(
    ("hands", "won"),
    [
        ("Y | YY | P", [0]),
        ("G | YY | P", [1]),
        ("G * | G | YYY", [0]),
        ("G | B | P", [0, 1]),
    ],
)
def test_the_highest_score_wins_then_more_cards_in_hand_and_then_it_is_shared(hands, won):
    assert winners(GAME, position(hands, last_turns=0)) == won


def test_a_seat_sees_its_own_hand_and_of_the_others_what_they_took():
    state = after(position("PP | TT *", row="YY RR GG"), "take G")
    mine, bystanders = GAME.view(state, 1, {}), GAME.view(state, None, {})
    assert (mine.hand, set(mine.legal)) == (cards("TT *"), legal(state))
    assert (bystanders.hand, bystanders.legal, GAME.view(state, 0, {}).legal) == (None, (), ())
    other = mine.players[0]
    assert (other.hand_size, other.shown, other.final_hand) == (4, cards("GG"), None)


def test_cards_seen_taken_are_no_longer_known_to_be_held_once_their_colour_is_banked():
    state = after(position("G | R", row="GGG YY B"), "take G", "bank R", "bank GG")
    assert GAME.view(state, None, {}).players[0].shown == cards("G")


@pytest.mark.parametrize("open_scores", [False, True])
def test_scores_are_open_only_if_the_table_says_so(open_scores):
    view = GAME.view(position("Y | R"), None, {"open_scores": open_scores})
    assert view.open_scores is open_scores


@pytest.mark.parametrize(
    ("last_turns", "seen"), [(2, [None, None]), (1, [None, None]), (0, [cards("PP"), cards("T")])]
)
def test_hands_are_turned_up_only_when_the_game_is_over(last_turns, seen):
    view = GAME.view(position("PP | T", last_turns=last_turns), None, {})
    assert [player.final_hand for player in view.players] == seen
