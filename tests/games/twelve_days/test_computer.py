from array import array
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games import arena
from games.protocol import Level
from games.twelve_days import computer, network, packed, rules, weights
from games.twelve_days.events import Played
from games.twelve_days.judgement import Judge
from games.twelve_days.packed import pack, shape_of, unpack
from games.twelve_days.plays import DECK, PASS, legal_plays, without
from games.twelve_days.search import BUDGET, search
from games.twelve_days.stakes import Stakes, match_chance
from games.twelve_days.turns import past_turns, present_turn
from games.twelve_days.worlds import worlds
from tests.games.twelve_days.positions import GAME, mover_view, one_deal, position

every_table = pytest.mark.parametrize("players", GAME.players)


@pytest.fixture
def hasty_hard(monkeypatch):
    monkeypatch.setattr(computer, "search", lambda view, rng: search(view, rng, budget=1))


def plays_in(state):
    return [event for event in state.history if isinstance(event, Played)]


def replayed_with(state, hands):
    """The same moves from another deal, one that leaves these hands. The rules check it."""
    plays, dealt = plays_in(state), list(hands)
    for played in plays:
        dealt[played.seat] = tuple(sorted(dealt[played.seat] + played.cards))
    first = plays[0].seat if plays else state.turn
    other = replace(rules.start(len(hands), first, state.supply), gifts=state.gifts)
    other = rules.deal(other, dealt)
    for played in plays:
        other, _ = rules.play(other, played.cards)
    return other


def reshuffled(state, rng):
    seen = [card for played in plays_in(state) for card in played.cards]
    hidden = list(without(DECK, [*seen, *state.hands[state.turn]]))
    rng.shuffle(hidden)
    hands = [
        hand if seat == state.turn else tuple(sorted(hidden.pop() for _ in hand))
        for seat, hand in enumerate(state.hands)
    ]
    return replayed_with(state, hands)


def guesses(view, count):
    found = islice(worlds(view, Judge(view.gifts), Random(1)), count)
    return [[unpack(hand) for hand in world] for world in found]


@every_table
@pytest.mark.usefixtures("hasty_hard")
def test_every_level_moves_legally(players):
    for number, state in enumerate(one_deal(players, seed=1)):
        view = mover_view(state, quick_passes=number % 2 == 0)
        for level in Level if number % 3 == 0 else (Level.EASY, Level.NORMAL):
            assert GAME.choose(view, level, Random(number)) in view.legal


@pytest.mark.parametrize("level", Level)
@pytest.mark.usefixtures("hasty_hard")
def test_reshuffling_hidden_cards_never_changes_the_move(level):
    for state in list(one_deal(4, seed=2))[::3]:
        other = reshuffled(state, Random(3))
        assert other.hands != state.hands
        one, two = (GAME.choose(mover_view(s, False), level, Random(4)) for s in (state, other))
        assert one == two


@pytest.mark.parametrize("level", Level)
def test_every_level_goes_out_when_it_can(level):
    state = position([(7, 8, 12), (4, 5, 6), (9, 9)], (7, 8))
    assert GAME.choose(mover_view(state), level, Random(1)) == (4, 5, 6)


def test_normal_beats_easy_and_easy_beats_random():
    for lineup in (["normal", "easy", "easy"], ["easy", "random", "random"]):
        match, gifts = arena.Match(GAME, lineup), Counter()
        for number in range(9):
            outcome = arena.play(match, number, clock=lambda: 0)
            for contender, score in zip(outcome.seated, outcome.scores, strict=True):
                gifts[contender] += score / lineup.count(contender)
        assert gifts[lineup[0]] > 1.5 * gifts[lineup[1]]


def test_hard_keeps_to_its_budget_and_repeats_itself(monkeypatch):
    judges = []
    monkeypatch.setattr(
        "games.twelve_days.search.Judge", lambda gifts: judges.append(Judge(gifts)) or judges[-1]
    )
    view = mover_view(next(one_deal(8, seed=5)))
    assert GAME.choose(view, Level.HARD, Random(6)) == GAME.choose(view, Level.HARD, Random(6))
    assert 0 < judges[0].work == judges[1].work < 1.05 * BUDGET


def test_hard_remembers_a_forced_pass():
    # Neither opponent could answer 11-12, so 9-10 is sure to keep the lead for the last card.
    hands = [(9, 10, 11, 12, 12), (3, 7), (5, 8)]
    state = position(hands, (11, 12), PASS, PASS)
    assert GAME.choose(mover_view(state), Level.HARD, Random(1)) == (9, 10)


@every_table
@pytest.mark.parametrize("quick_passes", [True, False])
def test_guessed_worlds_look_the_same_to_the_mover(players, quick_passes):
    states = list(one_deal(players, seed=7))
    for state in (states[len(states) // 2], states[-1]):
        view = mover_view(state, quick_passes)
        for hands in guesses(view, 2):
            assert mover_view(replayed_with(state, hands), quick_passes) == view


def test_a_pass_rules_cards_out_only_where_passes_are_quick():
    hand = (7, 8, 9, 10, 11, 12, 12)
    state = position([(6, *hand), hand, hand], (6,), PASS)

    def lowest_guess(quick_passes):
        return min(hands[1][0] for hands in guesses(mover_view(state, quick_passes), 150))

    assert lowest_guess(True) == 7
    assert lowest_guess(False) <= 6


def test_guesses_doubt_that_a_set_was_split():
    state = position([(3, 5, 8, 10, 12, 12), (4, 7, 9, 9, 11), (6, 7, 8, 10, 11)], (12, 12))
    found = guesses(mover_view(state), 600)
    leader, other = (sum(hands[seat].count(12) for hands in found) for seat in (0, 2))
    assert leader < other / 2


@every_table
def test_a_play_out_is_normal_playing_by_the_rules(players):
    for state in list(one_deal(players, seed=8))[:9:4]:
        view, hands = mover_view(state), [pack(hand) for hand in state.hands]
        judge, turn = Judge(state.gifts), present_turn(view)
        first = judge.options(hands[turn.seat], turn.lead)[-1]
        out, sizes = judge.play_out(hands, turn, first)
        state, _ = rules.play(state, unpack(first[0]))
        while state.to_move is not None:
            state, _ = rules.play(state, GAME.choose(mover_view(state), Level.NORMAL, Random(1)))
        assert out == state.turn
        assert [sizes >> 4 * seat & 15 for seat in range(players)] == list(map(len, state.hands))


def test_past_turns_are_rebuilt_as_they_were():
    *earlier, last = map(mover_view, one_deal(5, seed=9))
    assert [turn for turn, _ in reversed(past_turns(last))] == list(map(present_turn, earlier))


def test_packed_plays_are_those_of_the_rules():
    rng = Random(10)
    hands = [(12,) * 12, tuple(range(1, 13))]
    hands += [tuple(sorted(rng.sample(DECK, rng.randint(1, 12)))) for _ in range(200)]
    for hand in hands:
        for lead in (None, *rng.sample(legal_plays(DECK, None), 3)):
            expected = [(pack(p), p[0], shape_of(p)) for p in legal_plays(hand, lead) if p]
            assert packed.legal_plays(pack(hand), shape_of(lead or PASS)) == expected


def test_the_network_adds_up_as_plain_arithmetic_does():
    def row(table, index):
        return array("b", bytes.fromhex(table.split()[index]))

    rng, differences = Random(11), set()
    for size in range(13):
        hand, stance = rng.sample(DECK, size), rng.randrange(len(network.STANCE))
        held = [min(hand.count(number), 3) for number in range(1, 13)]
        rows = [row(weights.NEIGHBOURS, 16 * n + held[n] + 4 * held[n + 1]) for n in range(11)]
        rows += [row(weights.SIZE, size), row(weights.STANCE, stance), row(weights.POSITION, 0)]
        units = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        total = network.hand_units(pack(hand)) + network.STANCE[stance] + network.POSITION[0]
        differences.add(network.merit(total) - sum(units[::2]) + sum(units[1::2]))
    assert len(differences) == 1


@pytest.mark.parametrize(("gifts", "hurts"), [((1, 1, 1), True), ((0, 1, 1), False)])
def test_being_caught_hurts_only_with_a_gift_to_lose(gifts, hurts):
    stakes = Stakes(mover_view(position([(5,), (6,), (7,)], gifts=gifts)), seat=0)
    caught, safe = stakes.worth(out=1, sizes=0x203), stakes.worth(out=1, sizes=0x302)
    assert (caught < safe - 0.1) == hurts
    assert stakes.worth(out=0, sizes=0x320) > max(caught, safe)


def test_in_the_last_deal_it_matters_who_else_goes_out():
    state = position([(5,), (6,), (7,), (8,)], gifts=(3, 2, 0, 0), supply=1)
    stakes = Stakes(mover_view(state), seat=0)
    assert stakes.worth(out=2, sizes=0x5011) > stakes.worth(out=1, sizes=0x5101)


def test_chances_of_the_match_add_up():
    for deals_left in range(4):
        assert sum(match_chance((2, 2, 1), seat, deals_left) for seat in range(3)) == pytest.approx(
            1
        )
