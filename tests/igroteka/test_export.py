import json
from pathlib import Path

from tests.support import virtual_time
from tests.support.databases import QuickSqliteFile
from tests.support.evening import NO_LIMITS, Evening


async def three_games_and_a_lobby(path):
    async with Evening(QuickSqliteFile(path), validate=False, **NO_LIMITS) as evening:
        group, people = await evening.game("twelve-days", 3)
        await evening.move(people)
        group, people = await evening.game("pearls", 2)
        group.forbid_photos(True)
        await evening.skip_to_result(group)
        group, people = await evening.game("pearls", 2)
        await evening.insist(people[0], group, "/endgame")
        if (await evening.table()).live:
            await evening.press(people[0], group, "button-really-end")
        await evening.lobby("pearls", 2)


def test_games_come_oldest_first_and_pass_replay(operator):
    virtual_time.run(three_games_and_a_lobby(operator.folder / "games.db"))
    operator.set(database_url="sqlite:///games.db", bot_token="no matter")

    status, out, err = operator.run("export", "--live")
    assert (status, err) == (0, "")
    games = [json.loads(line) for line in out.splitlines()]
    assert [game["status"] for game in games] == ["playing", "finished", "abandoned"]
    assert [game["id"] for game in games] == [1, 2, 3]
    assert games[0]["ended_at"] is None and games[1]["ended_at"].startswith("2026-12-24T")
    assert sorted(games[1]["names"]) == ["Anna", "Boris"]
    assert operator.run("export")[1].splitlines() == out.splitlines()[1:]

    Path("games.jsonl").write_text(out)
    status, out, _ = operator.run("replay", "--json", "games.jsonl")
    assert status == 0
    assert [json.loads(line)["over"] for line in out.splitlines()] == [False, True, False]


def test_no_database_is_made_or_migrated(operator):
    assert "no database at" in operator.refused("export")
    assert not list(operator.folder.iterdir())

    Path("empty.db").touch()
    operator.set(database_url="sqlite:///empty.db")
    assert "no Igroteka has used" in operator.refused("export")
    assert Path("empty.db").read_bytes() == b""
