"""What the group is told of a game is true, in order, and known to everybody."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.story import News, decided_at, steps_of
from games.kit.chat.text import length, plain
from games.kit.game import Level, defaults, move_entry, winners
from games.kit.record import Record
from games.pearls.rules.moves import Banked
from games.twelve_days import rules
from games.twelve_days.rules.events import WentOut
from locales.loader import Locales

LOCALES = Locales()
EN = LOCALES["en"]
NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]
TWELVE_DAYS = GAMES["twelve-days"]


def played(game, players, seed, **chosen):
    """The steps of a whole game, and its last state."""
    options, rng, log = {**defaults((*game.options, *game.customs)), **chosen}, Random(seed), []
    state = game.start(players, 0, options)
    while not game.is_over(state):
        if (seat := game.to_move(state)) is None:
            log.append(game.deal(state, rng))
        else:
            move = game.choose(game.view(state, seat, options), Level.EASY, rng)
            log.append(move_entry(game, state, move))
        state, _ = game.apply(state, log[-1])
    return steps_of(Record(game, players, 0, options, log), options), state


def story(game_id, view):
    return plain(SCREENS[game_id].story(view, NAMES[:4], EN))


@pytest.mark.parametrize("words", LOCALES.languages.values(), ids=LOCALES.languages)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_move_is_in_the_story_and_every_win_is_explained(game, words):
    screens = SCREENS[game.id]
    for seed, players in enumerate((game.players[0], game.players[-1])):
        names, (steps, end) = NAMES[:players], played(game, players, seed)
        for step in steps:
            told = plain(screens.story(step.view, names, words))
            assert names[step.seat] in told
            assert length(told) <= 350 and told.count("\n") <= 4
        scores = [screens.public_scores(step.view) for step in steps]
        if None not in scores:
            assert list(scores[-1]) == list(game.scores(end))
            winner = winners(game, end)[0]
            if (at := decided_at(scores, winner)) is not None:
                assert screens.deciding_move(steps[at], winner, names, words)
        for seat in range(players):
            best = screens.best_moment([step for step in steps if step.seat == seat], words)
            assert not any(name in best for name in names)


def test_a_necklace_is_a_moment_for_one_round_at_most_and_the_wording_varies():
    steps, _ = played(GAMES["pearls"], 4, seed=1)
    wordings, latest = set(), -9
    for at, step in enumerate(steps):
        event, told = step.events[0], story("pearls", step.view)
        if isinstance(event, Banked) and event.necklace:
            latest, [line] = at, [line for line in told.splitlines() if line.startswith("📿")]
            assert NAMES[step.seat] in line and f"ecklace {event.necklace}" in line
            wordings.add(next(word for word in ("takes", "goes", "has") if word in line))
        assert at - latest < 4 or "📿" not in told
    assert len(wordings) > 1


def test_hidden_scores_stay_hidden_and_open_ones_name_the_leader():
    steps, _ = played(GAMES["pearls"], 4, seed=1)
    screens, view = SCREENS["pearls"], steps[30].view
    scores, necklaces = screens.public_scores(view), [sum(p.necklaces) for p in view.players]
    assert screens.lead(view, NAMES[:4], EN).endswith(f"(+{max(necklaces)})")
    shown = screens.lead(replace(view, open_scores=True), NAMES[:4], EN)
    assert shown.endswith(f"{NAMES[scores.index(max(scores))]} ({max(scores)} points)")


def test_a_best_moment_in_pearls_is_the_players_richest_bank():
    steps, _ = played(GAMES["pearls"], 4, seed=2)
    screens = SCREENS["pearls"]
    own = [step for step in steps if step.seat == 0 and step.view.last_turns != 0]
    totals = [0, *(screens.public_scores(step.view)[0] for step in own)]
    best = max(later - earlier for earlier, later in pairwise(totals))
    assert screens.best_moment(own, EN).startswith(f"{best} points in one go")
    assert screens.best_moment([], EN) == ""


def test_a_quick_game_has_three_deals_and_tells_of_last_cards_and_gifts_taken():
    steps, end = played(TWELVE_DAYS, 4, seed=3, gifts=3)
    assert (end.deals, sum(end.gifts)) == (3, 3)
    taken = 0
    for step in steps + played(TWELVE_DAYS, 4, seed=4)[0]:
        told, out = story("twelve-days", step.view), step.events[-1]
        if isinstance(out, WentOut):
            assert all(f"from {NAMES[giver]}" in told for giver in out.givers[:1])
            taken += len(out.givers)
        else:
            assert ("one card" in told) == (1 in step.view.hand_sizes)
    assert taken


def test_the_end_of_a_deal_comes_before_the_next_deals_moves():
    state = rules.deal(rules.start(3, 0, 3), [(4,), (9, 9), (5, 5)])
    state, _ = rules.play(state, (4,))
    state = rules.deal(state, [(10, 10, 3), (11, 11, 3), (12, 12)])
    state, _ = rules.play(state, (10,))
    screens, names = SCREENS["twelve-days"], NAMES[:3]
    hand = screens.news(TWELVE_DAYS.view(state, 1, {}), names, EN).told()
    group = screens.story(TWELVE_DAYS.view(state, None, {}), names, EN)
    assert hand.index("Ann leads 4") < hand.index("goes out") < hand.index("Ann leads 10")
    assert group.index("🎁") < group.index("Ann leads 10")


def test_the_newest_moves_are_never_folded_away():
    told = News([f"move {number}" for number in range(9)]).told()
    assert told.endswith("move 6</blockquote>\nmove 7\nmove 8")
