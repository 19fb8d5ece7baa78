"""The chat keeps quiet while the page is looked at, and takes over when it is not."""

import asyncio

import pytest

from tests.bot.miniapp.kit import AppEvening
from tests.support.evening import turn_message


def rings(evening, person, since):
    sent = (c for c in evening.sent_to(person.dm, since) if c.method.startswith("send"))
    return [call.at for call in sent if not call.params.get("disable_notification")]


async def turn_comes_to_a_page(evening):
    """Gives the page, and the number of the first call after it was opened."""
    _, people = await evening.game("pearls", 2)
    mover, page = await evening.pages(people)
    await page.open()
    await evening.settle()
    since = len(evening.calls)
    await mover.move()
    await asyncio.sleep(1)
    assert page.view["legal"]
    return page, since


async def test_a_visible_page_gets_no_ring_and_its_hand_lazily(database):
    async with AppEvening(database) as evening:
        page, since = await turn_comes_to_a_page(evening)
        await asyncio.sleep(10)
        assert not evening.sent_to(page.person.dm, since)
        await evening.wait(60)
        assert [call.method[:4] for call in evening.sent_to(page.person.dm, since)] == ["edit"]

        # They switch in mid-turn, with the page still open, and the chat answers at once.
        hand = turn_message(page.person)
        page.person.tap(hand, hand.button("Take"))
        await asyncio.sleep(2)
        assert not turn_message(page.person) and page.view["legal"] == []


@pytest.mark.parametrize(("how", "within"), [("closes", 1.5), ("freezes", 7), ("restart", 7)])
async def test_the_chat_rings_soon_after_the_page_is_gone(database, how, within):
    async with AppEvening(database) as evening:
        page, since = await turn_comes_to_a_page(evening)
        await asyncio.sleep(20)
        gone_at = evening.now()
        if how == "closes":
            await page.close()
        elif how == "freezes":
            page.frozen = True
        else:
            await evening.restart()
        await evening.wait(60)

        [rang_at] = rings(evening, page.person, since)
        assert 0 < rang_at - gone_at <= within
        assert turn_message(page.person) is page.person.dm.last


async def test_a_page_that_froze_before_the_turn_delays_the_ring_by_seconds(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        mover, page = await evening.pages(people)
        await page.open()
        await evening.settle()
        page.frozen, since, moved_at = True, len(evening.calls), evening.now()
        await mover.move()
        await evening.wait(10)
        [rang_at] = rings(evening, page.person, since)
        assert rang_at - moved_at <= 7


async def test_the_chat_waits_for_the_last_of_two_devices(database):
    async with AppEvening(database) as evening:
        phone, since = await turn_comes_to_a_page(evening)
        tablet = await (await evening.page(phone.person, name="tablet")).open()
        await asyncio.sleep(1)
        await phone.close()
        await evening.wait(30)
        assert not rings(evening, phone.person, since)
        await tablet.close()
        await evening.settle()
        assert len(rings(evening, phone.person, since)) == 1


async def test_closing_after_my_move_brings_the_hand_up_to_date_in_silence(database):
    async with AppEvening(database) as evening:
        page, since = await turn_comes_to_a_page(evening)
        await page.move()
        await page.close()
        await evening.settle()
        assert [call.method[:4] for call in evening.sent_to(page.person.dm, since)] == ["edit"]
        assert not await evening.rows("SELECT * FROM pages")


@pytest.mark.parametrize("shown_after", [0, 8])
async def test_the_clock_starts_when_the_page_has_shown_the_turn(database, shown_after):
    async with AppEvening(database, turn_seconds=60) as evening:
        _, people = await evening.game("pearls", 2)
        mover, page = await evening.pages(people)
        page.shows_turns = False
        await page.open()
        await evening.settle()
        since = len(evening.calls)
        await mover.move()
        await asyncio.sleep(shown_after)
        page.shows_turns = True

        await asyncio.sleep(59)
        assert page.view["legal"] and not (await evening.table()).turn.timed_out
        assert (await page.look())["clock"]["left"] <= 3
        await asyncio.sleep(6)
        assert (await evening.table()).turn.number == 3
        assert len(rings(evening, page.person, since)) == 1  # the reminder


async def test_forgetme_leaves_nothing_of_an_open_page(database):
    async with AppEvening(database) as evening:
        page, _ = await turn_comes_to_a_page(evening)
        me = page.person
        await evening.say(me, me.dm, "/forgetme")
        await evening.press(me, me.dm, "button-really-forget")
        assert not page.connected
        assert (await page.look())["board"]["hand"] is None  # as for any member of the group
        assert not await evening.rows("SELECT * FROM pages")
