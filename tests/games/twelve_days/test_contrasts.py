"""Every stated difference is checked against the two positions that the rules give."""

from functools import cache
from itertools import permutations
from random import Random

from games.twelve_days import rules
from games.twelve_days.computer.contrasts import differences
from games.twelve_days.rules.events import Played, winning
from games.twelve_days.rules.plays import legal_plays, without
from tests.games.twelve_days.positions import mover_view, one_deal, position


@cache
def plays_needed(hand):
    plays = [play for play in legal_plays(hand, None) if play[-1] == hand[-1]]
    return min((1 + plays_needed(without(hand, play)) for play in plays), default=0)


def truths(state, move, other):
    """For each name, a test of its facts."""
    seat, players = state.turn, len(state.hands)
    one, two = (rules.play(state, each)[0].hands[seat] for each in (move, other))

    def on_top(cards):
        return bool(cards) and winning([*state.trick, Played(seat, cards)]).seat == seat

    def nobody_beats_it():
        later = [state.hands[(seat + n) % players] for n in range(1, players - len(state.trick))]
        answers = [play for hand in later for play in legal_plays(hand, state.lead or move)]
        return on_top(move) and not any(play and play[0] <= move[0] for play in answers)

    def stronger(**facts):
        answers_it = move in legal_plays(move, other)
        return answers_it and min(move) == facts["card"] < facts["other"] == min(other)

    def keeps(cards):
        return not without(tuple(cards), one) and without(tuple(cards), two)

    return {
        "goes-out": lambda: not one and two,
        "sure-trick": nobody_beats_it,
        "fewer-plays": lambda count, other: plays_needed(one) == count < other == plays_needed(two),
        "claims-trick": lambda: on_top(move) and not on_top(other),
        "keeps-strong": lambda card: min(one) == card < min(two),
        "fewer-cards": lambda count, other: len(one) == count < other == len(two),
        "stronger": stronger,
        "keeps-set": lambda card, count: count > 1 and keeps([card] * count),
        "keeps-straight": lambda low, high: low < high and keeps(range(low, high + 1)),
        "keeps-card": lambda card: one.count(card) > two.count(card),
    }


def test_every_stated_difference_is_true_of_its_two_moves():
    rng, met = Random(1), set()
    states = [state for players in (3, 4, 8) for state in one_deal(players, seed=players)]
    for state in [*states, position([(5, 5), (7, 8), (9, 12)])]:
        pairs = list(permutations(rules.legal(state), 2))
        for move, other in rng.sample(pairs, min(len(pairs), 10)):
            true = truths(state, move, other)
            found = list(differences(mover_view(state), move, other))
            assert found
            for reason in found:
                assert true[reason.name](**reason.facts), (reason, move, other, state)
                met.add(reason.name)
    assert met == set(true)
