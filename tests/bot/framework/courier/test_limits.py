import asyncio
from collections import Counter

import pytest

from bot.framework.courier.group_minutes import GroupMinutes
from bot.framework.courier.limits import CHAT_RECOVERY, ChatPaces, Exchange, Latency, Rates
from bot.framework.courier.pace import OverallPace
from bot.framework.courier.shares import SHARES, Shares
from storage.messages import MessageClass

TURN, TABLE, REPLY, GREETING = MessageClass
DM, GROUP = 1, -1


async def times_of_slots(pace, count):
    times = []
    for _ in range(count):
        place = await pace.wait_for_slot(first=False)
        times.append(asyncio.get_running_loop().time())
        pace.count_from(place, times[-1])
    return times


@pytest.mark.parametrize("rate", [1, 3, 30])
async def test_no_second_holds_more_than_the_limit_and_little_is_left_unused(rate):
    times = await times_of_slots(OverallPace(rate), 10 * rate)
    assert all(later - earlier > 1 for earlier, later in zip(times, times[rate:], strict=False))
    assert len(times) / times[-1] > 0.93 * rate


async def test_a_slow_message_keeps_its_place_longer_and_one_that_hangs_not_for_ever():
    pace, now = OverallPace(1), asyncio.get_running_loop().time
    pace.count_from(await pace.wait_for_slot(first=False), 0.5)
    hung = await pace.wait_for_slot(first=False)
    assert 1.5 < now() < 1.6
    await pace.wait_for_slot(first=False)
    assert 5 < now() < 6
    pace.count_from(hung, 2)  # too late to free its next holder's place
    await pace.wait_for_slot(first=False)
    assert now() > 9


async def test_a_turn_takes_the_next_slot_ahead_of_those_that_wait():
    pace, order = OverallPace(1), []

    async def send(name):
        await pace.wait_for_slot(first=name == "turn")
        order.append(name)

    await asyncio.gather(*map(send, ("gone", "second", "third", "turn")))
    assert order == ["gone", "turn", "second", "third"]


async def test_trouble_in_many_chats_eases_the_pace_and_it_recovers():
    pace = OverallPace(30)
    for _ in range(5):
        pace.learn(DM, in_trouble=True)
    assert pace.share() == 1
    for chat in range(2, 20):
        pace.learn(chat, in_trouble=True)
    assert pace.share() == 0.8
    await asyncio.sleep(11)
    assert pace.share() == 1


def test_a_chat_rests_from_the_sending_unless_the_request_was_unusually_slow():
    paces = ChatPaces(Rates())
    assert paces.rested_at(DM, Exchange(10, 0.7, usual=0.7)) == pytest.approx(11, abs=0.01)
    assert paces.rested_at(DM, Exchange(10, 5.7, usual=0.7)) == pytest.approx(16, abs=0.01)
    gap = paces.rested_at(GROUP, Exchange(0, 0.7, usual=0.7))
    assert 60.7 < 20 * gap < 61


def test_a_chat_that_was_told_to_wait_is_written_to_more_slowly_for_a_while():
    def gap(chat, at):
        return round(paces.rested_at(chat, Exchange(at, 0, usual=0)) - at, 1)

    paces = ChatPaces(Rates())
    paces.ease(DM, held_for=200, now=0)
    assert (gap(DM, 200), gap(DM + 1, 200), gap(DM, 200 + CHAT_RECOVERY)) == (3, 1, 1)
    paces.prune(200 + CHAT_RECOVERY)
    assert not len(paces)


@pytest.mark.parametrize(
    ("uploads", "lead"), [([0.7] * 7, 0.5), ([9] * 7, 0.7), ([0.25] * 50, 0), ([5], 0)]
)
def test_a_text_waits_for_uploads_only_if_they_are_known_to_be_slower(uploads, lead):
    latency = Latency()
    latency.note(False, 0.2)
    for seconds in uploads:
        latency.note(True, seconds)
    assert latency.head_start() == pytest.approx(lead)


def slots_by_class(due_in):
    shares = Shares()
    return Counter(shares.next_class(due_in) for _ in range(1000))


def test_each_class_is_sure_of_its_share():
    slots = slots_by_class(dict.fromkeys(MessageClass, 0))
    assert {each: round(slots[each] / 1000, 2) for each in MessageClass} == SHARES


@pytest.mark.parametrize("alone", MessageClass)
def test_a_class_that_is_alone_gets_the_whole_quota(alone):
    assert slots_by_class({alone: 60}) == {alone: 1000}


def test_a_hand_that_can_wait_yields_to_replies_but_not_to_a_crowd():
    assert slots_by_class({TABLE: 60, REPLY: 0}) == {REPLY: 1000}
    assert slots_by_class({TABLE: 60, GREETING: 0})[GREETING] == pytest.approx(100, abs=3)


def test_a_groups_stored_minute_still_counts_after_the_clock_is_set_back():
    minutes, now = GroupMinutes(20), 1000.0
    an_hour_ahead = [now + 3600 + second for second in range(20)]
    minutes.take_over(now, [(-1, an_hour_ahead)])
    assert minutes.room_at(-1) == pytest.approx(now + 41, abs=0.01)
