"""One person cannot use up a group's messages, or slow anyone else."""

import asyncio

from dealer.new_tables import MOST_TABLES
from playground.faults import Delay
from tests.support.evening import NO_LIMITS, table_message, turn_message, with_button
from tests.support.scenes import MINUTE, Scene, a_move, failing, said, shows_turn_of, tap_on_table

COMMANDS = (
    *("/help", "/rules", "/rules 12", "/rules pearls", "/language", "/newgame", "/newgame x"),
    *("/table", "/hand", "/join", "/endgame", "/start", "/what@IgrotekaBot"),
)


async def hammer(person, chat, seconds):
    for second in range(seconds):
        person.say(chat, COMMANDS[second % len(COMMANDS)])
        await asyncio.sleep(1)


async def test_hammered_commands_get_few_replies_and_the_table_keeps_up(database):
    async with Scene(database) as scene:
        group, (*players, pest) = await scene.pearls(bystanders=1)
        since = len(scene.calls)
        for command in COMMANDS:
            pest.say(group, command)
        hammering = asyncio.create_task(hammer(pest, group, MINUTE))
        for _ in range(8):
            await asyncio.sleep(0.1)
            mover, follower = players
            tap = mover.tap(*a_move(mover))
            await asyncio.sleep(1.5)
            assert tap.answered_at == tap.made_at
            assert turn_message(follower)
            await asyncio.sleep(5)  # two of the group's messages
            assert shows_turn_of(with_button(group, "hand:")[-1], follower)
            players.reverse()
        await hammering
        await scene.settle()

        new_messages = [c for c in scene.sent_to(group, since) if c.method == "sendMessage"]
        assert len(new_messages) <= 8 + 4 + 2  # replies, and the table that /newgame brings along
        await scene.say(players[0], group, "/pause")
        assert group.last.text == scene.en("status-paused")


async def test_another_persons_reply_overtakes_the_hammered_ones(database):
    async with Scene(database) as scene:
        group, (anna, pest) = await scene.family(2)
        for command in COMMANDS[:5]:
            pest.say(group, command)
        await asyncio.sleep(1)
        anna.say(group, "/table")
        await asyncio.sleep(3)
        assert group.last.text == scene.en("no-table")


async def test_a_hammered_button_is_told_to_slow_down_and_moves_are_not(database):
    async with Scene(database) as scene:
        group, (pest, other) = await scene.pearls()
        await scene.wait(30)  # what they did in the lobby is forgotten
        pause, resume = [await scene.data(f"pause:1:{paused}") for paused in (1, 0)]
        taps = [pest.tap(table_message(group), pause) for _ in range(31)]
        await scene.settle()
        assert [tap.text for tap in taps] == [scene.en("status-paused")] * 30 + [
            scene.en("slow-down")
        ]

        since = len(scene.calls)
        for _ in range(20):
            paused = "Paused by" in table_message(group).text
            pest.tap(table_message(group), resume if paused else pause)
            await asyncio.sleep(3)
        assert len(scene.sent_to(group, since)) == 6

        await scene.move([pest])
        assert turn_message(other)
        tap = await scene.tap(other, table_message(group), pause)
        assert tap.text == scene.en("status-paused")


async def test_refused_admin_checks_cannot_keep_a_table_waiting(database):
    async with Scene(database) as scene:
        group, (first, _, pest) = await scene.pearls(bystanders=1)
        slow = failing(Delay(0.5), lambda call: call.method == "getChatAdministrators")
        scene.telegram.faults.append(slow)
        end = await scene.data("end:1")
        taps = [pest.tap(table_message(group), end) for _ in range(25)]
        move = await scene.tap(first, *a_move(first))
        assert move.answered_at - move.made_at <= 4 * 0.5 + 0.01
        assert taps[-1].text == scene.en("slow-down")


async def test_a_private_chat_gets_sixty_replies_and_then_one_a_second(database):
    async with Scene(database) as scene:
        _, (pest,) = await scene.family(1)
        await scene.wait(MINUTE)
        taps = [pest.tap(pest.dm.last, "help") for _ in range(61)]
        await scene.settle()
        assert [tap.text for tap in taps] == [""] * 60 + [scene.en("slow-down")]
        assert (await scene.tap(pest, pest.dm.last, "help")).text == ""


async def test_opening_and_closing_lobbies_is_rationed(database):
    async with Scene(database) as scene:
        group, (anna, pest) = await scene.family(2)
        for _ in range(8):
            pest.say(group, "/newgame pearls")
            pest.say(group, "/leave")
            await asyncio.sleep(3)
        await scene.settle()
        assert await scene.rows("SELECT COUNT(*) FROM tables") == [(5,)]
        assert said(group, scene.en("slow-down"))

        await scene.say(anna, group, "/newgame pearls")
        assert await scene.seated(group) == ["Anna"]


async def test_the_busiest_honest_lobby_meets_no_limit(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("twelve-days", 1)
        await scene.unfold_options(anna, group)
        options = [b for b in table_message(group).buttons if (b.data or "").startswith("option:")]
        taps = [tap_on_table(anna, group, "easy") for _ in range(7)]
        taps += [anna.tap(table_message(group), button) for button in options * 3]
        taps.append(tap_on_table(anna, group, "Begin"))
        await asyncio.sleep(1)
        assert scene.en("slow-down") not in [tap.text for tap in taps]
        assert len((await scene.table()).players) == 8


async def test_a_person_may_open_only_so_many_tables(database):
    async with Scene(database, **NO_LIMITS) as scene:
        group, (anna, boris) = await scene.family(2, forum=True)
        *topics, one_more = (group.add_topic(str(n)) for n in range(MOST_TABLES + 1))
        for topic in topics:
            anna.say(group, "/newgame pearls", topic)
        boris.say(group, "/join", topics[0])
        await scene.say(anna, group, "/begin", thread=topics[0])
        await scene.say(anna, group, "/newgame pearls", thread=one_more)
        assert group.last.text == scene.en("refused-too-many-tables", most=MOST_TABLES)

        await scene.say(anna, group, "/leave", thread=topics[0])
        await scene.press(anna, group, "button-really-leave")
        await scene.say(anna, group, "/newgame pearls", thread=one_more)
        assert await scene.table_in(group, one_more)
