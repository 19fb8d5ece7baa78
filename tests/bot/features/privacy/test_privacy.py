"""What is stored about a person, and forgetting it."""

import re

import pytest

from games.kit.record import last_position
from playground.faults import Fail
from storage.schema import migrations
from table.lobby import HOST_WAIT
from table.model import Phase
from tests.support.evening import Evening, table_message, transcript


async def where_stored(evening, *traces):
    """The database tables in which any of the traces is found, in any column."""
    schema = " ".join(path.read_text() for path in migrations())
    found = set()
    for name in re.findall(r"CREATE TABLE (\w+)", schema):
        dump = repr(await evening.rows(f"SELECT * FROM {name}"))
        if any(str(trace) in dump for trace in traces):
            found.add(name)
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.usefixtures("short_games")
async def test_forgetme_leaves_no_id_or_name_and_others_keep_their_games(database, language):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2, language)
        group.forbid_photos()
        await evening.press(boris, group, "button-youngest")
        await evening.press(anna, group, "button-begin")
        await evening.skip_to_result(group)
        await evening.press(boris, group, "button-rematch")
        await evening.press(anna, group, "button-rematch")
        await evening.press(boris, group, "button-begin")
        await evening.move([anna, boris], 2)
        await evening.say(boris, group, "/notify")

        # A game that he ended, a lobby that he was put out of, and a reply that is held up.
        other = evening.telegram.add_group("Cousins", [anna, boris])
        anna.add_bot(other)
        await evening.settle()
        for text in ("/newgame pearls", "/addbot", "/begin", "/endgame"):
            await evening.say(boris, other, text)
        await evening.say(anna, other, "/newgame pearls")
        await evening.insist(
            anna, other, "/kick", reply_to=await evening.say(boris, other, "/join")
        )
        evening.telegram.faults.append(
            lambda call: Fail(429, retry_after=600) if call.chat_id == other.id else None
        )
        await evening.say(boris, other, "/stats")
        await evening.say(boris, boris.dm, "/newgame pearls")
        await evening.press(boris, boris.dm, "button-play-easy")

        stored = await where_stored(evening, boris.id, boris.name)
        assert stored >= {"people", "tables", "messages", "ratings", "results", "subscriptions"}
        await evening.say(boris, boris.dm, "/privacy")
        assert boris.dm.last.text.startswith(evening.words(language, "privacy"))
        await evening.press(boris, boris.dm, "button-forget-me")
        assert await where_stored(evening, boris.id, boris.name) == stored
        await evening.press(boris, boris.dm, "button-really-forget")
        assert boris.dm.last.text == evening.words(language, "forgotten")
        assert await where_stored(evening, boris.id, boris.name) == set()

        [playing] = [table for table, _ in await evening.games() if table.live]
        number = 1 + [player.person for player in playing.players].index(None)
        assert evening.words(language, "nameless", number=number) in table_message(group).text
        await evening.skip_to_result(group, [anna])
        games = await evening.games()
        assert [table.phase for table, _ in games] == [Phase.FINISHED] * 2 + [Phase.ABANDONED]
        assert all(last_position(record) == table.state for table, record in games)
        await evening.tap(anna, anna.dm.last, "set:pictures:0")
        await evening.say(anna, anna.dm, "/history")
        await evening.tap(anna, anna.dm.last, anna.dm.last.buttons[1])
        await evening.press(anna, anna.dm, "button-replay")
        number = 1 + [player.person for player in games[0][0].players].index(None)
        assert evening.words(language, "nameless", number=number) in anna.dm.last.text
        boris.block()
        await evening.settle()
        assert await where_stored(evening, boris.id, boris.name) == set()


async def test_a_link_or_a_command_only_asks(database):
    async with Evening(database) as evening:
        group, (anna,) = await evening.family(1)
        await evening.say(anna, group, "/forgetme")
        await evening.press(anna, group, "button-open-chat")
        await evening.say(anna, anna.dm, "/start forget_yes")
        await evening.say(anna, anna.dm, "/forgetme yes")
        asked = [c for c in evening.sent_to(anna.dm) if "Shall I forget you?" in c.params["text"]]
        assert (len(asked), transcript(anna.dm).count("Shall I forget you?")) == (3, 1)
        assert await where_stored(evening, anna.id) == {"people", "messages"}


async def test_talk_and_bystanders_are_not_stored(database):
    async with Evening(database) as evening:
        group, _ = await evening.game("pearls", 2)
        group.promote_bot()
        visitor = evening.telegram.add_user("Visitor")
        visitor.join(group)
        await evening.settle()
        updates = await evening.rows("SELECT COUNT(*) FROM inbox")
        await evening.say(visitor, group, "a family secret")
        assert await evening.rows("SELECT COUNT(*) FROM inbox") == updates
        await evening.tap(visitor, table_message(group), "peek:1")
        assert await where_stored(evening, visitor.id, visitor.name, "secret") == set()


async def test_a_game_keeps_no_trace_of_a_host_who_was_never_dealt_in(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris, clara) = await evening.family(3, started=False)
        await evening.say(anna, group, "/newgame pearls")
        await evening.press(anna, group, "button-youngest")
        for person in (boris, clara):
            await evening.press(person, group, "button-join")
        await evening.wait(HOST_WAIT)
        await evening.press(boris, group, "button-begin")
        await evening.press(boris, group, "button-begin-anyway")
        assert (await evening.table()).phase is Phase.PLAYING
        assert await where_stored(evening, anna.id, anna.name) == set()
