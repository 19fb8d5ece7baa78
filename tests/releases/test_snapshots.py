"""What any version stored opens, whole, and plays to the end with the buttons it had sent."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from games.record import last_position
from table.model import Phase
from tests.releases.snapshot import FOLDER, restore_chats
from tests.support.databases import SqliteFile
from tests.support.evening import Evening, table_message, transcript, turn_message

SNAPSHOTS = sorted(path.stem for path in FOLDER.glob("*.sqlite"))
DAYS_LATER = 3 * 24 * 3600


async def reopened(name, tmp_path):
    evening = Evening(SqliteFile(shutil.copy(FOLDER / f"{name}.sqlite", tmp_path)), validate=False)
    restore_chats(evening.telegram, name)
    await asyncio.sleep(DAYS_LATER)
    return evening


def stored_log(name):
    with closing(sqlite3.connect(f"file:{FOLDER / name}.sqlite?immutable=1", uri=True)) as old:
        return old.execute("SELECT table_id, number, entry FROM log").fetchall()


def test_there_are_keepsakes():
    assert "schema-1" in SNAPSHOTS


@pytest.mark.parametrize("name", SNAPSHOTS)
async def test_games_in_progress_play_to_the_end(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        club, family, *_ = evening.telegram.groups
        solo = next(user for user in evening.telegram.users.values() if user.name == "Solo")
        playing = [table.id for table, _ in await evening.games() if table.live]
        assert len(playing) == 3

        for group in (club, family):
            group.forbid_photos()
            await evening.play_out(group)
        await evening.play_out(solo.dm, [solo])

        for table, record in await evening.games():
            assert last_position(record) == table.state
            assert table.id not in playing or table.phase is Phase.FINISHED
        log = await evening.rows("SELECT table_id, number, entry FROM log")
        assert set(stored_log(name)) < set(log)


@pytest.mark.parametrize("name", SNAPSHOTS)
async def test_everything_else_goes_on_where_it_stopped(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        club, _, cut_short, waiting, *_ = evening.telegram.groups
        people = {user.name: user for user in evening.telegram.users.values()}
        await evening.settle()
        assert "Playing in a group" in cut_short.last.text  # the reply that was still owed

        await evening.say(club.owner, club, "/top")
        assert "Anna" in club.last.text
        assert "1 game" in club.last.text

        link = f"https://t.me/{evening.telegram.username}?start=join_5"
        people["Jan"].open_link(link)
        await evening.settle()
        assert "Jan" in table_message(waiting, next(iter(waiting.topics))).text

        pupil = people["Pupil"]
        while turn_message(pupil):
            await evening.move([pupil])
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
