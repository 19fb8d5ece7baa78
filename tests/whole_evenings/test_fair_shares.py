"""Nobody's hints or reviews hold up anybody else."""

import asyncio

import pytest

from bot.framework.table_references import reference_to
from dealer.background import BackgroundWork
from dealer.thinking import Thinkers
from table.model import Ending
from tests.bot.miniapp.kit import AppEvening
from tests.support.coaching import button_for, player, quick_evening
from tests.support.evening import NO_LIMITS, turn_message

SEARCH_TAKES = 6


@pytest.fixture
def searches(monkeypatch):
    """Makes Hard's searches slow, and notes when each began."""
    began = []

    async def slowly(thinkers, game, view, priority):
        began.append(asyncio.get_running_loop().time())
        await asyncio.sleep(SEARCH_TAKES)
        return view.legal[0]

    monkeypatch.setattr(Thinkers, "choose_as_hard", slowly)
    return began


async def in_a_solo_game(evening, name):
    person = await player(evening, name)
    await evening.say(person, person.dm, "/newgame pearls")
    await evening.press(person, person.dm, "button-play-easy")
    return person


async def test_a_hint_asked_for_many_times_is_one_search_and_others_are_served(database, searches):
    async with AppEvening(database, pace=0, **NO_LIMITS) as evening:
        pages = [
            await evening.page(await in_a_solo_game(evening, name))
            for name in ("Anna", "Boris", "Clara", "Dima")
        ]
        *eager, other = pages
        turns = [(page, (await page.look())["turn"]) for page in eager]
        asked = asyncio.gather(*(page.ask("hint", {"turn": turn}) for page, turn in turns * 110))
        for page in eager:
            message = turn_message(page.person)
            page.person.tap(message, button_for(message, "hint"))
        await asyncio.sleep(SEARCH_TAKES / 2)
        assert (await other.move())[0] == 200
        assert not asked.done()
        assert {status for status, _ in await asked} == {200}
        await evening.settle()
        assert len(searches) == len(eager)
        tables = [table for table, _ in await evening.games()]
        assert [sum(seat.hints for seat in table.players) for table in tables] == [1, 1, 1, 0]


async def test_a_persons_hints_at_several_tables_are_found_one_at_a_time(database, searches):
    async with AppEvening(database, pace=0, **NO_LIMITS) as evening:
        anna = await in_a_solo_game(evening, "Anna")
        pages = [await evening.page(anna)]
        group = evening.telegram.add_group("Family", [anna])
        anna.add_bot(group)
        await evening.settle()
        await evening.say(anna, group, "/newgame pearls")
        await evening.press(
            anna, group, "button-add-computer", level=evening.words("en", "level-easy")
        )
        await evening.press(anna, group, "button-begin")
        pages += [
            await evening.page(anna),
            await evening.page(await in_a_solo_game(evening, "Jan")),
        ]
        turns = [(page, (await page.look())["turn"]) for page in pages]
        answers = await asyncio.gather(*(page.ask("hint", {"turn": turn}) for page, turn in turns))
        assert [status for status, _ in answers] == [200] * 3
        assert [round(at - searches[0]) for at in searches] == [0, 0, SEARCH_TAKES]


@pytest.mark.usefixtures("short_games")
async def test_reviews_take_turns_by_person_and_those_who_wait_are_told(database, monkeypatch):
    reviewed, may_begin, review = [], asyncio.Event(), BackgroundWork._review

    async def held_up(work, stored):
        await may_begin.wait()
        reviewed.append(stored.person)
        await review(work, stored)

    monkeypatch.setattr(BackgroundWork, "_review", held_up)
    async with quick_evening(database) as evening:
        anna, boris, clara = [await player(evening, name) for name in ("Anna", "Boris", "Clara")]
        for person in (anna, anna, anna, boris, boris, clara):
            await evening.say(person, person.dm, "/newgame pearls")
            await evening.press(person, person.dm, "button-play-easy")
            await evening.move([person])
            table = await evening.table()
            async with evening.store().writing() as tx:
                await tx.tables.save(table, table.stopped(Ending.STALLED), evening.now())
            await evening.tap(person, person.dm.last, f"review:{reference_to(table)}")
        assert evening.words("en", "review-queued") in clara.dm.last.text
        may_begin.set()
        await evening.settle()
        assert reviewed == [person.id for person in (anna, boris, clara, anna, boris, anna)]
        assert button_for(clara.dm.last, "history")
