"""Hosts games as a process: its database, its log, and its exit when it cannot go on."""

import asyncio
import logging
import os
import re
import ssl
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from urllib.request import getproxies

from bot.framework.errors import FatalError, SecondCopy
from dealer.waiting import retry_storage
from igroteka.commands import CommandError
from igroteka.config.settings import Settings
from igroteka.config.values import PROXY_SCHEMES
from igroteka.database.checks import opened, own_version
from igroteka.database.file import backup_folder, check_fit_to_host, damaged, exclusive_use
from igroteka.service.app import Environment, OnStart, first_failure, run_bot
from igroteka.service.backups import AutomaticBackups
from igroteka.service.logs import one_line, start_logging
from igroteka.service.owner_link import introduce
from igroteka.service.shutdown import Shutdown
from storage.backup_folder import BackupFolder
from storage.database import DatabaseDamaged, StorageError, StorageUnavailable
from storage.opening import sqlite_path
from storage.schema import migrations
from storage.sqlite import SqliteDatabase

log = logging.getLogger(__name__)

# A host on this machine, alone or in a URL.
LOOPBACK = re.compile(r"(\w+://(.*@)?)?(localhost|127\.[0-9.]+|\[?::1\]?)([:/?]|$)", re.IGNORECASE)


def run_process(shutdown: Shutdown, settings: Settings, work: Callable[[], Awaitable[None]]) -> int:
    """Do the work until a signal comes, and give the exit status."""
    start_logging(settings)
    try:
        shutdown.run_until_stopped(work)
    except (FatalError, StorageError, CommandError, OSError) as error:
        raise CommandError(one_line(str(error), settings)) from None
    except Exception:
        log.critical("stopped by a fault of Igroteka's own; please report it", exc_info=True)
        return 1
    return 0


async def serve(
    settings: Settings, stay_down: Path | None = None, on_start: OnStart = introduce
) -> None:
    for mistake in loopback_mistakes(settings):
        log.warning("%s", mistake)
    choose_proxy(settings)
    try:
        if path := sqlite_path(settings.database_url):
            await _serve_on_sqlite(settings, path, on_start)
        else:
            await _serve_on_postgres(settings, on_start)
    except SecondCopy as error:
        if stay_down is None:
            raise
        stay_down.touch()
        raise FatalError(f"{error}; then delete {stay_down}") from None


async def _serve_on_sqlite(settings: Settings, path: Path, on_start: OnStart) -> None:
    backups = AutomaticBackups(BackupFolder(path), settings, time.time)
    with exclusive_use(path):
        await check_fit_to_host(path)
        if not path.exists():
            path.touch(mode=0o600)  # it holds hands; SQLite's side files take its mode
        try:
            async with opened(settings.database_url) as database, asyncio.TaskGroup() as tasks:
                assert isinstance(database, SqliteDatabase)
                tasks.create_task(database.watch_for_damage())
                if 0 < await retry_storage(lambda: own_version(database)) < len(migrations()):
                    await backups.before_upgrade()
                await run_bot(settings, database, Environment(backups=backups, on_start=on_start))
        except (ExceptionGroup, DatabaseDamaged) as failure:
            error = first_failure(failure)
            raise (damaged(path, error) if isinstance(error, DatabaseDamaged) else error) from None


async def _serve_on_postgres(settings: Settings, on_start: OnStart) -> None:
    backups = None
    with suppress(CommandError):  # with no data folder, no restore has left anything there
        backups = AutomaticBackups(backup_folder(settings), settings, time.time)
    async with opened(settings.database_url) as database:
        with suppress(StorageUnavailable):  # the bot waits that out
            await own_version(database)
        await run_bot(settings, database, Environment(backups=backups, on_start=on_start))


def loopback_mistakes(settings: Settings) -> list[str]:
    """Only a warning: with the host's network, or in a pod, such an address is right."""
    if not os.environ.get("container"):  # noqa: SIM112 (Podman's name for it; our image sets it too)
        return []
    urls = {
        "IGROTEKA_PROXY": settings.proxy or "",
        "IGROTEKA_API_URL": settings.api_url,
        "IGROTEKA_DATABASE_URL": settings.database_url,
    }
    mistakes = [
        f"{name} leads to this container itself; the machine that runs it is host.docker.internal"
        for name, url in urls.items()
        if LOOPBACK.match(url)
    ]
    if settings.listen and LOOPBACK.match(settings.listen[0]):
        mistakes.append("IGROTEKA_LISTEN cannot be reached from outside this container: use :8080")
    return mistakes


def choose_proxy(settings: Settings) -> None:
    """The system's proxy serves unless one is set, or the Bot API server is on this machine."""
    if settings.proxy or settings.api_url.startswith("https:"):
        _check_certificates()
    if settings.proxy or LOOPBACK.match(settings.api_url):
        os.environ["no_proxy"] = "*"  # in lower case, it outranks NO_PROXY
        return
    for kind, url in getproxies().items():
        scheme, found, _ = url.partition("://")
        if kind in ("http", "https", "all") and found and scheme not in PROXY_SCHEMES:
            raise CommandError(
                f"the proxy in {kind.upper()}_PROXY is of a kind that Igroteka cannot use. "
                "Set IGROTEKA_PROXY to its http:// or socks5:// address"
            )


def _check_certificates() -> None:
    if file := os.environ.get("SSL_CERT_FILE"):
        try:
            ssl.create_default_context(cafile=file)
        except OSError:
            raise CommandError(
                f"cannot read certificates from {file}. Correct SSL_CERT_FILE, or unset it"
            ) from None
