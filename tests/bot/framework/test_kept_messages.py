"""A message that has stopped being true is changed."""

from contextlib import asynccontextmanager
from dataclasses import replace

from bot.features.my_games.screens import FOLLOWS_FOR
from storage.deliveries import Deliveries
from storage.subjects import Tracked, subject
from tests.support.evening import Evening, table_message, with_button
from tests.support.simulation.kept import stale_kept_messages
from tests.support.simulation.screens import bot_info_of


@asynccontextmanager
async def true_evening(database):
    """It ends by comparing each kept message with a fresh drawing."""
    async with Evening(database, validate=False) as evening:
        yield evening
        bot_info = replace(
            bot_info_of(evening.telegram), turn_seconds=evening.settings.turn_seconds
        )
        _, stale = await stale_kept_messages(
            bot_info,
            evening.database,
            lambda chat_id, message_id: evening.telegram.chats[chat_id].find(message_id),
            evening.now(),
        )
        assert not stale


async def list_of(evening, person):
    await evening.say(person, person.dm, "/games")
    return person.dm.last


async def test_the_list_of_tables_follows_a_move_a_pause_and_the_end(database):
    async with true_evening(database) as evening:
        group, people = await evening.game("pearls", 2)
        mover = evening.mover(people)
        listed = await list_of(evening, mover)
        assert evening.words("en", "your-turn") in listed.text

        while evening.mover(people) is mover:
            await evening.move(people)
        assert evening.words("en", "your-turn") not in listed.text
        await evening.say(mover, group, "/pause")
        assert evening.words("en", "games-paused") in listed.text
        await evening.insist(people[0], group, "/endgame")
        assert listed.text == evening.words("en", "no-seat")


async def test_an_old_list_says_so_and_costs_later_moves_nothing(database):
    async with true_evening(database) as evening:
        _, (anna,) = await evening.family(1)
        listed = await list_of(evening, anna)
        await evening.wait(FOLLOWS_FOR)
        await evening.say(anna, anna.dm, "/invite")
        assert listed.text == evening.words("en", "games-old")
        assert not await evening.rows("SELECT 1 FROM messages WHERE kind = 'my-games'")
        await evening.tap(anna, listed, listed.buttons[0])
        assert with_button(anna.dm, "goto:")


async def test_the_news_of_a_departure_goes_when_the_player_is_back(database):
    async with true_evening(database) as evening:
        group, (_, boris, _) = await evening.game("pearls", 3)
        await evening.insist(boris, group, "/leave")
        news = evening.words("en", "departure", name="Boris")
        assert any(news in message.text for message in group.messages)
        await evening.press(boris, group, "button-back")
        assert not any(news in message.text for message in group.messages)


async def test_a_full_lobby_waits_to_hear_from_nobody(database):
    async with true_evening(database) as evening:
        group, (anna, _) = await evening.game("pearls", 2)
        await evening.insist(anna, group, "/endgame")
        again = with_button(group, "again:")[-1]
        await evening.tap(anna, again, again.buttons[0])
        waiting = evening.words("en", "lobby-asked", names="Boris")
        assert waiting in table_message(group).text
        for _ in range(evening.environment.games["pearls"].players[-1] - 1):
            await evening.say(anna, group, "/addbot easy")
        assert waiting not in table_message(group).text


async def test_which_table_goes_once_it_is_answered(database):
    async with true_evening(database) as evening:
        _, (anna, boris) = await evening.game("pearls", 2)
        other = evening.telegram.add_group("Work", [anna, boris])
        anna.add_bot(other)
        await evening.settle()
        for person, command in ((anna, "/newgame pearls"), (boris, "/join"), (anna, "/begin")):
            await evening.say(person, other, command)
        await evening.say(anna, anna.dm, "/table")
        question = anna.dm.last
        assert question.text == evening.words("en", "which-table")
        since = len(evening.calls)
        await evening.tap(anna, question, question.buttons[1])
        assert question.deleted
        assert "Work" in anna.dm.last.text and with_button(anna.dm, "more:")[-1] is anna.dm.last
        assert not evening.sent_to(other, since)


async def test_a_change_just_after_the_first_drawing_is_not_missed(database, monkeypatch):
    async with true_evening(database) as evening:
        _, (anna,) = await evening.family(1)

        async def overtaken(self, *arguments):
            await self._db.run("UPDATE people SET pictures = FALSE")
            await note_reads(self, *arguments)

        note_reads = Deliveries.note_reads
        monkeypatch.setattr(Deliveries, "note_reads", overtaken)
        await evening.say(anna, anna.dm, "/settings")
        assert anna.dm.last.button(evening.words("en", "button-pictures", value="off"))


async def test_a_message_kept_by_an_earlier_release_is_followed_too(database):
    async with true_evening(database) as evening:
        group, (anna,) = await evening.family(1)
        await evening.say(anna, group, "/settings")
        settings = group.last
        async with evening.database.transaction(durable=True) as connection:
            await connection.run("DELETE FROM readings")
            await connection.run("UPDATE messages SET reads = NULL")
        await evening.restart()
        assert not settings.edits
        await evening.say(anna, group, "/language ru")
        assert settings.text == evening.words("ru", "settings-group")


async def test_a_move_notes_nothing_anew_and_draws_no_bystanders_message(database):
    async with true_evening(database) as evening:
        _, people = await evening.game("pearls", 2)
        for command in ("/settings", "/daily", "/notify"):
            await evening.say(people[0], people[0].dm, command)
        await evening.move(people, times=4)
        versions = "SELECT id, wanted FROM messages WHERE table_id IS NULL ORDER BY id"
        readings = "SELECT * FROM readings ORDER BY 1, 2"
        before = await evening.rows(versions), await evening.rows(readings)
        await evening.move(people, times=4)
        assert len(before[0]) == 3
        assert (await evening.rows(versions), await evening.rows(readings)) == before


async def test_a_new_sql_table_is_a_subject_without_being_declared():
    class Silent:
        async def rows(self, *_):
            return []

        run = rows

    screen, change = Tracked(Silent()), Tracked(Silent())
    await screen.rows("SELECT name FROM cups JOIN people ON id = winner")
    await change.run("UPDATE people SET name = ''")
    assert not screen.read & change.changed
    await change.run("INSERT INTO cups (winner) VALUES (1)")
    assert screen.read & change.changed == {subject("cups")}
