"""Puts the parts together and runs them."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from bot.features.tournament.announcements import announce_tournament
from bot.framework.announcing import announce
from bot.framework.api import Api
from bot.framework.avatar import register_avatar
from bot.framework.courier.courier import Courier
from bot.framework.courier.delivery import Delivery
from bot.framework.courier.limits import Rates
from bot.framework.courier.painter import Painter
from bot.framework.database_claim import claim_database
from bot.framework.identity import follow_identity
from bot.framework.info import BotInfo
from bot.framework.intake.double_taps import DOUBLE_TAP
from bot.framework.intake.intake import Intake
from bot.framework.intake.polling import Polling
from bot.framework.intake.webhook import Webhook, derived_secret
from bot.framework.menus import register_menus
from bot.framework.rate_limits import RateLimiter
from bot.framework.request import MakeSession
from bot.framework.routing.context import Services
from bot.framework.routing.dispatcher import Dispatcher
from bot.miniapp.diagnostics import check_address
from bot.miniapp.menu_button import register_menu_button
from bot.miniapp.presence import PagePresence
from bot.miniapp.streams import Streams
from dealer.background import BackgroundWork
from dealer.cleanup import clean_up
from dealer.clocks import Clocks, TournamentClock
from dealer.computers import ComputerTurns
from dealer.days import Days
from dealer.dealer import ChangeListener, Dealer
from dealer.forgetting import Eraser, forget_again
from dealer.marks import Marks
from dealer.thinking import Thinkers
from dealer.turns import cover_every_phone
from dealer.uptime import Uptime
from dealer.waiting import Clock, retry_storage
from dealer.worker_processes import WorkerProcesses
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.screens import AnyScreens
from games.kit.game import AnyGame
from igroteka.config.settings import Settings
from igroteka.service.backups import AutomaticBackups
from igroteka.service.health import Health
from igroteka.service.troubles import CheckAddress, TroubleMonitor
from locales.loader import Locales
from storage.database import Database
from storage.schema import migrate
from storage.store import Store
from table.calendar import Calendar

if TYPE_CHECKING:  # aiohttp's server takes 2 MB, so it is imported only by a bot that listens
    from igroteka.service.server import Server

log = logging.getLogger(__name__)

OnStart = Callable[[Store, str], Awaitable[None]]  # with the bot's username

MOST_WORKERS = 4
DEFAULT_LISTEN = ("127.0.0.1", 8080)  # for a proxy on this machine; the image sets its own


@dataclass(frozen=True)
class Intervals:
    """How often things happen, in seconds."""

    heartbeat: float = 5.0
    sweep: float = 2.0  # looking for work that nobody told us of
    poll: int = 25
    grace: float = 2.0  # for the work in hand, when the bot stops

    @property
    def rounds(self) -> float:
        """Seconds between checks for troubles, daily results and changes made at BotFather."""
        return max(60.0, 30 * self.sweep)


@dataclass(frozen=True)
class Environment:
    """All that the bot takes from outside itself, so that a test can hand it another.

    `rng` shuffles. It is the system's random source, so that no computer player shares a seed with
    the deck.
    """

    wall: Clock = time.time
    rng: Random = field(default_factory=SystemRandom)
    make_session: MakeSession | None = None  # for the Bot API
    workers: int = min(MOST_WORKERS, os.cpu_count() or 1)  # they yield the processor to the bot
    make_executor: Callable[[int], Executor] = WorkerProcesses
    intervals: Intervals = Intervals()
    double_tap: float = DOUBLE_TAP
    games: Mapping[str, AnyGame] = field(default_factory=lambda: GAMES)
    screens: Mapping[str, AnyScreens] = field(default_factory=lambda: SCREENS)
    locales: Locales = field(default_factory=Locales)
    backups: AutomaticBackups | None = None
    check_address: CheckAddress = check_address
    on_start: OnStart | None = None


async def run_bot(settings: Settings, database: Database, environment: Environment) -> None:
    """Runs until it is cancelled, or raises `FatalError` or `StorageError`."""
    await retry_storage(partial(migrate, database))
    api = Api(settings.token, settings.api_url, settings.proxy, environment.make_session)
    server = None
    async with AsyncExitStack() as closing:
        closing.push_async_callback(api.close)
        public = settings.webhook_url or settings.app_url
        if listen := settings.listen or (DEFAULT_LISTEN if public else None):
            from igroteka.service.server import Server

            server = Server(api.metrics)
            await closing.enter_async_context(
                server.listening(*listen, environment.intervals.grace)
            )
        bot_id, username = await api.identify()
        bot_info = BotInfo(
            bot_id,
            username,
            environment.games,
            environment.screens,
            environment.locales,
            settings.turn_seconds,
            settings.app_url,
            calendar=Calendar(settings.timezone),
            backup_days=settings.days_backups_stay,
            has_main_app=bool(api.bot.bot.has_main_web_app),
        )
        try:
            await App(settings, database, environment, api, bot_info).run(server)
        except ExceptionGroup as failures:
            raise first_failure(failures) from None


class App:
    """Every process takes updates and deals. The leader also sends, polls and keeps time."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        environment: Environment,
        api: Api,
        bot_info: BotInfo,
    ) -> None:
        self._environment = environment
        self._api = api
        self._bot_info = bot_info
        self._move_to_bot = settings.move_to_bot
        self._rates = Rates(settings.rate_overall, settings.rate_chat, settings.rate_group)
        self.store = store = Store(database, environment.games, environment.wall)
        self.uptime = Uptime(
            store, environment.wall, environment.intervals.heartbeat, bot_info.calendar
        )
        self._presence = PagePresence(store, environment.wall, self.uptime.now)
        streams = Streams(store, on_change=self._presence.alarm.ring)
        listeners: list[ChangeListener] = [announce]
        if settings.app_url:
            listeners = [partial(announce, hold_back=self._presence.hold_back), streams.changed]
        self._dealer = dealer = Dealer(
            environment.wall,
            self.uptime,
            environment.rng,
            settings.pace,
            settings.turn_seconds,
            listeners,
            tournament_listeners=[announce_tournament],
            calendar=bot_info.calendar,
            marks=Marks(settings.token, bot_info.backup_days),
        )
        self._thinkers = Thinkers(
            lambda: environment.make_executor(environment.workers),
            environment.workers,
            environment.rng,
            api.metrics.count_thought,
        )
        # These limits only protect Telegram's flood limits, so they are lifted along with those.
        self.rate_limits = RateLimiter(
            asyncio.get_running_loop().time, enforced=bool(settings.rate_group)
        )
        self._troubles = TroubleMonitor(
            settings, store, api, environment.wall, environment.backups, environment.check_address
        )
        services = Services(
            bot_info, dealer, self._thinkers, api, self.rate_limits, self._troubles.check_up
        )
        double_tap = environment.double_tap if settings.rate_chat else 0
        self.intake = Intake(
            bot_info, store, Dispatcher(services, store), api, environment.wall, double_tap
        )
        self._mini_app = None
        if settings.app_url:
            from bot.miniapp.server import MiniApp

            self._mini_app = MiniApp(settings.token, services, store, self._presence, streams)
            api.metrics.pages.set_function(streams.__len__)
        self._webhook: Webhook | None = None
        if settings.webhook_url:
            secret = settings.webhook_secret or derived_secret(settings.token)
            self._webhook = Webhook(api, self.intake, settings.webhook_url, secret)
        self.source = self._webhook or Polling(api, self.intake, environment.intervals.poll)
        self._clocks = Clocks(store, dealer, self.source.status)
        self._computers = ComputerTurns(store, dealer, self._thinkers, environment.intervals.sweep)
        self._background = BackgroundWork(
            store, environment.games, self._thinkers, environment.wall
        )
        self._days = Days(store, dealer)
        self._tournaments = TournamentClock(store, dealer)
        self._eraser = Eraser(store, dealer)
        self.courier: Courier | None = None

    async def run(self, server: "Server | None") -> None:
        intervals = self._environment.intervals
        await retry_storage(self.uptime.refresh)
        await claim_database(self.store, self._dealer, self._api, self._bot_info, self._move_to_bot)
        await retry_storage(self._close_tables_of_removed_games)
        await retry_storage(partial(forget_again, self.store, self._dealer))
        if on_start := self._environment.on_start:
            await retry_storage(partial(on_start, self.store, self._bot_info.username))
        log.info("hosting games as @%s", self._bot_info.username)
        try:
            async with asyncio.TaskGroup() as parts:
                parts.create_task(self.intake.run(intervals.sweep, intervals.grace))
                await self.intake.resume()
                if self._mini_app:
                    parts.create_task(self._mini_app.run())
                if backups := self._environment.backups:
                    parts.create_task(backups.run())
                if server:
                    server.webhook = self._webhook
                    server.mini_app = self._mini_app
                    server.health = Health(
                        self.store, self.uptime, self._dealer.wall, lambda: self.courier, backups
                    )
                parts.create_task(self._follow_heartbeat())
                parts.create_task(
                    follow_identity(
                        self._api, self._bot_info, self.store, self._dealer.wall, intervals.rounds
                    )
                )
                parts.create_task(self.store.database.lead(self._lead, self._wake))
        finally:
            if server:
                server.webhook = server.mini_app = server.health = None
            self._thinkers.shut_down()

    async def _lead(self) -> None:
        wall, intervals = self._environment.wall, self._environment.intervals
        await retry_storage(self.uptime.refresh)
        # Any heartbeat means that an earlier leader ran, and it may have sent messages just now.
        taking_over = self.uptime.heartbeat is not None
        await retry_storage(partial(self.uptime.beat, after_a_break=True))
        await retry_storage(self._redraw_if_restored)
        painter = Painter(lambda: self._environment.make_executor(1))
        painter.start()
        delivery = Delivery(self._bot_info, self.store, self._dealer, self._api, painter)
        self.courier = Courier(self.store, delivery, self._rates, wall)
        try:
            async with asyncio.TaskGroup() as parts:
                parts.create_task(self.courier.run(intervals.sweep, intervals.grace, taking_over))
                parts.create_task(self.source.run(on_caught_up=self._clocks.alarm.ring))
                parts.create_task(self._clocks.run())
                parts.create_task(self._computers.run())
                parts.create_task(self._background.run(intervals.sweep))
                parts.create_task(self._tournaments.run(intervals.sweep))
                parts.create_task(self._days.run(intervals.rounds))
                parts.create_task(self._troubles.run(intervals.rounds, self.source.status))
                parts.create_task(register_avatar(self._api, self._bot_info.bot_id))
                parts.create_task(self._eraser.run(intervals.sweep))
                parts.create_task(self._presence.keep_watch())
                parts.create_task(register_menu_button(self._api, self._bot_info))
                parts.create_task(clean_up(self.store, wall))
                parts.create_task(register_menus(self._api, self._bot_info.locales))
        finally:
            self.courier = None
            painter.shut_down()

    async def _close_tables_of_removed_games(self) -> None:
        async with self.store.writing() as tx:
            if closed := await tx.tables.close_those_of_removed_games(self._environment.wall()):
                log.warning("closed %d tables of a game that is no longer installed", closed)

    async def _redraw_if_restored(self) -> None:
        """The chats show moves that a backup does not have."""
        async with self.store.writing() as tx:
            if await tx.installation.take_restored():
                log.info("this database is a restored backup: live tables are redrawn")
                await cover_every_phone(self._dealer, tx)
                await tx.messages.redraw_all(self._environment.wall())

    def _wake(self) -> None:
        if self.courier:
            self.courier.wake()
            self._computers.alarm.ring()
            self._tournaments.alarm.ring()

    async def _follow_heartbeat(self) -> None:
        while True:
            await asyncio.sleep(self.uptime.beat_seconds)
            if self.courier is None:
                await retry_storage(self.uptime.refresh)


def first_failure(failure: Exception) -> Exception:
    return first_failure(failure.exceptions[0]) if isinstance(failure, ExceptionGroup) else failure
