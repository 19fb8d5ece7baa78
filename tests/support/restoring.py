"""Backing up and restoring in the middle of an `Evening`."""

import asyncio
from dataclasses import replace

from igroteka.database.restoring import restore
from storage.backups import back_up


async def restore_from(evening, backup):
    await evening.crash()
    settings = replace(evening.settings, database_url=evening.home.url)
    with asyncio.get_running_loop().outside():
        await restore(backup, settings, evening.now(), lambda done, total: None)
    await evening.restart()


async def backed_up(evening, path):
    with asyncio.get_running_loop().outside():
        await back_up(evening.database, path)
    return path
