"""With a game's folder and words deleted, the bot plays the others."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from games.catalogue import GAMES
from games.displays import SCREENS
from storage.documents import Documents
from tests.support import virtual_time
from tests.support.databases import SqliteFile
from tests.support.evening import Evening, turn_message, with_button

ROOT = Path(__file__).parents[2]


def test_a_bot_without_a_games_folder_and_words_plays_another(tmp_path):
    without_it = shutil.ignore_patterns("twelve_days", "twelve-days.ftl")
    for package in ("games", "locales"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=without_it)
    shutil.copy(__file__, tmp_path / "play.py")
    # The script's own folder comes first in the path, so the copies hide the originals.
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    played = subprocess.check_output(
        [sys.executable, "play.py"], cwd=tmp_path, env=environment, text=True
    )
    assert played.strip() == "pearls finished; twelve-days is hosted: False"


async def play_pearls():
    async with Evening(SqliteFile(Path("games.db")), validate=False) as evening:
        group, _ = await evening.game("pearls", 2)
        await evening.skip_to_result(group)
        [(table, _)] = await evening.games()
        print(f"{table.rules.id} {table.phase}; twelve-days is hosted: {'twelve-days' in GAMES}")


@pytest.mark.usefixtures("short_games")
async def test_the_tables_of_a_removed_game_are_closed_and_kept(database):
    gone, left = "pearls", "twelve-days"
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game(gone, 3)
        anna, boris, clara = people
        await evening.skip_to_result(group)
        [(_, record)] = await evening.games()
        await evening.press(clara, group, "button-go-over")
        await evening.say(anna, group, f"/newgame {gone}")
        await evening.say(anna, group, "/addbot")
        await evening.say(anna, group, "/begin")
        await evening.wait(10)
        await evening.say(boris, boris.dm, f"/daily {gone}")
        hand = turn_message(anna)

        whole = evening.environment
        await evening.crash()
        evening.environment = replace(
            whole, games={left: GAMES[left]}, screens={left: SCREENS[left]}
        )
        await evening.start()
        await evening.wait(600)
        assert (await evening.tap(anna, hand, hand.buttons[0])).text
        for command in ("/start", "/games", "/history", "/stats", "/daily", "/hand"):
            before = boris.dm.last
            await evening.say(boris, boris.dm, command)
            assert boris.dm.last is not before, command
        await evening.say(anna, group, "/top")
        await evening.say(clara, clara.dm, "/forgetme")
        confirm = with_button(clara.dm, "forget")[-1]
        await evening.tap(clara, confirm, confirm.buttons[0])
        assert not await evening.rows(
            "SELECT id FROM tables WHERE document LIKE ?", f"%{clara.name}%"
        )

        await evening.say(anna, group, f"/newgame {left}")
        for command in ("/addbot easy", "/addbot easy", "/begin"):
            await evening.say(anna, group, command)
        assert [table.rules.id for table, _ in await evening.games()] == [left]

        await evening.crash()
        evening.environment = whole
        await evening.start()
        kept = await evening.games()
        assert kept[0][1] == record
        assert [table.phase for table, _ in kept] == [
            "finished",
            "abandoned",
            "abandoned",
            "playing",
        ]


async def test_the_search_for_removed_games_reads_no_table_of_another(database, monkeypatch):
    async with Evening(database, validate=False) as evening:
        await evening.game(next(iter(GAMES)), 3)
        read = []
        monkeypatch.setattr(Documents, "_read", lambda *row: read.append(row))
        async with evening.store().writing() as tx:
            assert await tx.tables.close_those_of_removed_games(0) == 0
        assert not read


if __name__ == "__main__":
    virtual_time.run(play_pearls())
