"""What a game in a group is like, turn by turn."""

import asyncio

import pytest

from tests.support.evening import (
    NO_LIMITS,
    Evening,
    move_buttons,
    table_message,
    turn_message,
    with_button,
)


async def test_only_a_new_turn_rings_and_each_player_keeps_one_hand(database):
    async with Evening(database) as evening:
        group, people = await evening.game("pearls", 3)
        for _ in range(6):
            since, mover = len(evening.calls), evening.mover(people)
            await evening.move(people)
            up_next = evening.mover(people)
            calls = evening.calls[since:]
            rang = [
                c
                for c in calls
                if c.method.startswith("send") and not c.params["disable_notification"]
            ]
            assert [call.chat_id for call in rang] == [up_next.id] != [mover.id]
            assert up_next.dm.last is turn_message(up_next)
        for person in people:
            assert len(with_button(person.dm, "more:")) == 1
        assert not with_button(group, "m:", "c:")


async def test_quick_moves_become_one_edit_that_lists_them_all(database):
    async with Evening(database, rate_chat=0, rate_overall=0) as evening:
        group, people = await evening.lobby("pearls", 4)
        group.forbid_photos()
        await evening.press(people[0], group, "button-begin")
        since, movers = len(evening.calls), []
        for _ in range(4):
            movers.append(evening.mover(people))
            message = turn_message(movers[-1])
            movers[-1].tap(message, move_buttons(message)[0])
            await asyncio.sleep(0.1)
        await evening.settle()
        assert len(evening.sent_to(group, since)) == 2  # the first at once, the rest together
        recent = table_message(group).text.split("\n\n")[2].splitlines()
        assert [line.split()[0] for line in recent] == [mover.name for mover in movers]


async def test_peek_shows_a_player_their_own_cards_and_a_bystander_none(database):
    async with Evening(database) as evening:
        group, (anna, boris, clara) = await evening.game("pearls", 2, bystanders=1)
        table, since = await evening.table(), len(evening.calls)
        screens, words = evening.environment.screens["pearls"], evening.environment.locales["en"]
        for seat, person in enumerate((anna, boris)):
            tap = await evening.tap(person, table_message(group), "peek:1")
            assert tap.alert
            assert tap.text == screens.peek(table.rules.view(table.state, seat, {}), words)
        tap = await evening.tap(clara, table_message(group), "peek:1")
        assert tap.text == evening.words("en", "refused-not-seated")
        assert not evening.sent_to(group, since)


async def test_table_and_hand_come_back_to_the_bottom(database):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.game("pearls", 2)
        old = table_message(group)
        await evening.say(boris, group, "/table")
        assert old.deleted
        assert (group.last.text, group.last.silent) == (old.text, True)

        for ask in (
            lambda: anna.say(anna.dm, "/hand"),
            lambda: anna.tap(group.last, old.button("My hand")),
        ):
            old_hand = anna.dm.last
            ask()
            await evening.settle()
            assert old_hand.deleted
            assert anna.dm.last.text == old_hand.text


async def test_the_table_moves_to_the_bottom_after_some_minutes_of_play(database):
    async with Evening(database) as evening:
        group, people = await evening.game("pearls", 2)
        first = table_message(group)
        await evening.move(people)
        assert table_message(group) is first
        await evening.wait(170)
        await evening.say(people[0], group, "dinner is at seven")
        await evening.move(people)
        assert first.deleted
        assert group.last is table_message(group)
        assert group.last.silent


async def test_an_open_choice_survives_a_redraw_and_a_restart(database):
    async with Evening(database) as evening:
        _, people = await evening.game("pearls", 2)
        mover = evening.mover(people)
        hand, since = turn_message(mover), len(evening.calls)
        first_page = hand.keyboard
        await evening.tap(mover, hand, next(b for b in hand.buttons if b.data.startswith("c:")))
        choices = move_buttons(hand)
        assert hand.keyboard != first_page
        assert {call.chat_id for call in evening.calls[since:]} == {None, mover.id}

        await evening.restart()
        await evening.say(mover, mover.dm, "/hand")
        assert move_buttons(turn_message(mover)) == choices


async def test_a_restart_sends_nothing_and_old_buttons_work(database):
    async with Evening(database) as evening:
        group, people = await evening.game("twelve-days", 3)
        since = len(evening.calls)
        await evening.restart(after=30)
        assert not any(evening.sent_to(chat, since) for chat in (group, *(p.dm for p in people)))
        before = (await evening.table()).turn.number
        assert not (await evening.move(people)).text
        assert (await evening.table()).turn.number > before


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_hint_gives_a_move_and_a_reason_to_the_player_alone(database, language):
    async with Evening(database, **NO_LIMITS) as evening:
        _, people = await evening.game("pearls", 2, language)
        mover, since = evening.mover(people), len(evening.calls)
        tap = await evening.press(mover, mover.dm, "button-hint")
        hand = turn_message(mover)
        [hinted] = [button for button in hand.buttons if button.style]
        table = await evening.table()
        assert hinted.text.startswith("💡") and hinted.data.endswith(f":{table.turn.hint}")
        assert len(tap.text) > len(hinted.text) + 20  # there is a reason besides the move
        assert tap.text in hand.text
        assert {call.chat_id for call in evening.calls[since:]} == {None, mover.id}

        await evening.tap(mover, hand, hinted)
        table = await evening.table()
        assert table.players[table.seat_of(mover.id)].hints == 1
        assert table.turn.number == 2


async def test_a_table_can_do_without_hints(database):
    async with Evening(database) as evening:
        group, people = await evening.lobby("pearls", 2)
        await evening.press(people[0], group, "option-hints", value="on")
        await evening.press(people[0], group, "button-begin")
        mover = evening.mover(people)
        hand = turn_message(mover)
        assert not any("Hint" in button.text for button in hand.buttons)
        tap = await evening.tap(mover, hand, "hint:1:1")
        assert tap.text == evening.words("en", "refused-no-hints")


async def test_a_picture_is_uploaded_only_when_it_changes(database):
    async with Evening(database) as evening:
        group, people = await evening.game("pearls", 2)
        since = len(evening.calls)
        await evening.press(people[0], people[0].dm, "button-pause")
        await evening.move(people)
        methods = [call.method for call in evening.sent_to(group, since)]
        assert methods == ["editMessageCaption", "editMessageMedia"]
