from dataclasses import replace
from itertools import product
from random import Random
from unittest.mock import patch

import numpy as np
import pytest

from games.kit.game import Level, winners
from games.pearls import fit as fit_pearls
from games.pearls.computer import TIE_BREAK, model_for, ranked
from games.pearls.computer.features import Observer
from games.pearls.computer.hard import search
from games.pearls.computer.hard.judge import ABSENT, Judge
from games.pearls.computer.hard.playouts import Trial, play_out
from games.pearls.computer.hard.positions import Positions
from games.pearls.computer.hard.worlds import Worlds, worlds
from games.pearls.rules.cards import COLOURS, NECKLACES, Colour, counted, minus, plus
from games.pearls.rules.moves import Bank, Pass, Take
from tests.games.pearls.positions import GAME, dealt, duel, positions, seen

TABLES = [(2, False), (2, True), (3, False), (4, False), (5, False), (6, False)]
every_table = pytest.mark.parametrize(("players", "full_deck"), TABLES)
every_level = pytest.mark.parametrize("level", list(Level))


def quickly(state, level, seed):
    with patch.multiple(search, LANES=4, BUDGET=1):
        return GAME.choose(seen(state), level, Random(seed))


def reshuffled(state, rng):
    """The same position to the mover, with every card that they cannot see dealt afresh."""
    hidden = {at: minus(p.hand, p.shown) for at, p in enumerate(state.players) if at != state.turn}
    cards = [*state.pile, *(c for hand in hidden.values() for c in COLOURS for _ in range(hand[c]))]
    rng.shuffle(cards)
    players = list(state.players)
    for at, hand in hidden.items():
        fresh = counted(cards.pop() for _ in range(sum(hand)))
        players[at] = replace(players[at], hand=plus(players[at].shown, fresh))
    return replace(state, players=tuple(players), pile=tuple(cards))


def made_real(state, imagined, at):
    hands = zip(state.players, imagined.hands[:, :, at].tolist(), strict=True)
    return replace(
        state,
        players=tuple(replace(player, hand=tuple(hand)) for player, hand in hands),
        pile=tuple(COLOURS[card] for card in reversed(imagined.piles[at])),
    )


def imagine(state, count):
    return worlds(seen(state), count, np.random.default_rng(1))


def as_positions(states):
    """Side by side, each with its mover first."""

    def alone(state):
        hands = np.array([player.hand for player in state.players], np.int8)[:, :, None]
        return Positions.of(seen(state), Worlds(hands, np.array([state.pile[::-1]], np.int8)), 0)

    parts = zip(*map(alone, states), strict=True)
    return Positions(*(np.concatenate(part, axis=-1) for part in parts))


def as_move(colour, taken, banked, jokers):
    if taken:
        return Take(COLOURS[colour])
    return Bank(COLOURS[colour], int(banked), int(jokers)) if banked + jokers else Pass()


@every_table
@every_level
def test_every_move_is_legal_and_hidden_cards_never_change_it(players, full_deck, level):
    states = list(positions(players, 1, full_deck))[:: -4 if level is Level.HARD else 1]
    for seed, state in enumerate(states):
        move = quickly(state, level, seed)
        assert move in GAME.legal(state)
        if players in (2, 4) and not full_deck:
            other = reshuffled(state, Random(seed))
            assert other != state or len(state.pile) < 10
            assert quickly(other, level, seed) == move


def test_hard_at_full_budget_repeats_its_move_whatever_is_hidden():
    state = dealt(2, Random(3))
    move = GAME.choose(seen(state), Level.HARD, Random(7))
    assert move in GAME.legal(state)
    assert GAME.choose(seen(reshuffled(state, Random(1))), Level.HARD, Random(7)) == move


@every_table
def test_imagined_worlds_look_the_same_to_the_mover(players, full_deck):
    for state in positions(players, 3, full_deck):
        world = made_real(state, imagine(state, 3), at=2)
        assert seen(world) == seen(state)
        assert not any(any(minus(player.shown, player.hand)) for player in world.players)
        places = [world.row, counted(world.pile), *(plus(p.hand, p.banked) for p in world.players)]
        assert tuple(map(sum, zip(*places, strict=True))) == state.deck


def test_a_player_is_seldom_imagined_to_hold_a_colour_that_they_banked():
    state = duel("red", "blue", "joker", pile="red " * 5 + "blue " * 4, rival_banked="red red")
    unknown = replace(state.players[1], shown=counted([]))
    imagined = imagine(replace(state, players=(state.players[0], unknown)), 2000)
    reds = imagined.hands[1, Colour.RED].sum()
    assert 50 < reds < 400  # half of the unseen cards are red


@every_table
@pytest.mark.parametrize("necklaces", [NECKLACES, (4, 6), (4,)])
def test_hard_judges_as_normal_does(players, full_deck, necklaces):
    states = [
        replace(state, necklaces=tuple(n for n in state.necklaces if n in necklaces))
        for state in positions(players, 5, full_deck)
    ]
    states = [state for state in states if state.necklaces or state.last_turns is not None]
    judged = Judge(model_for(players), players).options(as_positions(states), 0)
    for column, state in enumerate(states):
        normal = ranked(seen(state))
        options = zip(*(part[:, column].tolist() for part in judged), strict=True)
        hard = {
            as_move(at % len(COLOURS), *step): merit
            for at, (merit, *step) in enumerate(options)
            if merit > ABSENT / 2
        }
        assert np.ptp([merit - normal[move] for move, merit in hard.items()]) < 0.001
        assert all(move in hard for move in normal if not isinstance(move, Bank))


@every_table
def test_playouts_score_as_the_rules_do(players, full_deck):
    judge, states = Judge(model_for(players), players), list(positions(players, 4, full_deck))
    states = [replace(states[2], necklaces=(4, 5, 5)), states[-12], states[-2]]
    trials = [Trial(seen(s), (GAME.legal(s)[0], GAME.legal(s)[-1]), imagine(s, 2)) for s in states]
    starts = [
        (made_real(start, trial.worlds, world), move)
        for start, trial in zip(states, trials, strict=True)
        for move, world in product(trial.moves, range(2))
    ]
    games = [GAME.play(start, move)[0] for start, move in starts]
    while live := [at for at, state in enumerate(games) if not GAME.is_over(state)]:
        steps = judge.options(as_positions([games[at] for at in live]), 0).best()
        for at, *step in zip(live, *steps, strict=True):
            games[at], _ = GAME.play(games[at], as_move(*step))
    expected = [
        np.roll([p.score + TIE_BREAK * sum(p.hand) for p in end.players], -start.turn)
        for (start, _), end in zip(starts, games, strict=True)
    ]
    assert pytest.approx(np.array(expected)) == play_out(judge, trials).T


@every_level
@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("red red red purple", Bank(Colour.PURPLE, 1, 0)),
        ("red red red red red joker joker purple", Bank(Colour.RED, 5, 2)),
        ("blue joker joker", Bank(Colour.BLUE, 1, 0)),
        ("joker joker", Pass()),
        ("", Pass()),
    ],
)
def test_the_very_last_turn_scores_most_and_keeps_cards_for_a_tie(level, hand, move):
    assert quickly(duel(hand, "red", "red", last_turns=1), level, 1) == move


def test_hard_gives_up_a_point_to_take_the_only_necklace_that_the_rival_can_reach():
    state = duel("red red red red joker", "blue " * 4, "red", necklaces=(4, 5), last_turns=2)
    assert quickly(state, Level.NORMAL, 1) == Bank(Colour.RED, 4, 1)
    assert GAME.choose(seen(state), Level.HARD, Random(1)) == Bank(Colour.RED, 4, 0)


def test_hard_ends_the_game_before_the_rival_can_bank_twice():
    rival = "purple purple purple turquoise turquoise turquoise turquoise"
    state = duel("blue blue", rival, "red red red red blue joker", pile="red red red")
    assert GAME.choose(seen(state), Level.HARD, Random(1)) == Take(Colour.RED)


def test_normal_beats_easy():
    wins = 0
    for seed in range(60):
        rng, normal = Random(seed), seed % 2
        state = dealt(2, rng)
        while not GAME.is_over(state):
            level = Level.NORMAL if state.turn == normal else Level.EASY
            state, _ = GAME.play(state, GAME.choose(seen(state), level, rng))
        wins += winners(GAME, state) == [normal]
    assert 40 <= wins < 60


def test_the_fit_writes_a_weight_for_every_feature():
    fitter = fit_pearls.Fitter(Random(1))
    fitter.generation([2], games=1)
    written = {}
    exec(fit_pearls.source({"DUEL": fitter.model}), written)
    assert fitter.model != fit_pearls.first_guess()
    assert written["DUEL"] == {
        name: pytest.approx(w, abs=0.006) for name, w in fitter.model.items()
    }


@every_table
def test_every_feature_has_a_weight_and_every_weight_a_feature(players, full_deck):
    view = seen(dealt(players, Random(1), full_deck))
    assert list(Observer(view).features(view.legal[0])) == list(model_for(players))
