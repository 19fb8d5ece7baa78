"""Updates that look like one thing and are another."""

import inspect

import pytest
from telegram import ChatMemberRestricted

from bot.framework.events import MemberLeft, read_event, trimmed

GROUP = {"id": -100, "type": "supergroup", "title": "Family"}
PRIVATE = {"id": 1, "type": "private"}
ANNA, BORIS = (
    {"id": id_, "first_name": name, "is_bot": False} for id_, name in ((1, "Anna"), (2, "Boris"))
)


def read(**update):
    return read_event(trimmed({"update_id": 1, **update}), bot_id=9, username="IgrotekaBot")


def message(**content):
    return {"message_id": 5, "chat": GROUP, "from": ANNA, "date": 1, **content}


def command(text, **more):
    return read(message=message(text=text, **more))


def membership(chat, new):
    old = {"user": BORIS, "status": "left"}
    new = {"user": BORIS, **new}
    return {"chat": chat, "from": ANNA, "date": 1, "old_chat_member": old, "new_chat_member": new}


def test_a_forwarded_command_is_not_obeyed():
    assert command("/endgame").name == "endgame"
    origin = {"type": "user", "date": 1, "sender_user": BORIS}
    assert command("/endgame", forward_origin=origin) is None


def test_a_message_in_a_topic_is_no_reply_to_whoever_made_the_topic():
    by_boris = message(**{"from": BORIS})
    assert command("/kick", reply_to_message=by_boris).replied_to == BORIS["id"]
    first = {**by_boris, "forum_topic_created": {"name": "Games", "icon_color": 1}}
    assert command("/kick", reply_to_message=first).replied_to is None


@pytest.mark.parametrize("is_member", [True, False])
def test_a_restricted_person_may_be_in_the_group_or_gone(is_member):
    rights = inspect.signature(ChatMemberRestricted).parameters
    member = {right: False for right in rights if right.startswith("can_")}
    member |= {"status": "restricted", "is_member": is_member, "until_date": 0}
    assert isinstance(read(chat_member=membership(GROUP, member)), MemberLeft) != is_member


@pytest.mark.parametrize(
    "service",
    [
        {"pinned_message": message(chat=PRIVATE, text="/help")},
        {"write_access_allowed": {}},
        {"message_auto_delete_timer_changed": {"message_auto_delete_time": 86400}},
        {"forum_topic_created": {"name": "Games", "icon_color": 1}},
        {"a_kind_that_is_yet_to_come": {}},
    ],
    ids=lambda service: next(iter(service)),
)
def test_a_service_message_in_private_is_not_a_word_to_us(service):
    assert read(message=message(chat=PRIVATE, **service)) is None
    assert read(message=message(chat=PRIVATE, dice={"emoji": "🎲", "value": 6})).name == ""


@pytest.mark.parametrize("id_", [2**63, -(2**63) - 1, 1.5, "1"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda id_: {"chat": {**GROUP, "id": id_}},
        lambda id_: {"from": {**ANNA, "id": id_}},
        lambda id_: {"message_id": id_},
        lambda id_: {"is_topic_message": True, "message_thread_id": id_},
        lambda id_: {"migrate_to_chat_id": id_},
        lambda id_: {"left_chat_member": {**BORIS, "id": id_}},
        lambda id_: {"reply_to_message": message(**{"from": {**BORIS, "id": id_}})},
    ],
)
def test_an_id_that_cannot_be_stored_is_turned_away_at_the_door(spoil, id_):
    with pytest.raises(ValueError, match="64-bit"):
        command("/kick", **spoil(id_))


def test_a_tap_is_read_and_stored_without_the_hand_that_it_was_made_on():
    size = {"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}
    hand = message(caption="Your hand", photo=[size], is_topic_message=True, message_thread_id=3)
    query = {"id": "1", "from": ANNA, "chat_instance": "1", "data": "peek:7", "message": hand}
    tap = read(callback_query=query)
    assert (tap.on_photo, tap.message_id, tap.place.thread_id) == (True, 5, 3)
    assert "Your hand" not in str(trimmed({"callback_query": query}))
