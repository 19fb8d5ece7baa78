"""What a class saves up or owes from one moment to the next, and when the courier hurries."""

import pytest

from bot.framework.courier.shares import HURRY_FOR_OTHERS, HURRY_FOR_TABLES, Shares, hurry
from storage.messages import MessageClass

TURN, TABLE, REPLY, GREETING = MessageClass


def test_a_class_owes_nothing_for_the_slots_that_nobody_else_wanted():
    shares = Shares()
    for _ in range(1000):
        shares.next_class({REPLY: 0})
    assert REPLY in [shares.next_class({TURN: 0, REPLY: 0}) for _ in range(15)]


def test_a_hand_that_could_have_waited_takes_nothing_from_the_tables_share():
    shares = Shares()
    for _ in range(1000):
        shares.next_class({TABLE: 60})
    assert [shares.next_class({TABLE: 0, REPLY: 0}) for _ in range(3)] == [TABLE] * 3


@pytest.mark.parametrize(
    ("due_in", "by"),
    [
        ({TURN: -1, GREETING: 0}, 0),
        ({TURN: -1, GREETING: -60}, HURRY_FOR_OTHERS),
        ({TABLE: -3, GREETING: -60}, HURRY_FOR_TABLES),
    ],
)
def test_only_overdue_messages_hurry_the_courier_and_a_tables_most(due_in, by):
    assert hurry(due_in) == by
