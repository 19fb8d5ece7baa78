"""Somebody who is forgotten is gone from the files, holds up nobody, and stays forgotten."""

import re
from dataclasses import replace

import pytest

from dealer import forgetting
from dealer.forgetting import GAMES_AT_ONCE
from storage.erasure import PLACES, PLACES_BY_GAME
from storage.layout import layouts
from storage.schema import migrations
from table.model import Ending
from tests.bot.features.privacy.test_privacy import where_stored
from tests.support.coaching import DAY, player, quick_evening, tomorrow
from tests.support.databases import SqliteFile
from tests.support.evening import transcript
from tests.support.restoring import backed_up, restore_from


async def forget(evening, person):
    await evening.say(person, person.dm, "/forgetme")
    await evening.press(person, person.dm, "button-really-forget")


def files_with(database, person, *names):
    """SQLite writes a number with its highest byte first."""
    number = person.id.to_bytes(8).lstrip(b"\0")
    traces = [number, *(text.encode() for text in (str(person.id), person.name, *names))]
    files = (file for file in database.path.parent.iterdir() if not file.name.endswith("-shm"))
    return {file.suffix for file in files if any(trace in file.read_bytes() for trace in traces)}


async def game_with_a_guest(evening):
    group, (anna, boris) = await evening.lobby("pearls", 2)
    await evening.say(boris, group, "/addguest Zinaida")
    await evening.press(anna, group, "button-begin")
    return group, anna, boris


async def add_past_games(evening, count):
    """Copies of the latest game."""
    played = await evening.table()
    async with evening.store().writing() as tx:
        for _ in range(count):
            table = await tx.tables.add(replace(played, number=9).stopped(Ending.ENDED))
            await tx.tables.save(None, table, evening.now())


def test_every_column_that_holds_a_person_is_erased():
    erased = {table for table, column in PLACES if column == "person_id"}
    holding = {
        table.name
        for table in layouts(len(migrations()))
        if "person_id" in (column.name for column in table.columns)
    }
    assert holding == {*erased, *PLACES_BY_GAME, "erasures"}


@pytest.mark.sqlite_only
async def test_no_file_of_the_running_bot_keeps_a_name_or_the_id(tmp_path):
    database = SqliteFile(tmp_path / "igroteka.db")
    async with quick_evening(database) as evening:
        _, anna, boris = await game_with_a_guest(evening)
        await evening.say(boris, boris.dm, "/daily pearls")
        await add_past_games(evening, 3 * GAMES_AT_ONCE)
        assert ".db-wal" in files_with(database, boris, "Zinaida")
        await forget(evening, boris)
        await evening.wait(10)
        assert files_with(database, boris, "Zinaida") == set()
        assert files_with(database, anna)

        boris.block()
        await evening.wait(60)
        assert files_with(database, boris, "Zinaida") == set()


@pytest.mark.sqlite_only
async def test_a_large_file_is_rebuilt_only_when_nobody_is_playing(database, monkeypatch):
    monkeypatch.setattr(forgetting, "QUICK_TO_REBUILD", 0)
    async with quick_evening(database) as evening:
        anna, boris = await player(evening), await player(evening, "Boris")
        await forget(evening, boris)
        for _ in range(5):
            await evening.say(anna, anna.dm, "/help")
            await evening.wait(forgetting.QUIET_AFTER - 60)
        assert await evening.rows("SELECT stage FROM forgotten") == [("erased",)]
        await evening.wait(forgetting.LONGEST_BETWEEN_WIPES + 60)
        assert await evening.rows("SELECT stage FROM forgotten") == [("wiped",)]


async def test_a_long_erasure_lets_others_play_survives_a_kill_and_spares_new_games(
    database, monkeypatch
):
    monkeypatch.setattr(forgetting, "REST", 30)
    async with quick_evening(database) as evening:
        group, (anna, boris) = await evening.game("pearls", 2)
        await add_past_games(evening, 8 * GAMES_AT_ONCE)
        async with evening.database.transaction(durable=False) as connection:
            await connection.run(
                "INSERT INTO results (person_id, table_id, game, ended_at, place, players)"
                " SELECT person_id, id, 'pearls', ended_at, 1, 2"
                " FROM table_people JOIN tables ON id = table_id WHERE live = FALSE"
            )
        await forget(evening, boris)
        assert boris.dm.last.text == evening.words("en", "forgotten")
        await evening.restart()
        await evening.say(anna, group, "/endgame")
        await evening.say(boris, boris.dm, "/history")
        assert boris.dm.last.text == evening.words("en", "history-none")
        await evening.say(boris, boris.dm, "/daily pearls")
        await evening.skip_to_result(boris.dm, [boris])
        assert await evening.rows("SELECT person_id FROM erasures") == [(boris.id,)]

        await evening.wait(8 * 30)
        assert await evening.rows("SELECT person_id FROM erasures") == []
        games = [table for table, _ in await evening.games()]
        assert [table.daily is not None for table in games if "Boris" in repr(table)] == [True]
        assert sum(anna.id in table.people for table in games) == 8 * GAMES_AT_ONCE + 1
        his = await evening.rows("SELECT table_id FROM results WHERE person_id = ?", boris.id)
        assert his == [(games[-1].id,)]


async def test_there_is_no_second_try_at_the_days_deal(database):
    async with quick_evening(database) as evening:
        boris = await player(evening, "Boris")
        await evening.say(boris, boris.dm, "/daily pearls")
        for _ in range(2):
            await forget(evening, boris)
            await evening.say(boris, boris.dm, "/daily pearls")
            assert boris.dm.last.text == evening.words("en", "refused-daily-used")
        await evening.say(boris, boris.dm, "/daily 12")
        await tomorrow(evening)
        await evening.say(boris, boris.dm, "/daily pearls")
        assert [table.rules.id for table, _ in await evening.games()] == ["twelve-days", "pearls"]


@pytest.mark.parametrize(("backup_days", "mark_days"), [(7, 30), (0, 30), (90, 92)])
async def test_the_mark_lasts_as_long_as_privacy_says(database, backup_days, mark_days):
    evening = quick_evening(database)
    evening.settings = replace(evening.settings, backup_days=backup_days)
    async with evening:
        boris = await player(evening, "Boris")
        await evening.say(boris, boris.dm, "/privacy")
        assert f"{backup_days or 7} days" in boris.dm.last.text
        assert f"{mark_days} days" in boris.dm.last.text
        await forget(evening, boris)
        await evening.restart(after=mark_days * DAY - 60)
        assert len(await evening.rows("SELECT mark FROM forgotten")) == 1
        await evening.restart(after=60)
        assert await evening.rows("SELECT mark FROM forgotten") == []


async def test_a_restore_brings_back_nobody_who_was_forgotten_since(
    database, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    async with quick_evening(database) as evening:
        group, anna, boris = await game_with_a_guest(evening)
        await evening.press(boris, group, "button-watch")
        await add_past_games(evening, 2 * GAMES_AT_ONCE)
        before = await backed_up(evening, tmp_path / "before.db")
        marks = "SELECT mark FROM watchers ORDER BY mark"
        with_boris = await evening.rows(marks)
        await evening.say(boris, boris.dm, "/daily pearls")
        await forget(evening, boris)
        without_boris = await evening.rows(marks)
        await restore_from(evening, before)
        assert await evening.rows(marks) == without_boris != with_boris
        assert await where_stored(evening, boris.id, boris.name, "Zinaida") == set()
        assert {"people", "tables"} <= await where_stored(evening, anna.id)
        await evening.say(boris, boris.dm, "/daily pearls")
        assert boris.dm.last.text == evening.words("en", "refused-daily-used")

        # He has come back, and a backup from after that keeps him.
        await restore_from(evening, await backed_up(evening, tmp_path / "after.db"))
        assert "people" in await where_stored(evening, boris.id)


async def test_the_person_and_the_group_are_told_that_the_guests_go_too(database):
    async with quick_evening(database) as evening:
        group, _, boris = await game_with_a_guest(evening)
        await evening.say(boris, boris.dm, "/forgetme")
        assert evening.words("en", "forgetting-guests", names="Zinaida") in boris.dm.last.text
        await evening.press(boris, boris.dm, "button-really-forget")
        assert transcript(group).count(evening.words("en", "guests-left", count=1)) == 1
        assert "Zinaida" not in "".join(m.text for m in group.messages if m.from_bot)


async def test_friends_with_no_group_are_told_in_private(database):
    async with quick_evening(database) as evening:
        anna, boris = await player(evening, "Anna", "ru"), await player(evening, "Boris")
        await evening.say(anna, anna.dm, "/invite pearls")
        [link] = re.findall(r"https://t\.me/\S+", anna.dm.last.text)
        boris.open_link(link)
        await evening.settle()
        for name in ("Zinaida", "Yasha"):
            await evening.say(boris, boris.dm, f"/addguest {name}")
        await evening.say(anna, anna.dm, "/begin")
        await forget(evening, boris)
        assert evening.words("ru", "guests-left", count=2) in transcript(anna.dm)
