"""Whole games as one player sees them, compared line by line with the stored ones.

After a change of wording, store them anew with `python -m tests.games.test_playthroughs`
and read the diff. A game has them if it has a folder of tests here.
"""

from pathlib import Path

import pytest

from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.text import plain
from locales.loader import Locales
from tests.games.random_play import kit
from tests.playground import tdlib
from tests.support.menus import positions

FOLDER = Path(__file__).parent
NAMES = {"en": ["Ann", "Ben", "Kate"], "ru": ["Аня", "Боря", "Катя"]}
PLAYTHROUGHS = [
    (game_id, language)
    for game_id in GAMES
    for language in NAMES
    if (FOLDER / GAMES[game_id].folder.name).is_dir()
]


def playthrough(game_id, language):
    game, screens, words = GAMES[game_id], SCREENS[game_id], Locales()[language]
    names, customs = NAMES[language], {custom.name: True for custom in game.customs}
    greed = kit(game).greed

    def choose(state, rng):
        return max(game.legal(state), key=lambda move: greed(state, move))

    shown = []
    for state in positions(game, len(names), seed=7, choose=choose):
        view = game.view(state, 0, customs)
        if view.legal and game.automatic_move(state, customs) is None:
            menu = screens.menu(view, "", words)
            shown += [screens.table(view, names, words), "", screens.hand(view, words), ""]
            shown.append(menu.prompt)
            shown += [" ".join(f"[{button.label}]" for button in row) for row in menu.rows]
            shown.append("=" * 32)
    shown += [screens.table(view, names, words), ""]
    shown += [f"{name}: {screens.score(view, seat, words)}" for seat, name in enumerate(names)]
    return "\n".join(shown) + "\n"


def stored(game_id, language):
    return FOLDER / GAMES[game_id].folder.name / f"playthrough.{language}.txt"


@pytest.mark.parametrize(("game_id", "language"), PLAYTHROUGHS)
def test_a_game_reads_as_stored(game_id, language):
    expected = stored(game_id, language).read_text(encoding="utf-8")
    assert playthrough(game_id, language).splitlines() == expected.splitlines()
    assert tdlib.parse_html(expected).text == plain(expected)


if __name__ == "__main__":
    for which in PLAYTHROUGHS:
        stored(*which).write_text(playthrough(*which), encoding="utf-8")
