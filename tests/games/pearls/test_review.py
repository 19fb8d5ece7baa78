from random import Random

from games.kit.advice import advise
from games.kit.review import Decision, judge
from games.pearls.rules.cards import Colour
from games.pearls.rules.moves import Bank, Pass
from tests.games.pearls.positions import GAME, duel, seen


def test_the_last_move_of_pearls_is_valued_exactly():
    view = seen(duel("blue blue", "", "", last_turns=1, rival_banked="red red red"))
    both, one = Bank(Colour.BLUE, 2, 0), Bank(Colour.BLUE, 1, 0)
    evaluation = GAME.evaluate(view, [both, one, Pass()], Random(1))
    assert [evaluation.chance(move).value for move in (both, one, Pass())] == [1, 0, 0]


def test_points_left_unbanked_on_the_last_turn_are_shown_in_a_lost_game():
    view = seen(duel("blue blue", "", "", last_turns=1, rival_banked="purple purple"))
    move = judge(GAME, Decision(9, 0, view, Pass()))
    assert move.is_mistake and move.best == Bank(Colour.BLUE, 2, 0)


def test_a_hint_tells_a_clear_gap_from_about_equal():
    both = Bank(Colour.BLUE, 2, 0)
    close = seen(duel("blue blue", "", "", last_turns=1, rival_banked="red red red"))
    comparison = advise(GAME, close, both, Random(1)).comparison
    assert (comparison.chance, comparison.tempting_chance) == (1, 0)
    assert comparison.clear
    lost = seen(duel("blue blue", "", "", last_turns=1, rival_banked="purple purple"))
    assert not advise(GAME, lost, both, Random(1)).comparison.clear


def test_a_hint_gives_way_to_a_move_that_proves_clearly_better():
    view = seen(duel("blue blue", "", "", last_turns=1, rival_banked="red red red"))
    advice = advise(GAME, view, Pass(), Random(1))
    assert (advice.move, advice.comparison.tempting) == (Bank(Colour.BLUE, 2, 0), Pass())
