"""Every reason is checked against the two positions that the rules give."""

import pytest

from games.pearls.rules.cards import Colour, worth
from games.pearls.rules.moves import Bank, Pass, Take, legal_moves
from tests.games.pearls.positions import GAME, duel, positions, seen
from tests.games.reasons import check_reasons


def claims(state, move, other_move, count, other, points=None, colour=None):
    seat = state.turn
    before, rival = state.players[seat], state.players[(seat + 1) % len(state.players)]
    ends = {each: GAME.play(state, each)[0] for each in (move, other_move)}
    me = {each: end.players[seat] for each, end in ends.items()}
    last = state.last_turns is not None

    def won(m):
        return sum(me[m].necklaces) - sum(before.necklaces)

    def reach(m):
        banks = legal_moves(me[m].hand, ends[m].row, last_round=True)
        sizes = {bank.size for bank in banks if isinstance(bank, Bank)}
        return max(sizes & set(ends[m].necklaces), default=0)

    def more(measure, given=True):
        """Both numbers are as stated, too."""
        return lambda m: given and measure(m) == count > other == measure(other_move)

    def fewer(measure, given=True):
        return lambda m: given and measure(m) == count < other == measure(other_move)

    def denies(m):
        taken = Colour[colour.upper()]
        could_take = Take(taken) in legal_moves(rival.hand, state.row, last_round=False)
        return me[m].hand[taken] > before.hand[taken] and rival.hand[taken] >= 2 and could_take

    near_the_end = len(state.pile) <= 3 * len(state.players)
    return {
        "final-score": lambda m: last and me[m].score - me[other_move].score == points > 0,
        "tie-break": more(
            lambda m: sum(me[m].hand), last and me[move].score == me[other_move].score
        ),
        "necklace": more(won),
        "ends-game": lambda m: not last and ends[m].last_turns,
        "plays-on": lambda m: not ends[m].last_turns,
        "reach": more(reach, won(other_move) < count),
        "less-at-risk": fewer(lambda m: worth(me[m].hand), near_the_end),
        "jokers": more(lambda m: me[m].hand[Colour.JOKER]),
        "richer": more(lambda m: max(0, worth(me[m].hand) - worth(before.hand))),
        "denies": denies,
        "banks-more": more(lambda m: worth(me[m].banked) - worth(before.banked) + won(m)),
        "longer": more(lambda m: max(me[m].hand[1:])),
        "fewer-colours": fewer(lambda m: sum(map(bool, me[m].hand[1:]))),
    }


def test_every_reason_holds_for_the_better_move_and_not_for_the_other():
    states = (s for seed in range(45) for s in positions(GAME.players[seed % 5], seed))
    check_reasons(GAME, states, claims)


@pytest.mark.parametrize(
    ("move", "other", "name"),
    [
        (Bank(Colour.BLUE, 3, 1), Bank(Colour.BLUE, 3, 0), "necklace"),
        (Take(Colour.PURPLE), Take(Colour.RED), "richer"),
        (Take(Colour.JOKER), Take(Colour.RED), "jokers"),
        (Bank(Colour.BLUE, 1, 0), Bank(Colour.BLUE, 1, 1), "jokers"),
    ],
)
def test_the_weightiest_difference_is_the_reason(move, other, name):
    row = "blue blue red purple joker joker"
    state = duel("blue blue blue red joker", "", row, pile="red " * 10)
    assert GAME.contrast(seen(state), move, other).name == name


def test_nothing_is_said_for_a_move_that_has_nothing_for_it():
    view = seen(duel("blue blue", "", "", last_turns=1))
    assert GAME.contrast(view, Pass(), Bank(Colour.BLUE, 2, 0)) is None
