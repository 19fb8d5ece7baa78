"""The link as the terminal gives it."""

import asyncio
import re
import sys

import pytest

from dealer.owners import follow_link
from igroteka.commands import CommandError, owner
from igroteka.database.checks import opened
from igroteka.service.owner_link import introduce, print_owner_link
from storage.people import Person
from storage.schema import migrate
from storage.store import Store
from tests.support.scenes import Scene

LINK = re.compile(r"https://t\.me/\w+\?start=own_([0-9a-f]{32})")


async def test_a_start_prints_a_link_only_while_there_is_no_owner(database, capsys):
    async with Scene(database, environment={"on_start": introduce}) as scene:
        await scene.settle()
        anna = scene.telegram.add_user("Anna", "en")
        anna.open_link(LINK.search(capsys.readouterr().out)[0])
        await scene.settle()
        assert scene.en("owner-welcome") in anna.dm.last.text
        await scene.restart()
        assert capsys.readouterr().out == f"The bot is at https://t.me/{scene.telegram.username}\n"


def test_the_command_needs_a_database_and_voids_earlier_links(tmp_path, capsys, monkeypatch):
    url = f"sqlite:///{tmp_path / 'igroteka.db'}"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IGROTEKA_DATABASE_URL", url)
    with pytest.raises(CommandError, match="Start the bot"):
        owner.run(None)

    async def change(work):
        async with opened(url) as database:
            await migrate(database)
            async with Store(database, {}).writing() as tx:
                return await work(tx)

    def follow(secret):
        return asyncio.run(change(lambda tx: follow_link(tx, Person(7, "A", "en"), secret)))

    asyncio.run(change(lambda tx: tx.installation.set_bot(1, "a_bot")))
    assert owner.run(None) == owner.run(None) == 0
    assert [follow(secret) for secret in LINK.findall(capsys.readouterr().out)] == [False, True]


def test_a_terminal_gets_a_qr_code_and_a_log_does_not(capsys, monkeypatch):
    print_owner_link("a_bot", "0" * 32)
    assert "█" not in capsys.readouterr().out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_owner_link("a_bot", "0" * 32)
    assert "█" in capsys.readouterr().out
