"""The second half of a double tap does nothing, whatever it lands on."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pytest

from bot.framework.routing.dispatcher import Dispatcher
from playground.faults import Delay
from storage.store import Store
from tests.support.databases import QuickSqliteFile
from tests.support.evening import DOUBLE_TAP_GUARD, NO_LIMITS, Evening, move_buttons, turn_message


def evening_of(database, **settings):
    return Evening(database, validate=False, environment=DOUBLE_TAP_GUARD, **settings)


async def at_home(evening):
    """Anna and her guest, on one phone."""
    _, [anna] = await evening.family(1)
    await evening.say(anna, anna.dm, "/addguest Mia")
    await evening.tap(anna, anna.dm.last, "game:1:pearls")
    await evening.say(anna, anna.dm, "/begin")
    return anna


async def alone(evening):
    _, [anna] = await evening.family(1)
    await evening.tap(anna, anna.dm.last, "play:pearls:easy:1")
    return anna


def under_the_finger(person, height):
    """The chat's lowest buttons stay put, so rows are counted from there."""
    message = next(m for m in reversed(person.dm.messages) if m.buttons)
    row = message.keyboard[max(-len(message.keyboard), height)]
    return message, row[0]


async def press(evening, person, message, button, gap):
    """Twice, if there is a gap. Says whether the second tap met another button."""
    height = next(at for at, row in enumerate(message.keyboard) if button in row)
    height -= len(message.keyboard)
    person.tap(message, button)
    met = button
    if gap:
        await asyncio.sleep(gap)
        message, met = under_the_finger(person, height)
        if met.data:
            person.tap(message, met)
    await evening.settle()
    return met.data != button.data


async def whole_game(database, begin, confirming, doubled):
    """What the phone showed at each tap, the log, and how often a tap met a new button."""
    choices, gaps, seen, near_misses = Random(1), Random(2), [], 0
    async with evening_of(database) as evening:
        anna = await begin(evening)
        if confirming:
            await evening.tap(anna, anna.dm.last, "ask")
        while (await evening.table()).live:
            message = turn_message(anna)
            seen.append([button.text for button in message.buttons])
            buttons = move_buttons(message)
            undo = [button for button in message.buttons if button.data.startswith("undo:")]
            if undo and choices.random() < 0.15:
                buttons = undo
            if (last := anna.dm.last).text.endswith("against this level."):
                message, buttons = last, last.buttons[:1]
            button = buttons[0] if choices.random() < 0.8 else buttons[-1]
            gap = doubled and gaps.uniform(0.1, 0.4)
            near_misses += await press(evening, anna, message, button, gap)
        [(table, record)] = await evening.games()
    return (seen, record.log, sum(player.undos for player in table.players)), near_misses


@pytest.mark.parametrize(
    ("begin", "confirming"), [(at_home, False), (at_home, True), (alone, False)]
)
async def test_a_game_of_double_taps_is_the_game_of_single_ones(
    request, tmp_path, begin, confirming
):
    if begin is at_home:  # alone, a short game has too few taps
        request.getfixturevalue("short_games")
    single, _ = await whole_game(QuickSqliteFile(tmp_path / "1.db"), begin, confirming, False)
    double, near_misses = await whole_game(
        QuickSqliteFile(tmp_path / "2.db"), begin, confirming, True
    )
    assert double == single
    assert near_misses > 10 and bool(single[2]) == (begin is alone)
    assert any(labels[0].startswith("✅") for labels in single[0]) == confirming


async def uncovered(evening):
    anna = await at_home(evening)
    await evening.move([anna])
    message = turn_message(anna)
    return anna, message, next(b for b in message.buttons if b.data.startswith("m:"))


def uncover(person):
    message = turn_message(person)
    assert move_buttons(message)[0].data.endswith(":^")
    return person.tap(message, move_buttons(message)[0])


async def test_it_holds_while_the_answer_to_the_edit_is_slow(database):
    async with evening_of(database) as evening:
        anna, message, move = await uncovered(evening)
        slow = Delay(3, after=True)
        evening.telegram.faults.append(lambda c: slow if c.method.startswith("edit") else None)
        anna.tap(message, move)
        await asyncio.sleep(0.3)
        second = uncover(anna)
        await evening.wait(10)
        assert second.text == evening.words("en", "double-tap")
        assert not (await evening.table()).turn.uncovered


async def test_it_holds_while_the_second_tap_waits_behind_a_busy_database(database, monkeypatch):
    writing = Store.writing

    @asynccontextmanager
    async def slowly(store, **how):
        monkeypatch.setattr(Store, "writing", writing)
        await asyncio.sleep(5)
        async with writing(store, **how) as tx:
            yield tx

    async with evening_of(database) as evening:
        anna, message, move = await uncovered(evening)
        stranger = evening.telegram.add_user("Boris")
        anna.tap(message, move)
        await asyncio.sleep(0.2)
        monkeypatch.setattr(Store, "writing", slowly)
        stranger.say(stranger.dm, "/start")
        await asyncio.sleep(0.1)
        second = uncover(anna)
        await evening.wait(10)
        assert second.text == evening.words("en", "double-tap")
        assert not (await evening.table()).turn.uncovered


async def test_it_holds_while_the_second_tap_waits_in_our_queue(database, monkeypatch):
    receive = Dispatcher.receive

    async def later(*arguments):
        await asyncio.sleep(5)
        return await receive(*arguments)

    async with evening_of(database) as evening:
        anna, message, move = await uncovered(evening)
        anna.tap(message, move)
        await asyncio.sleep(0.3)
        monkeypatch.setattr(Dispatcher, "receive", later)
        uncover(anna)
        await evening.wait(10)
        assert not (await evening.table()).turn.uncovered


async def test_it_holds_for_messages_that_have_no_number(database):
    async with evening_of(database) as evening:
        anna, message, move = await uncovered(evening)
        add = evening.telegram.updates.add

        def unnumbered(kind, query, *more):
            seen = {"message_id": 0, "ephemeral_message_id": 7, "date": 1, "chat": message.place}
            add(kind, {**query, "message": seen}, *more)

        evening.telegram.updates.add = unnumbered
        anna.tap(message, move)
        await asyncio.sleep(0.3)
        uncover(anna)
        await evening.settle()
        assert not (await evening.table()).turn.uncovered


@pytest.mark.parametrize(("gap", "settings"), [(0.55, {}), (0.05, NO_LIMITS)])
async def test_a_quick_player_and_a_script_with_no_limits_lose_no_tap(database, gap, settings):
    async with evening_of(database, **settings) as evening:
        anna, message, move = await uncovered(evening)
        anna.tap(message, move)
        await asyncio.sleep(gap)
        uncover(anna)
        await evening.settle()
        assert (await evening.table()).turn.uncovered


async def test_two_buttons_of_one_screen_and_two_people_are_never_one_tap(database):
    async with evening_of(database) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 1, bystanders=1)
        lobby = group.last
        join, bot = (await evening.data("join:1"), await evening.data("addbot:1:easy"))
        for person, data in ((anna, join), (boris, join), (boris, bot), (boris, bot)):
            person.tap(lobby, data)
        await evening.settle()
        await evening.say(anna, group, "/begin")
        assert len((await evening.table()).players) == 3
