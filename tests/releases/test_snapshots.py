"""What any version stored opens, whole, and plays to the end with the buttons it had sent."""

import asyncio
import shutil
from pathlib import Path

import pytest

from games.kit.record import last_position
from table.model import Phase
from tests.releases.snapshot import FOLDER, restore_chats, stored_rows
from tests.support.company import follow, link_of, live_tables, lobby_of
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening, table_message, table_of, transcript, turn_message
from tests.support.tournaments import play_a_round, stored

SNAPSHOTS = sorted(path.stem for path in FOLDER.glob("*.sqlite"))
WITH_COMPANIES = [name for name in SNAPSHOTS if name not in ("schema-1", "schema-2")]
WITH_OWNERS = [name for name in WITH_COMPANIES if name != "schema-8"]
DAYS_LATER = 3 * 24 * 3600


async def reopened(name, tmp_path):
    copy = Path(shutil.copy(FOLDER / f"{name}.sqlite", tmp_path))
    evening = Evening(QuickSqliteFile(copy), validate=False)
    restore_chats(evening.telegram, name)
    await asyncio.sleep(DAYS_LATER)
    return evening


async def press_old_buttons(evening, people):
    """Each that offers a move is obeyed, and not answered with a refusal."""
    await evening.settle()
    for person in filter(turn_message, list(people)):
        assert not (await evening.move([person])).text


def test_each_release_has_its_snapshot():
    assert {"schema-1", "schema-2", "schema-8", "schema-16"} <= set(SNAPSHOTS)


@pytest.mark.parametrize("name", SNAPSHOTS)
async def test_games_in_progress_play_to_the_end(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        club, family, *_ = evening.telegram.groups
        solo = next(user for user in evening.telegram.users.values() if user.name == "Solo")
        chats = (club.id, family.id, solo.id)
        playing = [t.id for t, _ in await evening.games() if t.live and t.chat_id in chats]
        assert len(playing) == 3

        for chat, people in ((club, club.members), (family, family.members), (solo.dm, [solo])):
            await press_old_buttons(evening, people)
            await evening.skip_to_result(chat, people)

        for table, record in await evening.games():
            assert last_position(record) == table.state
            assert table.id not in playing or table.phase is Phase.FINISHED
        log = "SELECT table_id, number, entry FROM log"
        assert set(stored_rows(name, log)) < set(await evening.rows(log))


@pytest.mark.parametrize("name", SNAPSHOTS)
async def test_everything_else_goes_on_where_it_stopped(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        club, _, cut_short, waiting, *_ = evening.telegram.groups
        people = {user.name: user for user in evening.telegram.users.values()}
        await evening.settle()
        assert "Everyone taps Join" in cut_short.last.text  # the reply that was still owed

        await evening.say(club.owner, club, "/top")
        assert "Anna" in club.last.text
        assert "1 game" in club.last.text

        lobby = table_message(waiting, next(iter(waiting.topics)))
        link = f"https://t.me/{evening.telegram.username}?start=join_{table_of(lobby)}"
        people["Jan"].open_link(link)
        await evening.settle()
        assert "Jan" in table_message(waiting, next(iter(waiting.topics))).text

        pupil = people["Pupil"]
        for _ in range(20):  # more steps than any lesson has
            if turn_message(pupil):
                await evening.move([pupil])
        assert not turn_message(pupil), transcript(pupil.dm, last=3)
        assert evening.words("en", "pearls-lesson-end") in transcript(pupil.dm)


@pytest.mark.parametrize("name", SNAPSHOTS)
async def test_every_button_that_was_sent_is_still_understood(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        chats = [(group.owner, group) for group in evening.telegram.groups]
        chats += [(user, user.dm) for user in evening.telegram.users.values()]
        by_verb = {
            (button.data.partition(":")[0], button.data.count(":")): (person, message, button)
            for person, chat in chats
            for message in chat.messages
            for button in message.buttons
        }
        assert len(by_verb) > 20
        puzzled = {
            evening.words(x, key) for x in ("en", "ru") for key in ("unknown-button", "apology")
        }
        for person, message, button in by_verb.values():
            tap = await evening.tap(person, message, button)
            assert tap.answered
            assert tap.text not in puzzled, button


@pytest.mark.parametrize("name", WITH_COMPANIES)
async def test_invitations_guests_tables_and_reviews_go_on(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        people = {user.name: user for user in evening.telegram.users.values()}
        host, parent, learner = people["Host"], people["Parent"], people["Learner"]
        await follow(evening, evening.telegram.add_user("Third"), link_of(host))
        assert "Friend" in lobby_of(host).text and "Third" in lobby_of(host).text

        await press_old_buttons(evening, [parent])
        assert "Masha" in (await evening.skip_to_result(parent.dm, [parent])).text
        big = evening.telegram.groups[-1]
        await press_old_buttons(evening, big.members)
        for players in (big.members[2:4], big.members[:2]):
            await evening.skip_to_result(big, players)
        assert not any(table.chat_id == big.id for table in await live_tables(evening))
        await evening.press(big.owner, big, "button-rematch")
        assert big.members[4].dm.last.button(evening.words("en", "button-join"))

        await evening.move([learner])  # it was waiting to be confirmed
        [solo] = [table for table in await live_tables(evening) if table.chat_id == learner.id]
        assert (solo.players[0].undos, solo.players[0].own_moves) == (1, 3)  # undone ones too
        assert await evening.rows(
            "SELECT pending FROM reviews WHERE person_id = ?", learner.id
        ) == [(0,)]
        assert await evening.rows("SELECT streak FROM daily_tries") == [(1,)]


@pytest.mark.parametrize("name", WITH_OWNERS)
async def test_an_owner_a_ban_and_a_tournament_go_on(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        people = {user.name: user for user in evening.telegram.users.values()}
        async with evening.store().reading() as tx:
            assert await tx.owners.has(people["Olga"].id)
            assert await tx.access.is_banned(people["Pest"].id)
        [cup] = [group for group in evening.telegram.groups if group.title == "Cup"]
        await press_old_buttons(evening, cup.members)
        await play_a_round(evening, cup.members)
        [table] = (await stored(evening)).dealt[0]
        assert table.over and 1 in table.places


async def test_games_from_before_the_seasons_count_in_their_month(tmp_path):
    async with await reopened("schema-8", tmp_path) as evening:
        club = evening.telegram.groups[0]
        await evening.say(club.owner, club, "/top month")
        assert "1. Anna · 12 · 1 game\n2. Boris · 0 · 1 game" in club.last.text
