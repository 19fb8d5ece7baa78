"""Every stated difference is checked against the two positions that the rules give."""

from itertools import permutations
from random import Random

from games.pearls import rules
from games.pearls.computer.contrasts import differences
from games.pearls.rules.cards import Colour, worth
from games.pearls.rules.moves import Bank, Take, legal_moves
from tests.games.pearls.positions import duel, positions, seen


def truths(state, move, other):
    """For each name, a test of its facts."""
    seat = state.turn
    before, rival = state.players[seat], state.players[(seat + 1) % len(state.players)]
    ends = [rules.play(state, each)[0] for each in (move, other)]
    one, two = (end.players[seat] for end in ends)
    last = state.last_turns is not None

    def both(measure):
        return measure(one), measure(two)

    def won(player):
        return sum(player.necklaces) - sum(before.necklaces)

    def banked(player):
        return worth(player.banked) - worth(before.banked) + won(player)

    def gained(player):
        return worth(player.hand) - worth(before.hand)

    def reach(end):
        banks = legal_moves(end.players[seat].hand, end.row, last_round=True)
        sizes = {bank.size for bank in banks if isinstance(bank, Bank)}
        return max(sizes & set(end.necklaces), default=0)

    def more(measure):
        return lambda other, **one: (*one.values(), other) == both(measure) > (other, other)

    def fewer(measure):
        return lambda other, **one: (*one.values(), other) == both(measure) < (other, other)

    def holds(colour, count, other):
        return (count, other) == both(lambda p: p.hand[Colour[colour.upper()]]) and count != other

    def denies(colour):
        taken = Colour[colour.upper()]
        could_take = Take(taken) in legal_moves(rival.hand, state.row, last_round=False)
        return move == Take(taken) and rival.hand[taken] >= 2 and could_take

    return {
        "final-score": lambda points: last and points == one.score - two.score > 0,
        "tie-break": lambda **f: one.score == two.score and more(lambda p: sum(p.hand))(**f),
        "necklace": more(won),
        "ends-game": lambda: not last and ends[0].last_turns and not ends[1].last_turns,
        "plays-on": lambda: not last and ends[1].last_turns and not ends[0].last_turns,
        "reach": lambda necklace, other: reach(ends[0]) == necklace > other == reach(ends[1]),
        "less-at-risk": fewer(lambda p: worth(p.hand)),
        "jokers": more(lambda p: p.hand[Colour.JOKER]),
        "richer": more(gained),
        "denies": denies,
        "banks-more": more(banked),
        "longer": more(lambda p: max(p.hand[1:])),
        "collects": lambda points: points == gained(one) > 0 and sum(two.hand) < sum(before.hand),
        "fewer-colours": fewer(lambda p: sum(map(bool, p.hand[1:]))),
        "room": more(lambda p: 10 - sum(p.hand)),
        "holds": holds,
    }


def test_every_stated_difference_is_true_of_its_two_moves():
    rng, met = Random(1), set()
    states = [state for players in (2, 3, 6) for state in positions(players, seed=players)]
    for state in [*states, duel("blue joker", "", "", last_turns=1)]:
        pairs = list(permutations(rules.legal(state), 2))
        for move, other in rng.sample(pairs, min(len(pairs), 25)):
            true, found = truths(state, move, other), list(differences(seen(state), move, other))
            assert found
            for reason in found:
                assert true[reason.name](**reason.facts), (reason, move, other, state)
                met.add(reason.name)
    assert met == set(true)
