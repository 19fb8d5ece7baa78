"""Taps: doubled, late, simultaneous, or for a button that was never sent."""

import pytest

from table.model import Phase
from tests.support.evening import NO_LIMITS, table_message, turn_message, with_button
from tests.support.scenes import DAY, Scene, a_move, hand, said, tap_on_table


async def test_a_move_tapped_twice_is_made_once(database):
    async with Scene(database) as scene:
        _, (first, _) = await scene.pearls()
        turn, (message, move) = await scene.turn(), a_move(first)
        taps = [first.tap(message, move) for _ in range(2)]
        await scene.settle()
        assert [(tap.answered, tap.text) for tap in taps] == [
            (True, ""),
            (True, scene.en("refused-stale")),
        ]
        assert await scene.turn() == turn + 1


async def test_a_button_of_an_earlier_turn_only_gets_toasts(database):
    async with Scene(database) as scene:
        _, people = await scene.pearls()
        message, move = a_move(people[0])
        await scene.move(people, times=2)
        before, since = await scene.table(), len(scene.calls)
        taps = [people[0].tap(message, move) for _ in range(20)]
        await scene.settle()
        assert {tap.text for tap in taps} == {scene.en("refused-stale")}
        assert {call.method for call in scene.calls[since:]} == {"answerCallbackQuery"}
        assert await scene.table() == before


async def test_buttons_of_a_game_long_over_only_get_toasts(database):
    async with Scene(database) as scene:
        group, people = await scene.lobby("pearls", 2)
        anna, old = people[0], []

        def remember(message):
            old.extend((message, button) for button in message.buttons if button.data)

        remember(table_message(group))
        await scene.press(anna, group, "button-begin")
        remember(table_message(group))
        remember(hand(anna))
        result = await scene.skip_to_result(group)
        old += [(result, result.button("Rematch"))] * 20
        await scene.say(anna, group, "/newgame pearls")
        tap = await scene.tap(anna, anna.dm.last, result.button("Rematch").data)
        assert tap.text == scene.en("refused-seated-elsewhere")

        await scene.restart(after=30 * DAY)
        since = len(scene.calls)
        taps = [anna.tap(message, button, inaccessible=True) for message, button in old]
        await scene.settle()
        # Watch leads to the private chat, where an old game can still be stepped through.
        assert [tap.data for tap in taps if not tap.text] == [tap.data for tap in taps if tap.url]
        assert [tap.data.partition(":")[0] for tap in taps if tap.url] == ["watch"]
        assert {call.method for call in scene.calls[since:]} == {"answerCallbackQuery"}


@pytest.mark.parametrize("join_first", [True, False])
async def test_join_and_begin_arrive_together(database, join_first):
    async with Scene(database) as scene:
        group, (anna, _, clara) = await scene.lobby("pearls", 2, bystanders=1)
        order = [(clara, "Join"), (anna, "Begin"), (anna, "Begin")]
        taps = [tap_on_table(p, group, label) for p, label in order[:: 1 if join_first else -1]]
        await scene.settle()
        answers = [tap.text for tap in taps]
        begun = [scene.en("cards-are-dealt"), scene.en("refused-under-way")]
        if join_first:
            assert answers == [scene.en("you-are-seated"), *begun]
        else:
            assert answers == [*begun, scene.en("refused-begun")]
        assert len((await scene.table()).players) == 2 + join_first
        assert bool(with_button(clara.dm, "more:")) == join_first


async def test_two_people_take_the_last_seat(database):
    async with Scene(database) as scene:
        group, people = await scene.lobby("pearls", 5, bystanders=2)
        winner, loser = (tap_on_table(person, group, "Join") for person in people[5:])
        await scene.settle()
        assert winner.text == scene.en("you-are-seated")
        assert loser.text == scene.en("no-seat-full-tapped")
        assert await scene.seated(group) == [person.name for person in people[:6]]


async def test_two_calls_for_a_new_game_open_one_lobby(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.family(2)
        anna.say(group, "/newgame pearls")
        boris.say(group, "/newgame 12")
        await scene.settle()
        assert await scene.rows("SELECT COUNT(*) FROM tables") == [(1,)]
        [lobby] = with_button(group, "join:")
        assert "Anna · host" in lobby.text
        assert said(group, scene.en("running-lobby"))


async def test_data_that_no_button_carries_is_refused_and_reveals_nothing(database):
    async with Scene(database, **NO_LIMITS) as scene:
        group, (first, second, bystander) = await scene.pearls(bystanders=1)
        elsewhere, (stranger, _) = await scene.pearls()
        message, move = a_move(first)
        _, table_id, turn, code = move.data.split(":", 3)
        here = f"{table_id}:{turn}"
        not_theirs = (move.data, f"c:{here}:", f"hint:{here}", f"peek:{table_id}")
        noise = (
            *("", ":", "m", "m::", "zzz", "💥", "m:-1:1:x", "m:" + "9" * 40, "new:chess", "\0"),
            *(f"zzz:{table_id}", f"m:{here}", f"m:{here}:{code}:1", f"m:{table_id}:x:{code}"),
            *(f"m:{table_id}:²:{code}", f"left:{table_id}:x", f"pause:{table_id}:", "join:999"),
            *(f"option:{table_id}:clock:7", f"kicked:{table_id}:0", "play:pearls:easy:99"),
        )
        cases = [
            (second, hand(second), move.data, "refused-not-your-turn"),
            (second, hand(second), f"hint:{here}", "refused-not-your-turn"),
            (second, hand(second), f"left:{table_id}:7", "not-your-button"),
            (first, message, f"m:{here}:no-such-card", "refused-illegal"),
            (first, message, f"c:{here}:no-such-menu", "refused-illegal"),
            *((bystander, table_message(group), d, "refused-not-seated") for d in not_theirs),
            *((stranger, hand(stranger), d, "refused-not-seated") for d in not_theirs),
            *((stranger, table_message(elsewhere), d, "unknown-button") for d in not_theirs),
            *((first, place, d, None) for d in noise for place in (message, table_message(group))),
        ]
        before, since = await scene.games(), len(scene.calls)
        taps = [(person.tap(place, data), key) for person, place, data, key in cases]
        await scene.settle()

        for tap, key in taps:
            assert tap.text == scene.en(key) if key else tap.text, tap.data
        assert not [
            call for call in scene.calls[since:] if call.method.startswith(("send", "edit"))
        ]
        assert await scene.games() == before


async def test_peek_shows_each_player_their_own_cards(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        since = len(scene.calls)
        taps = [person.tap(table_message(group), await scene.data("peek:1")) for person in people]
        await scene.settle()
        assert all(tap.alert for tap in taps)
        assert taps[0].text != taps[1].text
        assert not scene.sent_to(group, since)


async def test_a_player_in_three_groups_has_three_labelled_hands(database):
    async with Scene(database) as scene:
        boris, groups = scene.telegram.add_user("Boris"), []
        boris.say(boris.dm, "/start")
        for title, level in (("Family", "easy"), ("Work", "easy"), ("Work", "normal")):
            group, _ = await scene.family(1, title=title)
            boris.join(group)
            for command in ("/newgame pearls", f"/addbot {level}", "/begin"):
                await scene.say(boris, group, command)
            groups.append(group)

        for group, label in zip(groups, ("Family", "Work", "Work (2)"), strict=True):
            table = await scene.table_in(group)
            [message] = with_button(boris.dm, f"m:{table.id}-")
            assert message.text.splitlines()[0].endswith(f"👥 {label}")
            others = [game for game, _ in await scene.games() if game.id != table.id]
            await scene.tap(boris, message, message.buttons[0])
            assert (await scene.table_in(group)).players[table.seat_of(boris.id)].own_moves == 1
            assert [game for game, _ in await scene.games() if game.id != table.id] == others

        await scene.insist(boris, boris.dm, "/endgame")
        question = boris.dm.last
        assert question.text == scene.en("which-table")
        assert len({button.text for button in question.buttons[:-1]}) == 3
        await scene.tap(boris, question, question.button("Family"))
        phases = [table.phase for table, _ in await scene.games()]
        assert phases == [Phase.ABANDONED, Phase.PLAYING, Phase.PLAYING]
        assert turn_message(boris)


@pytest.mark.parametrize("data", ["new", "another:pearls", "top"])
@pytest.mark.parametrize("forum", [True, False])
async def test_a_tap_from_an_unknown_topic_posts_nothing_in_general(database, data, forum):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1, forum=forum)
        await scene.say(anna, group, "/top", thread=group.add_topic("Games") if forum else None)
        since = len(scene.calls)
        tap = anna.tap(group.last, data, inaccessible=True)
        await scene.settle()
        assert (tap.text == scene.en("topic-unknown")) == forum
        assert bool(scene.sent_to(group, since)) != forum
