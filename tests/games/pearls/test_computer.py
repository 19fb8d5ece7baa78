from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from benchmarks import fit_pearls
from games.pearls import rules
from games.pearls.cards import COLOURS, NECKLACES, Colour, counted, minus, plus
from games.pearls.computer import choose
from games.pearls.features import within_reach
from games.pearls.model import model_for
from games.pearls.moves import Bank, Pass, Take
from games.pearls.packed import ONE_CARD, pack, unpack
from games.pearls.playout import Playouts, last_bank, start_of, step_of
from games.pearls.search import search
from games.pearls.unseen import World, shares, unseen, worlds
from games.protocol import Level, winners
from tests.games.pearls.positions import GAME, dealt, duel, positions, seen

TABLES = [(2, False), (2, True), (3, False), (4, False), (5, False), (6, False)]
every_table = pytest.mark.parametrize(("players", "full_deck"), TABLES)
every_level = pytest.mark.parametrize("level", list(Level))


def quickly(state, level, seed):
    if level is Level.HARD:
        return search(seen(state), Random(seed), budget=100)
    return choose(seen(state), level, Random(seed))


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


def made_real(state, world):
    hands = zip(state.players, world.hands, strict=True)
    return replace(
        state,
        players=tuple(replace(player, hand=unpack(hand)) for player, hand in hands),
        pile=tuple(COLOURS[ONE_CARD.index(card)] for card in reversed(world.pile)),
    )


@every_table
@every_level
def test_every_move_is_legal(players, full_deck, level):
    for state in positions(players, 1, full_deck):
        assert quickly(state, level, 1) in rules.legal(state)


@pytest.mark.parametrize("players", [2, 4])
@every_level
def test_hidden_cards_never_change_the_move(players, level):
    for seed, state in enumerate(islice(positions(players, 2), 0, None, 3)):
        other = reshuffled(state, Random(seed))
        assert other != state or len(state.pile) < 10
        assert quickly(other, level, seed) == quickly(state, level, seed)


def test_hard_at_full_budget_repeats_its_move_whatever_is_hidden():
    state = dealt(2, Random(3))
    move = choose(seen(state), Level.HARD, Random(7))
    assert move in rules.legal(state)
    assert choose(seen(reshuffled(state, Random(1))), Level.HARD, Random(7)) == move


@every_table
def test_imagined_worlds_look_the_same_to_the_mover(players, full_deck):
    for seed, state in enumerate(positions(players, 3, full_deck)):
        world = made_real(state, next(worlds(seen(state), Random(seed))))
        assert seen(world) == seen(state)
        assert not any(any(minus(player.shown, player.hand)) for player in world.players)
        places = [world.row, counted(world.pile), *(plus(p.hand, p.banked) for p in world.players)]
        assert tuple(map(sum, zip(*places, strict=True))) == state.deck


def test_a_player_is_seldom_imagined_to_hold_a_colour_that_they_banked():
    state = duel("red", "blue", "joker", pile="red " * 5 + "blue " * 4, rival_banked="red red")
    unknown = replace(state.players[1], shown=counted([]))
    imagined = worlds(seen(replace(state, players=(state.players[0], unknown))), Random(1))
    reds = sum(unpack(world.hands[1])[Colour.RED] for world in islice(imagined, 2000))
    assert 50 < reds < 400  # half of the unseen cards are red


@every_table
@pytest.mark.parametrize("necklaces", [NECKLACES, (4, 5)])
def test_playouts_score_as_the_rules_do(players, full_deck, necklaces):
    for state in islice(positions(players, 4, full_deck), 0, None, 11):
        state = replace(state, necklaces=necklaces)
        view = seen(state)
        playouts = Playouts(model_for(players), players, view.pile_size, shares(unseen(view)))
        pile = [ONE_CARD[colour] for colour in reversed(state.pile)]
        world = World([pack(player.hand) for player in state.players], pile)
        step = step_of(view, view.legal[-1])
        [scores] = playouts.run(start_of(view), world, [step], rounds=100)
        while not state.over:
            now = seen(state)
            state, _ = rules.play(state, next(m for m in now.legal if step_of(now, m) == step))
            hand, sizes = pack(state.players[state.turn].hand), frozenset(state.necklaces)
            if state.last_turns is None:
                step, _ = playouts.choose(hand, pack(state.row), len(state.pile), sizes)
            else:
                step = last_bank(within_reach(sizes), hand)
        assert scores == GAME.scores(state)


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
    assert quickly(state, Level.HARD, 1) == Bank(Colour.RED, 4, 0)


def test_hard_ends_the_game_before_the_rival_can_bank_twice():
    rival = "purple purple purple turquoise turquoise turquoise turquoise"
    state = duel("blue blue", rival, "red red red red blue joker", pile="red red red")
    assert quickly(state, Level.HARD, 1) == Take(Colour.RED)


def test_normal_beats_easy():
    wins = 0
    for seed in range(60):
        rng, normal = Random(seed), seed % 2
        state = dealt(2, rng)
        while not state.over:
            level = Level.NORMAL if state.turn == normal else Level.EASY
            state, _ = rules.play(state, choose(seen(state), level, rng))
        wins += winners(GAME, state) == [normal]
    assert 40 <= wins < 60


def test_the_fit_writes_a_weight_for_every_feature():
    student = fit_pearls.Student(Random(1))
    student.generation(iter([2]), turns=1)
    written = {}
    exec(fit_pearls.source({"DUEL": student.model}), written)
    assert student.model != fit_pearls.first_guess()
    for part, table in written["DUEL"].items():
        assert list(table) == list(fit_pearls.weights.DUEL[part])
