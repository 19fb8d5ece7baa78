"""The page and the chat go by one policy."""

import json

import pytest

from tests.bot.miniapp.kit import AppEvening
from tests.bot.miniapp.test_tables import alone
from tests.support.evening import turn_message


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


async def takes_a_yes(evening, page, action):
    view = await page.look()
    body = {"turn": view["turn"], "acts": view["acts"]}
    assert action in view["questions"]
    status, answer = await page.ask(action, body)
    assert (status, answer["error"]) == (422, "not-agreed")
    assert (await page.look())["questions"] == view["questions"]
    assert (await page.ask(action, body | {"agreed": True}))[0] == 200
    await evening.settle()
    assert action not in (await page.look())["questions"]


@pytest.mark.parametrize("action", ["hint", "undo"])
async def test_a_hint_or_an_undo_that_costs_is_refused_until_it_is_agreed_to(database, action):
    async with AppEvening(database) as evening:
        page = await alone(evening, "play:pearls:easy:1")
        for _ in range(2):
            assert (await page.ask("hint", {"turn": page.view["turn"]}))[0] == 200
            await page.move()
            await evening.settle()
        await takes_a_yes(evening, page, action)


async def test_so_is_a_beginning_that_leaves_somebody_behind(database):
    async with AppEvening(database) as evening:
        group, (anna, *_) = await evening.lobby("pearls", 2)
        newcomer = evening.telegram.add_user("Clara")
        newcomer.join(group)
        await evening.say(newcomer, group, "/join")
        await takes_a_yes(evening, await evening.page(anna, table_id=1), "begin")


def hand_of(person):
    return [m for m in person.dm.messages if any(button.web_app for button in m.buttons)][-1]


@pytest.mark.parametrize("guest", [False, True])
async def test_the_page_says_what_the_chat_does_of_missed_turns(database, guest):
    async with AppEvening(database, turn_seconds=60) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2)
        if guest:
            await evening.say(anna, group, "/addguest Mia")
        await evening.say(anna, group, "/begin")
        page, told = await evening.page(anna), set()
        for _ in range(12):
            if turn_message(boris):
                await evening.move([boris])
            await evening.wait(25)
            await evening.say(anna, anna.dm, "/hand")
            in_the_chat = [line for line in hand_of(anna).text.splitlines() if "computer" in line]
            in_the_chat = [
                line for line in in_the_chat if line.startswith(("⏰ Your", "💤 You", "💤 The"))
            ]
            assert (await page.look())["notes"].splitlines() == in_the_chat
            told.update(in_the_chat)
        wanted = ["Mia 💤, after two"] if guest else ["time ran out", "missed two turns"]
        assert all(words in " ".join(told) for words in wanted), told
        moves = (await page.ask("moves"))[1]["moves"]
        marked = {line.split()[0] for line in moves if "the computer's move" in line}
        assert marked == {"Anna", *["Mia"] * guest}


async def test_a_first_games_tips_come_on_the_page_and_each_once(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        pages, tips = await evening.pages(people), []
        for _ in range(4):
            view = await pages[0].look()
            if view["advice"]:
                assert view["advice"] in turn_message(pages[0].person).text
                tips.append(view["advice"])
            for page in pages:
                await page.move()
                await evening.settle()
        assert len(set(tips)) == len(tips) > 1


async def test_the_reminder_rings_though_the_page_is_open(database):
    async with AppEvening(database, turn_seconds=60) as evening:
        _, people = await evening.game("pearls", 2)
        first, second = [await page.open() for page in await evening.pages(people)]
        await evening.settle()
        await first.move()
        since = len(evening.calls)
        await evening.wait(50)
        sent = [c for c in evening.sent_to(second.person.dm, since) if c.method.startswith("send")]
        assert len(sent) == 1 and not second.person.dm.last.silent
        assert "The computer moves for you" in second.person.dm.last.text
