"""The story reaches a group without pictures."""

import pytest

from games.displays import SCREENS
from games.kit.chat.text import plain
from tests.support.evening import table_message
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
