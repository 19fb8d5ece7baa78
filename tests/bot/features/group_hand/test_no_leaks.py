"""Whatever the server does with a message for one member, no hand reaches anybody else."""

import re

import pytest

from playground.faults import Reset, once
from playground.files import Upload
from tests.bot.features.group_hand.test_playing import move_in_the_group, with_hands
from tests.support.evening import NO_LIMITS, Evening, move_buttons, table_message, turn_message
from tests.support.group_hands import hand_in, play_in_the_group, tap_my_hand


def pictured_hand(content):
    found = re.search(rb"\bhand=(\([\d, ]*[1-9][\d, ]*\))", content)
    return found and found[1].decode()


class Watch:
    """Every request to the group but an edit for one person must be fit for all to see. That edit
    must hold a hand that the same person's private chat was shown."""

    def __init__(self, evening, group):
        self.public, self.personal, self.private = [], set(), set()
        self._group = group
        evening.telegram.watchers.append(self._see)

    def _see(self, call):
        uploads = [value for value in call.params.values() if isinstance(value, Upload)]
        hand = next(filter(None, (pictured_hand(upload.content) for upload in uploads)), None)
        if call.method.startswith("editEphemeral"):
            self.personal.add((call.params["receiver_user_id"], hand))
        elif call.chat_id == self._group.id:
            self.public.append(hand or re.search(r"'[mc]:\d|Your hand", repr(call.params)))
        else:
            self.private.add((call.chat_id, hand))

    def check(self):
        assert self.public and not any(self.public)
        assert {shown for shown in self.personal if shown[1]} <= self.private


@pytest.mark.parametrize(
    ("server", "loss"), [("supports", 0), ("supports", 0.5), ("ignores", 0), ("refuses", 0)]
)
@pytest.mark.usefixtures("short_games")
async def test_a_game_with_a_guest_and_restarts_ends_on_any_server(database, server, loss):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        evening.telegram.ephemeral.server, evening.telegram.ephemeral.loss = server, loss
        group, people = await evening.lobby("pearls", 2)
        watch = Watch(evening, group)
        await evening.say(people[0], group, "/addguest Masha")
        await evening.say(people[0], group, "/begin")
        for moves in (4, 4, 4, None):
            for person in people:
                tap_my_hand(person, group)
            people.reverse()  # so that each gets the id that the other had
            await evening.settle()
            await play_in_the_group(evening, group, people, (1, 2), moves, patience=2)
            await evening.restart()
            group.expire_ephemeral()
        watch.check()
        assert bool(watch.personal) == (server == "supports")
        assert (await evening.table()).phase == "finished"


@pytest.mark.parametrize("server", ["ignores", "refuses"])
async def test_a_server_without_them_is_tried_once_and_my_hand_leads_away(database, server):
    async with Evening(database) as evening:
        evening.telegram.ephemeral.server = server
        group, people = await evening.game("pearls", 2)
        before, mover = group.messages, evening.mover(people)
        for _ in range(2):
            taps = {person: tap_my_hand(person, group) for person in people}
            await evening.settle()
            await evening.restart()
        assert group.messages == before
        assert sum("ephemeral_message_parameters" in call.params for call in evening.calls) == 1
        old = turn_message(mover)
        mover.open_link(taps.pop(mover).url)
        await evening.settle()
        assert old.deleted and turn_message(mover)
        assert all(tap.alert for tap in taps.values())


async def test_an_answer_that_names_somebody_else_is_not_trusted(database, monkeypatch):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await evening.game("pearls", 2)
        post = group.post_ephemeral
        monkeypatch.setattr(group, "post_ephemeral", lambda _, **content: post(boris, **content))
        tap_my_hand(anna, group)
        await evening.settle()
        assert not [call for call in evening.calls if call.method.startswith("editEphemeral")]


async def test_a_send_whose_answer_is_lost_shows_an_older_servers_group_no_card(database):
    async with Evening(database, validate=False) as evening:
        evening.telegram.ephemeral.server = "ignores"
        group, people = await evening.game("pearls", 2)
        watch = Watch(evening, group)
        evening.telegram.faults.append(once(Reset(after=True), "sendPhoto", group.id))
        tap_my_hand(evening.mover(people), group)
        await evening.settle()
        watch.check()
        assert not group.last.buttons


async def test_an_id_that_is_used_again_is_not_edited_for_its_last_holder(database):
    async with Evening(database, validate=False) as evening:
        group, (first, second) = await with_hands(evening)
        taken = hand_in(group, second).ephemeral_id
        group.delete(hand_in(group, second))
        tap_my_hand(first, group)
        await evening.settle()
        assert [hand.ephemeral_id for hand in group.only_for(first)] == [taken]
        since = len(evening.calls)
        await move_in_the_group(evening, group, first)
        edits = [call for call in evening.calls[since:] if "Ephemeral" in call.method]
        assert {call.params["receiver_user_id"] for call in edits} == {first.id}
        assert turn_message(second)

        group.expire_ephemeral()
        for _ in range(2):
            tap_my_hand(second, group)
            await evening.settle()
            assert move_buttons(hand_in(group, second))
            group.expire_ephemeral()


async def test_a_shared_phones_hand_in_the_group_is_covered_between_turns(database):
    async with Evening(database, validate=False) as evening:
        group, [anna] = await evening.lobby("pearls", 1)
        for command in ("/addguest Masha", "/begin"):
            await evening.say(anna, group, command)
        tap_my_hand(anna, group, table_message(group))
        await evening.settle()
        hand = hand_in(group, anna)
        for _ in range(2):
            assert not pictured_hand(hand.photo.content)
            await evening.tap(anna, hand, move_buttons(hand)[0])
            assert pictured_hand(hand.photo.content)
            await move_in_the_group(evening, group, anna)
