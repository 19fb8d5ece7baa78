import pytest

from playground.errors import ApiError
from playground.limits import Flood, Limits


def waits(limits, calls):
    """The `retry_after` that each (time, chat) gets, or 0."""
    now, answers = 0, []
    flood = Flood(limits, lambda: now)
    for moment, chat_id in calls:
        now = moment
        try:
            flood.charge(chat_id)
            answers.append(0)
        except ApiError as error:
            answers.append(error.parameters["retry_after"])
    return answers


def test_a_chat_takes_a_burst_and_then_one_a_second():
    times = [0, 0, 0, 0, 1, 1.5, 2, 9, 9, 9, 9]
    assert waits(Limits(), [(t, 7) for t in times]) == [0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1]


def test_a_group_takes_twenty_in_any_minute():
    calls = [(t, -7) for t in range(21)] + [(20, -8), (60, -7), (60, -7)]
    assert waits(Limits(), calls) == [0] * 20 + [40, 0, 0, 1]


def test_all_chats_together_take_thirty_in_any_second():
    calls = [(0.5, chat) for chat in range(30)] + [(1.4, 30), (1.5, 30)]
    assert waits(Limits(), calls) == [0] * 30 + [1, 0]


def test_a_bot_exactly_on_the_limit_is_never_refused():
    assert not any(waits(Limits(), [(0.1 + 3 * n, -7) for n in range(200)]))


def test_limits_can_be_lifted():
    assert not any(waits(Limits.off(), [(0, -7)] * 100))


def test_a_ban_holds_one_chat():
    flood = Flood(Limits.off(), lambda: 0)
    flood.ban(-7, 600)
    flood.charge(-8)
    with pytest.raises(ApiError, match="retry after 600"):
        flood.charge(-7)
