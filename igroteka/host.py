"""Puts the parts together and runs them."""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom

import httpx

from bot.allowances import Allowances
from bot.api import Api
from bot.courier.courier import Courier
from bot.courier.delivery import Delivery
from bot.courier.limits import Rates
from bot.courier.painter import Painter
from bot.handlers.reception import Reception
from bot.handlers.visit import Desk
from bot.house import House
from bot.intake.intake import Intake
from bot.intake.polling import Polling
from bot.intake.webhook import Webhook, derived_secret
from bot.menus import register_menus
from bot.screens.game import AnyGameScreens
from bot.screens.registry import SCREENS
from dealer.clocks import Clocks
from dealer.computers import ComputerTurns
from dealer.dealer import Dealer
from dealer.housekeeping import keep_house
from dealer.thinking import Thinkers
from dealer.uptime import Uptime
from dealer.waiting import Clock, patiently
from dealer.workers import WorkerProcesses
from games.protocol import AnyGame
from games.registry import GAMES
from igroteka.health import Health
from igroteka.server import Server
from igroteka.settings import Settings
from locales.loader import Locales
from storage.database import Database, StorageAway, StorageError
from storage.schema import migrate
from storage.store import Store

log = logging.getLogger(__name__)

MOST_WORKERS = 4
# Later these are waited out, but at the start they mean a mistake in the setup.
UNFIT_FILE = ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_READONLY", "SQLITE_CANTOPEN")
WEBHOOK_LISTEN = ("0.0.0.0", 8080)  # Telegram's posts come from another machine


@dataclass(frozen=True)
class Rhythm:
    """How often things happen, in seconds."""

    heartbeat: float = 5.0
    sweep: float = 2.0  # looking for work that nobody told us of
    poll: int = 25
    grace: float = 2.0  # for the work in hand, when the bot stops


@dataclass(frozen=True)
class World:
    """All that the bot takes from outside itself, so that a test can hand it another."""

    wall: Clock = time.time
    rng: Random = field(default_factory=SystemRandom)
    transport: httpx.AsyncBaseTransport | None = None
    workers: int = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
    hire: Callable[[int], Executor] = WorkerProcesses
    rhythm: Rhythm = Rhythm()
    games: Mapping[str, AnyGame] = field(default_factory=lambda: GAMES)
    screens: Mapping[str, AnyGameScreens] = field(default_factory=lambda: SCREENS)
    locales: Locales = field(default_factory=Locales)


async def host_games(settings: Settings, database: Database, world: World) -> None:
    """Runs until it is cancelled, or raises `CannotGoOn` or `StorageError`."""
    await patiently(partial(_migrate, database))
    api = Api(settings.token, settings.api_url, settings.proxy, world.transport)
    server = Server(api.metrics)
    async with AsyncExitStack() as closing:
        closing.push_async_callback(api.close)
        if listen := settings.listen or (WEBHOOK_LISTEN if settings.webhook_url else None):
            await closing.enter_async_context(server.listening(*listen, world.rhythm.grace))
        bot_id, username = await api.introduce()
        house = House(
            bot_id, username, world.games, world.screens, world.locales, settings.turn_seconds
        )
        try:
            await Host(settings, database, world, api, house).run(server)
        except ExceptionGroup as failures:
            raise _first(failures) from None


class Host:
    """Every process takes updates and deals. The leader also sends, polls and keeps time."""

    def __init__(
        self, settings: Settings, database: Database, world: World, api: Api, house: House
    ) -> None:
        self._world = world
        self._api = api
        self._house = house
        self._rates = Rates(settings.rate_overall, settings.rate_chat, settings.rate_group)
        self.store = store = Store(database, world.games)
        self.uptime = Uptime(store, world.wall, world.rhythm.heartbeat)
        self._dealer = dealer = Dealer(world.wall, self.uptime, world.rng, settings.pace)
        self._thinkers = Thinkers(lambda: world.hire(world.workers), world.workers, world.rng)
        # They guard the flood limits, so they go when those are lifted.
        self.allowances = Allowances(world.wall, enforced=bool(settings.rate_group))
        desk = Desk(house, dealer, self._thinkers, api, self.allowances)
        self.intake = Intake(house, store, Reception(desk, store), api, world.wall)
        self._webhook: Webhook | None = None
        if settings.webhook_url:
            secret = settings.webhook_secret or derived_secret(settings.token)
            self._webhook = Webhook(api, self.intake, settings.webhook_url, secret)
        self.source = self._webhook or Polling(api, self.intake, world.rhythm.poll)
        self._clocks = Clocks(store, dealer, lambda: self.source.hearing)
        self._computers = ComputerTurns(store, dealer, self._thinkers, world.rhythm.sweep)
        self.courier: Courier | None = None

    async def run(self, server: Server) -> None:
        rhythm = self._world.rhythm
        await patiently(self.uptime.refresh)
        log.info("hosting games as @%s", self._house.username)
        try:
            async with asyncio.TaskGroup() as parts:
                parts.create_task(self.intake.run(rhythm.sweep, rhythm.grace))
                await self.intake.resume()
                server.webhook = self._webhook
                server.health = Health(
                    self.store, self.uptime, self._world.wall, lambda: self.courier
                )
                parts.create_task(self._follow_the_heartbeat())
                parts.create_task(self.store.database.lead(self._lead, self._nudge))
        finally:
            server.webhook = server.health = None
            self._thinkers.dismiss()

    async def _lead(self) -> None:
        wall, rhythm = self._world.wall, self._world.rhythm
        await patiently(self.uptime.refresh)
        # Messages may have gone out long after the last heartbeat, but none before the first.
        taking_over = self.uptime.heartbeat is not None
        await patiently(partial(self.uptime.beat, after_a_break=True))
        painter = Painter(lambda: self._world.hire(1))
        delivery = Delivery(self._house, self.store, self._dealer, self._api, painter)
        self.courier = Courier(self.store, delivery, self._rates, wall)
        try:
            async with asyncio.TaskGroup() as parts:
                parts.create_task(self.courier.run(rhythm.sweep, rhythm.grace, taking_over))
                parts.create_task(self.source.run(on_caught_up=self._clocks.alarm.ring))
                parts.create_task(self._clocks.run())
                parts.create_task(self._computers.run())
                parts.create_task(keep_house(self.store, wall))
                parts.create_task(register_menus(self._api, self._house.locales))
        finally:
            self.courier = None
            painter.dismiss()

    def _nudge(self) -> None:
        if self.courier:
            self.courier.nudge()
            self._computers.alarm.ring()

    async def _follow_the_heartbeat(self) -> None:
        while True:
            await asyncio.sleep(self.uptime.beat_seconds)
            if self.courier is None:
                await patiently(self.uptime.refresh)


async def _migrate(database: Database) -> None:
    try:
        await migrate(database)
    except StorageAway as error:
        if getattr(error.__cause__, "sqlite_errorname", "").startswith(UNFIT_FILE):
            raise StorageError(str(error)) from error
        raise


def _first(failure: Exception) -> Exception:
    return _first(failure.exceptions[0]) if isinstance(failure, ExceptionGroup) else failure
