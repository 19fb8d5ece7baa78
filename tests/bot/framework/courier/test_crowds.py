"""Games in progress come first. A third of Telegram's quota makes a small crowd a large one."""

import asyncio
from dataclasses import replace

from playground.telegram import Limits
from tests.support.busy_day import BusyDay

QUOTA = 10


async def test_turns_go_as_on_a_quiet_day_and_a_crowd_gets_the_rest_of_the_quota(database):
    # The network's delays move the share below between 83% and 89%, by the seed.
    async with BusyDay(database, seed=2) as day:
        await day.seat(2, games=["pearls"])
        await day.begin(gap=4, overall=QUOTA)
        crowd = day.newcomers(300)
        await asyncio.sleep(4)
        lags, messages = await day.watch(16, tail=4)
        assert len(lags.buttons) > 4
        assert max(lags.buttons) < 2.5
        assert max(lags.mover + lags.group) < 6
        assert len(messages) / 16 > 0.85 * QUOTA
        assert 100 < sum(person.dm.last.from_bot for person in crowd) < 300

        anna = day.players.groups[0].owner
        anna.say(anna.dm, "/help")
        await asyncio.sleep(4)
        assert any("/newgame" in message.text for message in anna.dm.messages[-2:])


async def test_calls_hold_up_no_turn_and_stop_when_the_lobby_is_full(database):
    async with BusyDay(database) as day:
        await day.seat(1, games=["pearls"])
        group = await day.big_group(150)
        await day.begin(gap=3, overall=QUOTA)
        group.owner.say(group, f"/newgame@{day.telegram.username} pearls")
        lags, _ = await day.watch(7, tail=3)
        assert max(lags.buttons) < 2.5
        for person in group.members[1:6]:
            person.say(group, f"/join@{day.telegram.username}")
        await asyncio.sleep(3)
        day.players.stop()

        def called():
            return sum(len(person.dm.messages) > 2 for person in group.members)

        so_far = called()
        await day.settle()
        assert 50 < called() <= so_far < 150


async def test_the_pace_eases_where_telegram_allows_less_and_recovers(database):
    async with BusyDay(database) as day:
        await day.begin(limits=replace(Limits.real(), overall=5, stall=0), overall=QUOTA)
        day.newcomers(400)
        await asyncio.sleep(10)
        since = len(day.calls)
        await asyncio.sleep(20)
        sent = [call for call in day.calls[since:] if call.method == "sendMessage"]
        assert sum(call.status == 429 for call in sent) < 0.3 * len(sent)  # else a half

        day.telegram.flood = type(day.telegram.flood)(Limits.off(), day.now)
        await asyncio.sleep(22)
        _, messages = await day.watch(5, tail=0)
        assert len(messages) / 5 > 0.85 * QUOTA
        day.calls.clear()
