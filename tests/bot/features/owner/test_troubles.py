"""Each trouble is told once, and again when it is over."""

import asyncio
import logging
from dataclasses import replace

import pytest

from bot.framework.diagnostics import Finding
from igroteka.service.app import Intervals
from storage.backup_folder import BackupStatus
from tests.support.owners import OwnedScene
from tests.support.pages import with_app
from tests.support.scenes import HOUR, MINUTE, said

BRISK = Intervals(heartbeat=20, sweep=4, poll=50, grace=0)  # a round every two minutes
FINE = BackupStatus(None, None, 2**40)


class Machine:
    """Stands for the backups' keeper, and for the way to the Mini App."""

    def __init__(self):
        self.suffer(None)

    def suffer(self, trouble):
        self._trouble = trouble

    def status(self):
        changes = {"backup": {"failure": "no folder"}, "disk": {"free_bytes": 2**24}}
        return replace(FINE, **changes.get(self._trouble, {}))

    async def check_address(self, url, token):
        return Finding("mini app", url, "Mend it" if self._trouble == "address" else None)

    async def run(self):
        await asyncio.Event().wait()


@pytest.mark.parametrize("trouble", ["backup", "disk", "address"])
async def test_a_trouble_is_told_once_even_across_a_restart(database, trouble):
    machine = Machine()
    outside = {"intervals": BRISK, "backups": machine, "check_address": machine.check_address}
    async with OwnedScene(database, environment=outside, **with_app()) as scene:
        since = len(scene.owner.dm.messages)
        machine.suffer(trouble)
        await scene.wait(7 * MINUTE)
        await scene.restart()
        await scene.wait(7 * MINUTE)
        machine.suffer(None)
        await scene.wait(9 * MINUTE)
        told = [message.text for message in scene.owner.dm.messages[since:]]
        assert told == [scene.en(f"trouble-{trouble}"), scene.en(f"trouble-{trouble}-over")]


async def test_one_error_is_no_news_but_errors_that_keep_coming_are(database):
    async with OwnedScene(database, environment={"intervals": BRISK}) as scene:
        for errors, told in ((1, 0), (5, 1), (5, 1)):
            for _ in range(errors):
                logging.getLogger("bot").error("a fault")
            await scene.wait(3 * MINUTE)
            assert len(said(scene.owner.dm, scene.en("trouble-errors"))) == told
        scene.errors.clear()
        await scene.wait(HOUR)
        assert scene.owner.dm.last.text == scene.en("trouble-errors-over")


async def test_a_long_break_is_told_and_a_short_one_is_not(database):
    async with OwnedScene(database) as scene:
        for seconds in (20 * MINUTE, 20 * MINUTE, 3 * HOUR, 0):
            await scene.restart(after=seconds)
        [told] = said(scene.owner.dm, "I am back")
        assert "3 h" in told.text
