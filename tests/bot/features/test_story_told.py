"""The story reaches a group without pictures, and does not cost a result its chart."""

import pytest

from bot.framework.screens import drawing
from bot.wording import results
from games.displays import SCREENS
from games.kit.chat.text import length, plain
from tests.support.evening import Evening, table_message
from tests.support.scenes import Scene


@pytest.mark.parametrize(
    ("game", "moment"), [("pearls", "Ahead on necklaces"), ("twelve-days", "☝️")]
)
async def test_a_group_without_pictures_is_told_the_moments(database, game, moment):
    async with Scene(database) as scene:
        group, people = await scene.game(game, 3)
        while moment not in table_message(group).text:
            await scene.move(people)
        assert not table_message(group).photo
        table = await scene.table()
        view, names = table.rules.view(table.state, None, table.options), await scene.seated(group)
        told = plain(SCREENS[game].moments(view, names, scene.environment.locales["en"]))
        assert told and told in table_message(group).text


async def test_a_long_result_gives_up_its_best_moments_before_its_chart(database, monkeypatch):
    def one_character_too_long(*arguments, draw=results.result_screen):
        screen = draw(*arguments)
        assert "✨" in screen.text
        monkeypatch.setattr(drawing, "LONGEST_CAPTION", length(plain(screen.text)) - 1)
        return screen

    monkeypatch.setattr(results, "result_screen", one_character_too_long)
    async with Evening(database, validate=False, pace=0) as evening:
        group, _ = await evening.game("pearls", 2)
        result = await evening.skip_to_result(group)
        assert result.photo and "✨" not in result.text
        assert "decided it" in result.text
