"""Checks the coach's reasons against what the rules do with the two moves."""

from itertools import permutations
from random import Random

from bot.wording.verdicts import difference
from locales.loader import Locales

PAIRS_A_POSITION = 2


def check_reasons(game, states, claims):
    """`claims(state, move, other, **facts)` gives, by each reason's name, its claim about a move.

    It must hold for the move that the reason speaks for, and not for the other.
    """
    rng, met, positions, locales = Random(1), set(), 0, Locales()
    for state in states:
        view = game.view(state, game.to_move(state), {})
        pairs = list(permutations(view.legal, 2))
        positions += bool(pairs)
        for move, other in rng.sample(pairs, min(len(pairs), PAIRS_A_POSITION)):
            if not (reason := game.contrast(view, move, other)):
                continue
            known = claims(state, move, other, **reason.facts)
            holds = known[reason.name]
            assert holds(move) and not holds(other), (reason, move, other, state)
            assert reason.sure is (reason.name in ("goes-out", "final-score"))
            if (form := (reason.name, reason.facts["count"], reason.facts["other"])) not in met:
                met.add(form)
                for words in locales.languages.values():
                    text = difference(game, view, move, other, words)
                    assert 0 < len(text) < 100 and not set(text) & set("<>&{}\n"), text
    assert positions > 2000, positions
    assert {name for name, *_ in met} == set(known)
