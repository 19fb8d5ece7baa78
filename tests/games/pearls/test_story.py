from dataclasses import replace
from itertools import pairwise

from games.displays import SCREENS
from games.pearls.rules.events import Banked
from tests.games.pearls.positions import GAME
from tests.games.test_stories import EN, NAMES, played, story


def test_a_necklace_is_a_moment_for_one_round_at_most_and_the_wording_varies():
    steps, _ = played(GAME, 4, seed=1)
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
    steps, _ = played(GAME, 4, seed=1)
    screens, view = SCREENS["pearls"], steps[30].view
    scores, necklaces = screens.public_scores(view), [sum(p.necklaces) for p in view.players]
    assert screens.lead(view, NAMES[:4], EN).endswith(f"(+{max(necklaces)})")
    shown = screens.lead(replace(view, open_scores=True), NAMES[:4], EN)
    assert shown.endswith(f"{NAMES[scores.index(max(scores))]} ({max(scores)} points)")


def test_a_best_moment_in_pearls_is_the_players_richest_bank():
    steps, _ = played(GAME, 4, seed=2)
    screens = SCREENS["pearls"]
    own = [step for step in steps if step.seat == 0 and step.view.last_turns != 0]
    totals = [0, *(screens.public_scores(step.view)[0] for step in own)]
    best = max(later - earlier for earlier, later in pairwise(totals))
    assert screens.best_moment(own, EN).startswith(f"{best} points in one go")
    assert screens.best_moment([], EN) == ""
