"""A hint compares its move with the tempting one."""

import pytest

from bot.wording.verdicts import difference, percent
from dealer import thinking
from table.play import move_by_code
from tests.support.coaching import player, quick_evening
from tests.support.evening import turn_message


async def in_a_game(evening, game, language):
    anna = await player(evening, language=language)
    await evening.say(anna, anna.dm, f"/newgame {game}")
    await evening.press(anna, anna.dm, "button-play-normal")
    return anna


@pytest.mark.usefixtures("background")
@pytest.mark.parametrize(("game", "language"), [("pearls", "ru"), ("twelve-days", "en")])
async def test_a_hint_says_why_or_that_two_moves_are_about_equal(database, game, language):
    async with quick_evening(database) as evening:
        anna, met = await in_a_game(evening, game, language), set()
        words, screens = evening.environment.locales[language], evening.environment.screens[game]
        while len(met) < 2:
            await evening.press(anna, anna.dm, "button-hint")
            table, text = await evening.table(), turn_message(anna).text
            if note := table.turn.comparison:
                view = table.rules.view(table.state, table.to_move, table.options)
                move, other = (move_by_code(table, c) for c in (table.turn.hint, note.tempting))
                assert move != other and screens.move_label(view, other, words) in text
                assert difference(table.rules, view, move, other, words) in text
                assert (percent(note.chance, words) in text) is note.clear
                met.add(note.clear)
            await evening.move([anna])


async def test_a_hint_that_is_not_hards_says_so(database, monkeypatch):
    def out_of_memory(*_):
        raise MemoryError

    async with quick_evening(database) as evening:
        anna = await in_a_game(evening, "pearls", "en")
        monkeypatch.setattr(thinking, "hard_move", out_of_memory)
        await evening.press(anna, anna.dm, "button-hint")
        assert "this is Normal's idea" in turn_message(anna).text
        assert "Hard could not think" in evening.errors.pop()
