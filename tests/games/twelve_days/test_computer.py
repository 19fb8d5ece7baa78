from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import numpy as np
import pytest

from games.kit import arena
from games.kit.game import Level
from games.twelve_days import fit, rules
from games.twelve_days.computer import network
from games.twelve_days.computer.hard import packed, search
from games.twelve_days.computer.hard.endings import Stakes, match_chance
from games.twelve_days.computer.hard.evidence import TOLERANCE, Evidence
from games.twelve_days.computer.hard.judge import Judge, Turns, units_of
from games.twelve_days.computer.hard.packed import MOVES, pack
from games.twelve_days.computer.hard.playouts import play_out
from games.twelve_days.computer.hard.worlds import worlds
from games.twelve_days.computer.turns import past_turns, present_turn, unseen_cards
from games.twelve_days.rules.events import Played
from games.twelve_days.rules.plays import DECK, NUMBERS, PASS, legal_plays, without
from tests.games.twelve_days.positions import GAME, mover_view, one_deal, position

every_table = pytest.mark.parametrize("players", GAME.players)


@pytest.fixture
def hasty_hard(monkeypatch):
    monkeypatch.setattr(search, "CHAINS", 8)
    monkeypatch.setattr(search, "BUDGET", 1)
    monkeypatch.setattr("games.twelve_days.computer.hard.worlds.FIRST_SWAPS", 3)


def unpack(hand):
    return tuple(number for number in NUMBERS for _ in range(hand >> 4 * (number - 1) & 15))


def plays_in(state):
    return [event for event in state.history if isinstance(event, Played)]


def replayed_with(state, hands):
    """The same moves from another deal, one that leaves these hands. The rules check it."""
    plays, dealt = plays_in(state), list(hands)
    for played in plays:
        dealt[played.seat] = tuple(sorted(dealt[played.seat] + played.cards))
    first = plays[0].seat if plays else state.turn
    other = replace(GAME.start(len(hands), first, {"gifts": state.supply}), gifts=state.gifts)
    other = rules.with_hands(other, dealt)
    for played in plays:
        other, _ = GAME.play(other, played.cards)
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
    """From `count` chains, each a few swaps after its first guess."""
    found = next(islice(worlds(view, Judge(len(view.gifts)), Random(1), count), 2, None))
    return [[unpack(hand) for hand in world] for world in found.T.tolist()]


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
    monkeypatch.setattr(search, "Judge", lambda seats: judges.append(Judge(seats)) or judges[-1])
    view = mover_view(next(one_deal(8, seed=5)))
    assert GAME.choose(view, Level.HARD, Random(6)) == GAME.choose(view, Level.HARD, Random(6))
    assert 0 < judges[0].work == judges[1].work < 1.3 * search.BUDGET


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
        for hands in guesses(view, 8):
            assert mover_view(replayed_with(state, hands), quick_passes) == view


def test_a_pass_rules_cards_out_only_where_passes_are_quick():
    hand = (7, 8, 9, 10, 11, 12, 12)
    state = position([(6, *hand), hand, hand], (6,), PASS)

    def lowest_guess(quick_passes):
        return min(hands[1][0] for hands in guesses(mover_view(state, quick_passes), 150))

    assert lowest_guess(True) == 7
    assert lowest_guess(False) <= 6


def test_guesses_doubt_a_hand_as_far_as_it_makes_the_lead_look_odd():
    state = position([(3, 5, 8, 10, 12, 12), (4, 7, 9, 9, 11), (6, 7, 8, 10, 11)], (12, 12))
    view, rng = mover_view(state), Random(1)
    [(turn, played)] = past_turns(view)

    def chance_of_the_lead(rest):
        hand = tuple(sorted([*rest, *played.cards]))
        merits = {move: network.merit(hand, move, turn) for move in legal_plays(hand, None)}
        odds = {move: (TOLERANCE + max(merits.values()) - merits[move]) ** -3 for move in merits}
        return odds[played.cards] / sum(odds.values())

    unseen = unseen_cards(view)
    rests = [rng.sample(unseen, 4) for _ in range(20_000)]
    hands = np.array([[pack(rest) for rest in rests]])
    [chances] = Evidence(view, Judge(3)).likelihoods(hands, wanted=hands > 0)
    assert list(chances[:20]) == pytest.approx([chance_of_the_lead(rest) for rest in rests[:20]])

    lowest = [min(rest) for rest in rests]
    guessed = np.mean([min(hands[0]) for hands in guesses(view, 2000)])
    assert guessed == pytest.approx(np.average(lowest, weights=chances), abs=0.2)
    assert guessed > np.mean(lowest) + 0.5


def test_guesses_are_as_likely_as_the_deals_that_they_stand_for():
    # With only forced passes to go by, every deal that agrees with them is equally likely.
    state = position([(10, 11, 3, 3), (12, 12, 9), (12, 12, 9)], (10, 11), PASS, PASS)
    view, rng, fair = mover_view(state), Random(1), []
    while len(fair) < 2000:
        cards = tuple(rng.sample(without(DECK, (10, 11, 3, 3)), 6))
        if all(legal_plays(hand, (10, 11)) == (PASS,) for hand in (cards[:3], cards[3:])):
            fair.append(sum(cards[:3]))
    guessed = [sum(hands[1]) for hands in guesses(view, 2000)]
    assert np.mean(guessed) == pytest.approx(np.mean(fair), abs=0.45)
    assert np.std(guessed) == pytest.approx(np.std(fair), abs=0.35)


@every_table
def test_playouts_are_normal_playing_by_the_rules(players):
    for state in list(one_deal(players, seed=8))[:9:4]:
        view = mover_view(state)
        others = [reshuffled(state, Random(seed)) for seed in range(3)]
        hands = np.array([[pack(hand) for hand in other.hands] for other in others]).T
        firsts = [view.legal[-1], view.legal[0], view.legal[len(view.legal) // 2]]
        endings = play_out(Judge(players), present_turn(view), hands, firsts)
        for (move, other), out, caught in zip(product(firsts, others), *endings, strict=True):
            while GAME.to_move(other := GAME.play(other, move)[0]) is not None:
                move = GAME.choose(mover_view(other), Level.NORMAL, Random(1))
            assert out == other.history[-1].seat
            assert caught == sum(1 << seat for seat in other.history[-1].caught)


def test_past_turns_are_rebuilt_as_they_were():
    *earlier, last = map(mover_view, one_deal(5, seed=9))
    assert [turn for turn, _ in reversed(past_turns(last))] == list(map(present_turn, earlier))


def test_packed_moves_are_those_of_the_rules():
    rng = Random(10)
    hands = [(12,) * 12, tuple(range(1, 13))]
    hands += [tuple(sorted(rng.sample(DECK, rng.randint(1, 12)))) for _ in range(200)]
    turns = [(hand, lead) for hand in hands for lead in (PASS, *rng.sample(MOVES, 3))]
    expected = [legal_plays(hand, lead or None) for hand, lead in turns]
    sets = packed.legal_sets(*np.array([(pack(h), MOVES.index(lead)) for h, lead in turns]).T)
    assert [(turn, MOVES[move]) for turn, move in zip(*packed.listed(sets), strict=True)] == [
        (turn, move) for turn, moves in enumerate(expected) for move in moves
    ]
    assert list(packed.plays_counted(sets)) == [sum(map(bool, moves)) for moves in expected]
    assert list(packed.can_play(sets)) == [any(moves) for moves in expected]


@every_table
def test_hard_judges_as_normal_does(players):
    views = [mover_view(state) for seed in range(4) for state in one_deal(players, seed)]
    turns = [present_turn(view) for view in views]
    hands = np.array([pack(view.hand) for view in views])
    verdicts = Judge(players).verdicts(
        Turns(
            packed.legal_sets(hands, np.array([MOVES.index(t.lead or PASS) for t in turns])),
            hands,
            np.array([len(view.hand) for view in views]),
            np.array([turn.position for turn in turns]),
            np.array([turn.best for turn in turns]),
            units_of([network.table_row(turn) for turn in turns]),
        )
    )
    assert list(verdicts.merits) == [
        network.merit(view.hand, move, turn)
        for view, turn in zip(views, turns, strict=True)
        for move in view.legal
    ]


@pytest.mark.parametrize(("gifts", "hurts"), [((1, 1, 1), True), ((0, 1, 1), False)])
def test_being_caught_hurts_only_with_a_gift_to_lose(gifts, hurts):
    stakes = Stakes(mover_view(position([(5,), (6,), (7,)], gifts=gifts)), seat=0)
    caught, safe = stakes.worth(out=1, caught=[0]), stakes.worth(out=1, caught=[2])
    assert (caught < safe - 0.1) == hurts
    assert stakes.worth(out=0, caught=[2]) > max(caught, safe)


def test_in_the_last_deal_it_matters_who_else_goes_out():
    state = position([(5,), (6,), (7,), (8,)], gifts=(3, 2, 0, 0), supply=1)
    stakes = Stakes(mover_view(state), seat=0)
    assert stakes.worth(out=2, caught=[3]) > stakes.worth(out=1, caught=[3])


def test_chances_of_the_match_add_up():
    for deals_left in range(4):
        assert sum(match_chance((2, 2, 1), seat, deals_left) for seat in range(3)) == pytest.approx(
            1
        )


def test_the_fit_writes_a_row_for_each_of_the_networks(monkeypatch):
    monkeypatch.setattr(fit, "DEALS", 2)
    written = {}
    exec(fit.source(fit.fit(1, np.random.default_rng(1))), written)
    for table in fit.TABLES:
        rows = [bytes.fromhex(row) for row in written[table].split()]
        assert list(map(len, rows)) == list(map(len, getattr(network, table)))
