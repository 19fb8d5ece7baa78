"""The page and the chat go by one policy."""

import json

import pytest

from tests.bot.miniapp.kit import AppEvening


@pytest.mark.parametrize("on_the_page", [True, False])
async def test_begin_keeps_an_admins_setting_and_remembers_the_rest(database, on_the_page):
    async with AppEvening(database) as evening:
        group, (anna, _) = await evening.lobby("pearls", 2)
        await evening.press(anna, group, "button-options")
        await evening.press(anna, group, "option-hints", value="on")
        await evening.say(anna, group, "/settings")
        await evening.tap(anna, group.last, "set:clock:60")
        if on_the_page:
            page = await evening.page(anna, table_id=1)
            assert (await page.ask("begin", {}))[0] == 200
        else:
            await evening.say(anna, group, "/begin")
        assert (await evening.table()).turn_seconds == 300
        [(stored,)] = await evening.rows("SELECT presets FROM chats")
        presets = json.loads(stored)
        assert (presets.get("clock"), presets.get("hints")) == (60, False)
