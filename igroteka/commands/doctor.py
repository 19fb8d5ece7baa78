"""Check the settings, the token, the webhook, groups, the Mini App, the database and backups.

It says how to mend whatever is wrong, changes nothing, and may run beside the bot.
The exit status is 0 if all is well, and 1 if not.
"""

import argparse
import asyncio
import os
import time
from pathlib import Path

from bot.framework.api import Api
from bot.framework.diagnostics import Finding, check_telegram
from bot.miniapp.diagnostics import check_address, check_main_app
from igroteka.commands import CommandError
from igroteka.config.settings import (
    DATABASE,
    NO_TOKEN,
    SETTINGS,
    TOKEN,
    Settings,
    given_settings,
    parse_settings,
)
from igroteka.database.checks import OWNER_NEEDED, may_create_tables, opened, other_bot, own_version
from igroteka.database.file import check_fit_to_host
from igroteka.service.backups import check_backups
from igroteka.service.logs import one_line
from igroteka.service.process import choose_proxy
from storage.database import StorageError
from storage.opening import sqlite_path
from storage.schema import migrations

WAY_TO_TELEGRAM = (TOKEN, "IGROTEKA_API_URL", "IGROTEKA_PROXY", "IGROTEKA_WEBHOOK_URL")


def run(args: argparse.Namespace) -> int:
    given = given_settings()
    mistakes = _mistakes(given)
    settings = parse_settings({name: given[name] for name in given if name not in mistakes})
    findings = list(mistakes.values())
    # A default must not stand in for a mistyped setting: that would check the wrong thing.
    if mistakes.keys().isdisjoint(WAY_TO_TELEGRAM):
        findings += asyncio.run(_telegram(settings))
    if settings.app_url:
        findings.append(asyncio.run(check_address(settings.app_url, settings.token)))
    if DATABASE not in mistakes:
        findings.append(database := asyncio.run(_database(settings)))
        if not database.remedy:
            findings += check_backups(settings, time.time())

    for finding in findings:
        line = f"{'FAIL' if finding.remedy else 'ok':4}  {finding.subject}: {finding.text}"
        print(one_line(line, settings))
        if finding.remedy:
            # No full stop after a command, or it would be copied with it.
            print(f"      {finding.remedy}{'' if 'run: ' in finding.remedy else '.'}")
    return int(any(finding.remedy for finding in findings))


def _mistakes(given: dict[str, str]) -> dict[str, Finding]:
    mistakes = {}
    for name in SETTINGS:
        try:
            parse_settings(given, name)
        except CommandError as error:
            remedy = "Correct it in the environment or the .env file"
            mistakes[name] = Finding("settings", str(error), remedy)
    return mistakes


async def _telegram(settings: Settings) -> list[Finding]:
    if not settings.token:
        remedy = NO_TOKEN.partition(": ")[2]
        return [Finding("token", "not set", remedy[0].upper() + remedy[1:])]
    try:
        choose_proxy(settings)
    except CommandError as error:
        text, _, remedy = str(error).partition(". ")
        return [Finding("proxy", text, remedy)]
    api = Api(settings.token, settings.api_url, settings.proxy)
    try:
        findings = await check_telegram(api, settings.webhook_url)
        if settings.app_url and not findings[0].remedy:  # Telegram has said who the bot is
            findings.append(check_main_app(api.bot.bot, settings.app_url))
        return findings
    finally:
        await api.close()


async def _database(settings: Settings) -> Finding:
    path = None
    try:
        if path := sqlite_path(settings.database_url):
            if barred := _not_writable(path):
                remedy = f"Let this user write there, or name another file in {DATABASE}"
                return Finding("database", f"cannot write to {barred}", remedy)
            await check_fit_to_host(path)
            if not path.exists():
                return Finding("database", f"{path} will be made at the first start")
        return await _look_inside(settings, path)
    except (CommandError, StorageError, OSError) as error:
        text, _, remedy = str(error).rpartition(". ")
        if isinstance(error, CommandError) or (text and DATABASE in remedy):
            return Finding("database", text, remedy)
        or_else = "" if path else ", and that the server runs"
        return Finding("database", str(error), f"Check {DATABASE}{or_else}")


async def _look_inside(settings: Settings, path: Path | None) -> Finding:
    name = path or "PostgreSQL"
    async with opened(settings.database_url) as database:
        outdated = await own_version(database) < len(migrations())
        if outdated and not path and not await may_create_tables(database):
            return Finding("database", "this user may not create tables", OWNER_NEEDED)
        if username := await other_bot(database, settings):
            bot_id = settings.token.partition(":")[0]
            remedy = f"Put its token in {TOKEN}, or to move, set IGROTEKA_MOVE_TO_BOT={bot_id}"
            return Finding("database", f"{name} belongs to another bot, @{username}", remedy)
    if outdated:
        return Finding("database", f"{name} will be brought up to date at the next start")
    return Finding("database", f"{name} is up to date")


def _not_writable(path: Path) -> Path | None:
    """SQLite writes to the file, and to files of its own beside it."""
    # `Path.exists` raises under a folder that is closed to this user.
    folder = next(parent for parent in path.absolute().parents if os.path.exists(parent))  # noqa: PTH110
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        return folder
    return path if path.exists() and not (path.is_file() and os.access(path, os.W_OK)) else None
