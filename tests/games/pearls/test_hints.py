import pytest

from games.kit.game import Reason
from games.pearls import rules
from games.pearls.computer.hints import explain
from games.pearls.rules.cards import COLOURS, VALUES, Colour, worth
from games.pearls.rules.moves import Bank, Pass, Take
from locales.loader import Locales
from tests.games.pearls.positions import duel, positions, seen


def banks(hand):
    return [m for m in rules.legal_moves(hand, (0,) * 7, False) if isinstance(m, Bank)]


def claims(state, move, facts):
    """Each reason's claim, checked by making the move under the rules."""
    after, _ = rules.play(state, move)
    me, then = state.players[state.turn], after.players[state.turn]
    rival = state.players[after.turn]
    colour = Colour[facts["colour"].upper()] if "colour" in facts else None
    necklace, points = facts.get("necklace"), facts.get("points")
    taken = worth(then.hand) - worth(me.hand)
    scored = worth(then.banked) + sum(then.necklaces) - worth(me.banked) - sum(me.necklaces)

    def best_score():
        return max(rules.play(state, m)[0].players[state.turn].score for m in rules.legal(state))

    def can_win(hand):
        return necklace in state.necklaces and any(b.size == necklace for b in banks(hand))

    def fitting(hand):
        return sum(0 < count <= 10 - sum(hand) for count in state.row)

    return {
        "reaches": lambda: can_win(then.hand) and not can_win(me.hand),
        "ends-game": lambda: not after.pile and after.last_turns == len(state.players),
        "jokers": lambda: then.hand[0] > me.hand[0],
        "builds": lambda: (
            necklace in after.necklaces
            and 0 < me.hand[colour] < then.hand[colour] < necklace - then.hand[0]
        ),
        "denies": lambda: (
            move == Take(colour)
            and rival.hand[colour] >= 2
            and move in rules.legal_moves(rival.hand, state.row, False)
        ),
        "richest": lambda: points == taken == max(state.row[c] * VALUES[c] for c in COLOURS),
        "adds": lambda: 0 < me.hand[colour] < then.hand[colour] == facts["cards"],
        "starts": lambda: me.hand[colour] == 0 < then.hand[colour] and points == taken,
        "necklace": lambda: then.necklaces == (*me.necklaces, necklace) and points == scored,
        "last-best": lambda: state.last_turns and then.score == best_score(),
        "last-sheds": lambda: state.last_turns and points == scored == -taken > 0,
        "free-jokers": lambda: then.score == me.score and then.hand[0] < me.hand[0],
        "end-near": lambda: points == scored > 0 and len(state.pile) <= 3 * len(state.players),
        "makes-room": lambda: not state.last_turns and fitting(then.hand) > fitting(me.hand),
        "scores": lambda: points == scored > 0 and sum(then.hand) < sum(me.hand),
        "waits": lambda: then.hand[1:] == me.hand[1:] and after.row == state.row,
        "nothing-to-gain": lambda: move == Pass() and me.score == best_score(),
        "keeps-cards": lambda: then.hand == me.hand and any(me.hand),
    }


@pytest.fixture(scope="module")
def explained():
    states = [state for players in range(2, 7) for state in positions(players, seed=players)]
    states.append(duel("joker", "red", "red", last_turns=1))
    return [(s, move, explain(seen(s), move)) for s in states for move in rules.legal(s)]


def test_every_reason_is_true_of_its_move(explained):
    for state, move, reason in explained:
        assert claims(state, move, reason.facts)[reason.name](), (reason, move, state)
    assert {reason.name for *_, reason in explained} == set(claims(state, move, {}))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_reason_is_one_short_plain_line(explained, language):
    words = Locales()[language]
    for *_, reason in explained:
        text = words(f"pearls-reason-{reason.name}", **reason.facts)
        assert 0 < len(text) < 90
        assert not set(text) & set("<>&{}\n:"), text


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Bank(Colour.BLUE, 3, 1), Reason("necklace", {"necklace": 4, "points": 10})),
        (Take(Colour.BLUE), Reason("reaches", {"necklace": 6})),
        (Take(Colour.RED), Reason("builds", {"colour": "red", "necklace": 4})),
        (Take(Colour.PURPLE), Reason("denies", {"colour": "purple"})),
    ],
)
def test_the_most_telling_reason_is_given(move, reason):
    row = "blue blue red purple joker joker"
    state = duel("blue blue blue red joker", "purple purple", row, pile="red " * 10)
    assert explain(seen(state), move) == reason
