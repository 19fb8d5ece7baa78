"""One seed's run: play with faults, a pause in which the screens catch up, then play without."""

import asyncio
import logging
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from dealer.workers import WorkersFailed
from igroteka.config.settings import Settings
from igroteka.service.app import Environment, Intervals
from playground.server import serve_on_unix_socket
from playground.telegram import Latency, Limits, Telegram
from storage.schema import migrate
from table.model import Kind, Phase
from tests.support import virtual_time
from tests.support.evening import CHRISTMAS_EVE, INTERVALS, Errors, Inline, locales
from tests.support.owners import address_answers
from tests.support.pages import APP_URL
from tests.support.simulation.agreement import Screens, counts_that_disagree, untold_on_the_page
from tests.support.simulation.bans import Bans
from tests.support.simulation.buttons import Buttons
from tests.support.simulation.epilogue import meet_a_crowd, restore_a_backup
from tests.support.simulation.group_players import GroupPlayers
from tests.support.simulation.invitations import note_openings
from tests.support.simulation.kept import stale_kept_messages
from tests.support.simulation.ledger import Ledger, note_undone_moves, stored_games
from tests.support.simulation.machine import BotRun, Machine, Port, at_once
from tests.support.simulation.machine_faults import MachineFaults
from tests.support.simulation.mischief import Mischief
from tests.support.simulation.offers import Offers
from tests.support.simulation.organisers import Organisers
from tests.support.simulation.people import Town
from tests.support.simulation.request_checks import RequestChecks
from tests.support.simulation.screens import bot_info_of, stale_screens
from tests.support.simulation.sketches import sketched
from tests.support.simulation.timeouts import note_timeouts, unfair_timeouts
from tests.support.simulation.visitors import Visitors
from tests.support.simulation.whims import Whims

PACES = (0, 0.2, 1.5)
LOOK_EVERY = 10
LONGEST_FAULTY_PLAY = 1500  # seconds for which the bot is up
LONGEST_CATCH_UP = 1500  # the longest `retry_after`, and time to spare
STUCK_AFTER = 900
LONGEST_THOUGHT = 600  # the pace, and any outage in which the heartbeat stood still


class Failure(AssertionError):
    pass


@dataclass
class Report:
    seed: int = 0
    trace: str = ""  # a digest of every request, with its time and its outcome
    counts: Counter = field(default_factory=Counter)
    faults: Counter = field(default_factory=Counter)
    pranks: Counter = field(default_factory=Counter)


def simulate(seed, groups, games, epilogue=False):
    """Raises `Failure`. The same arguments always give the same run."""
    errors = Errors()
    errors.addFilter(_is_not_for_want_of_workers)
    logging.getLogger().addHandler(errors)
    try:
        with tempfile.TemporaryDirectory() as folder:
            run = _simulate(seed, groups, games, epilogue, Path(folder), errors.seen)
            return virtual_time.run(run)
    except Exception as error:
        again = f"python -m benchmarks.simulation --seed {seed} --groups {groups} --games {games}"
        raise Failure(f"seed {seed}: {error}\nTo see it again: {again}") from error
    finally:
        logging.getLogger().removeHandler(errors)


def _is_not_for_want_of_workers(record):
    """A review needs them, and a run has none."""
    return not (record.exc_info and isinstance(record.exc_info[1], WorkersFailed))


async def _simulate(seed, groups, games, epilogue, folder, errors):
    async with Port(folder / "port").session() as browser:
        simulation = Simulation(seed, groups, folder, errors, browser)
        async with serve_on_unix_socket(simulation.telegram) as simulation.machine.socket_path:
            return await simulation.run(games, epilogue)


class Simulation:
    def __init__(self, seed, groups, folder, errors, browser):
        def rng(purpose):
            return Random(f"{seed} {purpose}")

        loop = asyncio.get_running_loop()
        self.wall = wall = lambda: CHRISTMAS_EVE + loop.time()
        self.seed = seed
        self.errors = errors
        self.counts = Counter()
        # So few tables would never come near Telegram's own overall limit.
        overall, group = (4, 10) if seed % 3 == 0 else (30, 20)
        self.telegram = telegram = Telegram(wall, Limits(overall, group, burst=1))
        if seed % 4 == 2:  # the real one's delays, and the slow answers with which it meets them
            limits = replace(Limits.real(), overall=overall, group=group)
            self.telegram = telegram = Telegram(wall, limits, latency=Latency(seed=seed))
        app_url = APP_URL if seed % 5 < 2 else None
        bot_info = replace(bot_info_of(telegram), screens=sketched(), app_url=app_url)
        bot_info = replace(bot_info, turn_seconds=Settings().turn_seconds)
        self.bot_info = bot_info
        rates = {"rate_overall": overall, "rate_group": group}
        # Frequent sweeps would hide a lost wake-up, and rare ones a race with a sweep.
        self.intervals = rng("intervals").choice((Intervals(grace=0), INTERVALS))
        pace = rng("pace").choice(PACES)
        # With no workers, Normal moves for Hard and gives the hints.
        environment = Environment(
            wall,
            rng("cards"),
            workers=0,
            make_executor=Inline,
            intervals=self.intervals,
            screens=bot_info.screens,
            locales=locales(),
            check_address=address_answers,
        )
        self.machine = machine = Machine(
            folder / "igroteka.db",
            Settings(token=telegram.token, pace=pace, app_url=app_url, **rates),
            environment,
            wall,
            rng("machine"),
        )
        self.ledger = Ledger()
        self.town = Town(telegram, machine, self.ledger, rng("people"), groups)
        self.group_players = GroupPlayers(self.town, rng("hands in the group"))
        self.organisers = Organisers(self.town, rng("tournaments"))
        self._holds_tournaments = seed % 4 in (0, 3)
        self.mischief = Mischief(self.town, rng("mischief"))
        self.whims = Whims(self.town, rng("whims"))
        self.buttons = Buttons(telegram, machine, self.town, bot_info, rng("buttons"))
        self.restores = seed % 4 == 1
        self.bans = Bans(self.town, self.mischief, rng("bans"), on=seed % 4 == 3)
        self.machine_faults = MachineFaults(telegram, machine, rng("weather"))
        self.request_checks = RequestChecks(
            telegram, machine, self.machine_faults, self.town, bot_info
        )
        shut = self.mischief.shut
        self.offers = Offers(
            telegram, machine, self.machine_faults, self.request_checks, shut, bot_info
        )
        self.visitors = visitors = Visitors(
            self.town, self.ledger, self.request_checks, browser, rng("pages")
        )
        self.town.visitors = visitors if app_url else None
        self._tasks = []

    async def run(self, games, epilogue):
        await self._install()
        self.machine.start()
        lives = [self.visitors.run(), self.group_players.run(), *self.town.lives()]
        lives += [self.organisers.run()] if self._holds_tournaments else []
        self._tasks = [asyncio.create_task(each) for each in (*lives, self.whims.run())]
        try:
            if self.restores:
                await self._restore_early()
            troubles = (*self.machine_faults.tasks(), self.mischief.run(), self.bans.run())
            self._tasks += [asyncio.create_task(trouble) for trouble in troubles]
            await self._play_with_faults(games)
            await self.catch_up()
            await self._play_without_faults()
            await self.catch_up()
            if epilogue:
                self._audit()
                await self._epilogue()
            return self._audit()
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
            await self.machine.switch_off()
            self.machine.connection.raw.close()

    async def _install(self):
        run = BotRun(self.machine)
        await migrate(run)
        run.end()
        note_timeouts(self.machine)
        note_undone_moves(self.machine)
        note_openings(self.machine)
        self.bans.appoint_the_owner()

    async def _restore_early(self):
        """The faults then meet a database that has forgotten some of what the chats show."""
        for _ in range(3):
            await self._pass_the_time()
        await restore_a_backup(self)
        self.counts["restores"] += 1
        self.town.awake = True

    async def _play_with_faults(self, games):
        for _ in range(LONGEST_FAULTY_PLAY // LOOK_EVERY):
            await self._pass_the_time()
            while self.machine.down_since is not None:
                await asyncio.sleep(LOOK_EVERY)
                self._check()
            phases = Counter(dict(self.machine.rows(GAMES_BY_PHASE)))
            self.town.opening &= phases.total() < games
            if not self.town.opening and phases["playing"] <= games / 6:
                break
        self.town.opening = self.town.careless = False
        self.mischief.stop()
        await self.machine_faults.clear()

    async def catch_up(self):
        """Nobody does anything, and the bot has to catch up by itself."""
        self.town.awake = False
        for _ in range(LONGEST_CATCH_UP // LOOK_EVERY):
            await self._pass_the_time()
            if not (owed := self._pending() or self._updates_waiting() or self.visitors.behind()):
                break
        assert not owed, f"the bot never catches up: it owes {owed}"
        looked_at, passed = self.offers.passed()
        self.counts["offers looked at in a pause"] += looked_at
        if passed:  # an old hand is deleted just after the new one has been noted as sent
            await self._pass_the_time()
            passed = [offer for offer in self.offers.passed()[1] if offer in passed]
        assert not passed, f"a message still offers what has passed: {passed[0]}"
        wrong = [
            *self.buttons.problems(most=30),
            *self._ask(counts_that_disagree, self.town.people),
        ]
        assert not wrong, wrong[0]

    async def _play_without_faults(self):
        self.town.awake = True
        moved_at = {}
        while tables := [table for table in self._games_on() if not self._is_forsaken(table)]:
            for table in tables:
                since = moved_at.setdefault((table.id, table.turn.number), self.wall())
                assert self.wall() - since < STUCK_AFTER, (
                    f"a game is stuck: {replace(table, state=None)}"
                )
            await self._pass_the_time()

    async def _epilogue(self):
        self.town.awake = self.town.opening = True
        for _ in range(3):
            await self._pass_the_time()
        await meet_a_crowd(self)
        await restore_a_backup(self)
        self.town.opening = False
        await self._play_without_faults()
        await self.catch_up()

    def _games_on(self):
        ids = self.machine.rows("SELECT id FROM tables WHERE phase = 'playing' ORDER BY id")
        return [self.machine.read(lambda tx, id_=id_: tx.tables.get(id_)) for (id_,) in ids]

    def _is_forsaken(self, table):
        """It waits for a deleted account, of which Telegram says nothing, and so will expire."""
        gone = [p.held and self.telegram.users[p.holder].deleted for p in table.players]
        return gone[table.to_move] or sum(gone) == sum(p.held for p in table.players)

    async def _pass_the_time(self):
        await asyncio.sleep(LOOK_EVERY)
        self._check()
        stale = at_once(self._stale_screens())
        wrong = [*stale, *self._stale_kept_messages(), *self._untold_on_pages()]
        wrong += self.buttons.problems(most=1)
        assert not wrong, wrong[0]

    def _stale_kept_messages(self):
        machine, find = self.machine, lambda *place: self.request_checks.messages.get(place)
        kinds, stale = at_once(
            stale_kept_messages(self.bot_info, machine.connection, find, machine.system_clock())
        )
        self.counts.update(f"kept and true: {kind}" for kind in kinds)
        return stale

    def _untold_on_pages(self):
        for table in self._games_on() if self.bot_info.app_url else ():
            told, untold = self._ask(untold_on_the_page, table)
            self.counts["things told of a seat"] += told
            yield from untold

    def _ask(self, check, *arguments):
        assert not (seated := self.bans.evaded()), f"somebody banned has a seat: {seated}"
        now = self.machine.system_clock()
        return self.machine.read(lambda tx: check(Screens(self.bot_info, tx, now), *arguments))

    def _check(self):
        self.machine.check()
        for task in self._tasks:
            if task.done():
                task.result()
        assert not self.errors, f"an error was logged: {self.errors[0]}"
        assert not self.request_checks.problems, self.request_checks.problems[0]
        now = self.machine.system_clock()
        frozen = self.machine.rows(FROZEN_COMPUTERS, now, now + LONGEST_THOUGHT)
        assert not frozen, f"a computer waits for a clock that was set back: {frozen}"

    def _stale_screens(self):
        """At any instant, a message is either right or known to be owed.

        One that a person has deleted, unknown to the bot, counts as it last looked.
        """
        self.counts["looks at the screens"] += 1
        return stale_screens(
            self.bot_info,
            self.machine.connection,
            lambda *place: self.request_checks.messages.get(place),
            excused=self._pending() + self.machine.rows(HELD_BACK),
            always_drawn=True,
        )

    def _pending(self):
        return self.machine.rows("SELECT chat_id, topic FROM messages WHERE due_at IS NOT NULL")

    def _updates_waiting(self):
        fresh = [
            p.update for p in self.telegram.updates.pending.values() if p.expires_at > self.wall()
        ]
        return fresh or self.machine.rows("SELECT body FROM inbox WHERE body IS NOT NULL")

    def _audit(self):
        games = at_once(stored_games(self.machine.connection))
        self.ledger.check(games, self.machine.rows("SELECT table_id, number, stamp FROM undone"))
        tables = {table.id: table for table, _ in games}
        timeouts, unfair = unfair_timeouts(
            self.machine, self.request_checks, self.machine_faults, self.intervals
        )
        assert not unfair, unfair[0]
        for table in tables.values():
            told = table.id in self.request_checks.results
            people = [player.person for player in table.players if player.person]
            chats = people if table.kind is Kind.INVITED else [table.chat_id]
            if table.tournament:  # its result goes to those who played, and not to the group
                told = table.id in self.request_checks.reviews_offered
                chats = [player.person for player in table.players if player.stays]
            excused = all(self.telegram.chats[chat] in self.mischief.shut for chat in chats)
            assert told or excused or table.phase is not Phase.FINISHED, (
                f"the result of table {table.id} never came"
            )
        gatecrashed = self.town.invitations.gatecrashed(tables.values())
        assert not gatecrashed, f"somebody sat down without the link, at tables {gatecrashed}"
        undying = self.machine.rows(
            "SELECT id FROM tables WHERE ended_at IS NULL AND due_at IS NULL"
        )
        assert not undying, f"tables that will never expire: {undying}"

        counts = (
            self.counts
            + self.request_checks.counts
            + self.visitors.counts
            + self.group_players.counts
        )
        counts += self.buttons.counts
        counts.update(self.organisers.audit(tables))
        for table, record in games:
            if table.kind is Kind.LESSON:
                counts["lessons"] += 1
                continue
            counts.update(["games", f"games {table.phase}", f"games of {table.rules.id}"])
            counts["solo games"] += table.kind is Kind.SOLO
            counts["invited games"] += table.kind is Kind.INVITED
            counts["games with guests"] += table.has_guests
            counts["games beside another table"] += bool(table.number)
            counts["rematches"] += table.series.rematch_id is not None
            counts["games in a forum's topic"] += bool(table.thread_id)
            counts["log entries"] += len(record.log)
        counts["taps"] = len(self.town.taps)
        counts["moves answered as made"] = len(self.ledger.made)
        counts["turns lost to the clock"] = timeouts
        counts["virtual seconds"] = round(self.wall() - CHRISTMAS_EVE)
        crashes = Counter({f"crash: {step}": n for step, n in self.machine.crashes.items()})
        faults = self.machine_faults.faults + self.mischief.faults + crashes
        return Report(
            self.seed,
            self.request_checks.trace.hexdigest(),
            counts,
            faults,
            self.mischief.pranks + self.whims.counts,
        )


# Once a heartbeat has seen the time that it is now.
FROZEN_COMPUTERS = "SELECT id FROM tables, uptime WHERE heartbeat <= ? AND think_at > ?"
HELD_BACK = "SELECT person_id, 'hand:' || table_id FROM pages WHERE stale_since IS NOT NULL"
GAMES_BY_PHASE = """SELECT phase, COUNT(*) FROM tables
    WHERE kind <> 'lesson' AND phase NOT IN ('lobby', 'closed') GROUP BY phase"""
