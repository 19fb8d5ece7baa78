import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from bot.framework.api import ALLOWED_UPDATES
from igroteka.cli import main
from playground.faults import BadGateway
from playground.methods import METHODS
from playground.server import serve
from playground.telegram import Telegram
from storage.opening import open_database
from storage.schema import migrate

HOOK = "https://example.invalid/private-path"


class Surgery:
    """`igroteka doctor` against the fake Telegram, in an empty folder."""

    def __init__(self, folder, capsys):
        self.telegram = Telegram(poster=self._refuse)
        self.path = folder / "data" / "igroteka.db"
        self.called = set()
        self.telegram.watchers.append(lambda call: self.called.add(call.method))
        self._capsys = capsys

    def context(self, prepare=lambda: None, **settings):
        async def while_telegram_serves():
            async with serve(self.telegram) as url:
                prepare()
                given = {"bot_token": self.telegram.token, "api_url": url}
                given |= {"database_url": f"sqlite:///{self.path}", **settings}
                os.environ.update({f"IGROTEKA_{name.upper()}": given[name] for name in given})
                return await asyncio.to_thread(main, ["doctor"])

        status = asyncio.run(while_telegram_serves())
        printed = "".join(self._capsys.readouterr())
        assert self.called <= {"getMe", "getWebhookInfo"}
        assert self.telegram.token.partition(":")[2] not in printed
        assert "private-path" not in printed
        assert status == ("FAIL" in printed)
        return printed

    def make_database(self, then=""):
        async def make():
            database = await open_database(f"sqlite:///{self.path}")
            await migrate(database)
            await database.close()

        asyncio.run(make())
        with closing(sqlite3.connect(self.path)) as raw:
            raw.executescript(then)

    def hook(self, url=HOOK, allowed=ALLOWED_UPDATES):
        self.telegram.updates.allowed = list(allowed)
        self.telegram.webhook.start(url, "", 40)

    async def _refuse(self, *_):
        return 502


@pytest.fixture
def surgery(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    return Surgery(tmp_path, capsys)


def test_a_fresh_setup_is_well_and_nothing_is_made(surgery, tmp_path):
    printed = surgery.context()
    assert [line.split()[:2] for line in printed.splitlines()] == [
        ["ok", f"{subject}:"] for subject in ("token", "groups", "webhook", "database")
    ]
    assert not list(tmp_path.iterdir())


def test_another_bots_database_is_named(surgery):
    surgery.make_database("UPDATE installation SET bot_id = 5, username = 'OldBot'")
    assert "belongs to another bot, @OldBot" in surgery.context()
    assert "FAIL" not in surgery.context(move_to_bot=str(surgery.telegram.bot_id))


def test_a_sound_database_and_webhook_are_well_and_stay_as_they_were(surgery):
    surgery.make_database()
    before = surgery.path.read_bytes()
    printed = surgery.context(surgery.hook, webhook_url=HOOK)
    assert "FAIL" not in printed
    assert "is up to date" in printed
    assert surgery.path.read_bytes() == before


@pytest.mark.parametrize(
    ("settings", "ill", "remedy"),
    [
        ({"bot_token": ""}, "token: not set", "/newbot"),
        ({"bot_token": "1:another"}, "token: Telegram does not accept", "@BotFather"),
        ({"pace": "slow"}, "settings: IGROTEKA_PACE", "Correct it"),
        ({"webhook_url": HOOK}, "webhook: not registered", "Start the bot"),
    ],
)
def test_a_wrong_setting_comes_with_its_remedy(surgery, settings, ill, remedy):
    printed = surgery.context(**settings)
    assert remedy in printed.partition(f"FAIL  {ill}")[2]
    assert "ok    database" in printed


def test_telegram_is_not_asked_by_a_way_that_the_operator_did_not_mean(surgery):
    assert "IGROTEKA_PROXY must" in surgery.context(proxy="ftp://anna:private-path@127.0.0.1")
    assert not surgery.called


def test_telegram_out_of_reach(surgery):
    surgery.telegram.faults.append(lambda call: BadGateway())
    assert "IGROTEKA_PROXY" in surgery.context().partition("FAIL  telegram: out of reach")[2]


def test_a_bot_that_may_not_join_groups(surgery, monkeypatch):
    barred = {"getMe": lambda *how: METHODS["getMe"](*how) | {"can_join_groups": False}}
    monkeypatch.setattr("playground.gateway.METHODS", METHODS | barred)
    assert "/setjoingroups" in surgery.context()


def test_each_way_in_which_a_webhook_goes_wrong(surgery):
    def fail():
        surgery.hook()
        anna = surgery.telegram.add_user("Anna")
        anna.say(anna.dm, "/start")

    assert "IGROTEKA_WEBHOOK_URL is not set" in surgery.context(surgery.hook)
    assert "is not IGROTEKA_WEBHOOK_URL" in surgery.context(surgery.hook, webhook_url=f"{HOOK}/2")
    narrow = surgery.context(lambda: surgery.hook(allowed=["message"]), webhook_url=HOOK)
    assert "switched off" in narrow
    assert "fail (Wrong response from the webhook: 502)" in surgery.context(fail, webhook_url=HOOK)


def test_a_database_from_a_newer_release(surgery):
    surgery.make_database(then="UPDATE schema_version SET version = 999")
    assert "upgrade Igroteka" in surgery.context()


@pytest.mark.parametrize("offset", [0, 5 * 4096])
def test_a_damaged_database(surgery, offset):
    surgery.make_database()
    with surgery.path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 4096)
    assert "a backup" in surgery.context().partition("FAIL  database")[2]


def test_a_database_that_cannot_be_made(surgery):
    surgery.path.parent.write_text("a file where the folder should be")
    assert "FAIL  database: cannot write" in surgery.context()
