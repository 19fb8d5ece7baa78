"""Updates that look like one thing and are another."""

import pytest

from bot.events import MemberLeft, read_event

GROUP = {"id": -100, "type": "supergroup", "title": "Family"}
ANNA, BORIS = ({"id": id_, "first_name": name} for id_, name in ((1, "Anna"), (2, "Boris")))


def read(**update):
    return read_event(update, bot_id=9, username="IgrotekaBot")


def command(text, **more):
    return read(message={"chat": GROUP, "from": ANNA, "date": 1, "text": text, **more})


def test_a_forwarded_command_is_not_obeyed():
    assert command("/endgame").name == "endgame"
    assert command("/endgame", forward_origin={"type": "user", "sender_user": BORIS}) is None


def test_a_message_in_a_topic_is_no_reply_to_whoever_made_the_topic():
    assert command("/kick", reply_to_message={"from": BORIS}).replied_to == BORIS["id"]
    first = {"from": BORIS, "forum_topic_created": {"name": "Games"}}
    assert command("/kick", reply_to_message=first).replied_to is None


@pytest.mark.parametrize("is_member", [True, False])
def test_a_restricted_person_may_be_in_the_group_or_gone(is_member):
    member = {"user": BORIS, "status": "restricted", "is_member": is_member}
    update = read(chat_member={"chat": GROUP, "from": ANNA, "new_chat_member": member})
    assert isinstance(update, MemberLeft) != is_member
