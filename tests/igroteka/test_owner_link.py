"""The link as the terminal gives it."""

import re
import sys

from dealer.owners import follow_link
from igroteka.commands.owner import _new_link
from igroteka.service.owner_link import introduce, print_owner_link
from storage.people import Person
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


async def test_the_command_voids_the_links_before_it(database, capsys):
    async with Scene(database, environment={"on_start": introduce}) as scene:
        await scene.settle()
        first = LINK.search(capsys.readouterr().out)[1]
        username, second = await _new_link(database.url)
        assert username == scene.telegram.username
        async with scene.store().writing() as tx:
            followed = [await follow_link(tx, Person(7, "A", "en"), s) for s in (first, second)]
        assert followed == [False, True]


def test_a_terminal_gets_a_qr_code_and_a_log_does_not(capsys, monkeypatch):
    print_owner_link("a_bot", "0" * 32)
    assert "█" not in capsys.readouterr().out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_owner_link("a_bot", "0" * 32)
    assert "█" in capsys.readouterr().out
