from games.displays import SCREENS
from games.twelve_days import rules
from games.twelve_days.rules.events import WentOut
from tests.games.test_stories import EN, NAMES, played, story
from tests.games.twelve_days.positions import GAME


def test_a_quick_game_has_three_deals_and_tells_of_last_cards_and_gifts_taken():
    steps, end = played(GAME, 4, seed=3, gifts=3)
    assert (end.deals, sum(end.gifts)) == (3, 3)
    taken = 0
    for step in steps + played(GAME, 4, seed=4)[0]:
        told, out = story("twelve-days", step.view), step.events[-1]
        if isinstance(out, WentOut):
            assert all(f"from {NAMES[giver]}" in told for giver in out.givers[:1])
            taken += len(out.givers)
        else:
            assert ("one card" in told) == (1 in step.view.hand_sizes)
    assert taken


def test_the_end_of_a_deal_comes_before_the_next_deals_moves():
    state = rules.with_hands(GAME.start(3, 0, {"gifts": 3}), [(4,), (9, 9), (5, 5)])
    state, _ = GAME.play(state, (4,))
    state = rules.with_hands(state, [(10, 10, 3), (11, 11, 3), (12, 12)])
    state, _ = GAME.play(state, (10,))
    screens, names = SCREENS["twelve-days"], NAMES[:3]
    hand = screens.news(GAME.view(state, 1, {}), names, EN).told()
    group = screens.story(GAME.view(state, None, {}), names, EN)
    assert hand.index("Ann leads 4") < hand.index("goes out") < hand.index("Ann leads 10")
    assert group.index("🎁") < group.index("Ann leads 10")
