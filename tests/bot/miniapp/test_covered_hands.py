"""The chat never holds a hand that the page has covered."""

import asyncio

from tests.support.evening import Evening, move_buttons, turn_message
from tests.support.pages import Page, page_session, with_app


async def test_a_move_on_the_page_covers_the_hand_in_the_chat_behind_it(database):
    settings = with_app()
    async with (
        Evening(database, validate=False, **settings) as evening,
        page_session(settings["listen"]) as session,
    ):
        _, [anna] = await evening.family(1)
        await evening.say(anna, anna.dm, "/addguest Mia")
        await evening.tap(anna, anna.dm.last, "game:1:pearls")
        await evening.say(anna, anna.dm, "/begin")
        await evening.move([anna])
        assert len(move_buttons(turn_message(anna))) > 1

        page = await Page(session, evening.telegram, anna, 1).open()
        await asyncio.sleep(2)
        assert (await page.move())[0] == 200
        await asyncio.sleep(0.2)
        assert [button.data[-2:] for button in move_buttons(turn_message(anna))] == [":^"]
        await page.close()
