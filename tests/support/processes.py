"""The real program in a process of its own, on real time, with a crowd that plays against it.

    telegram = Telegram(limits=Limits.off())
    async with serve(telegram) as url, BotProcess(telegram, url, folder, **AT_FULL_SPEED) as bot:
        await bot.start()
        crowd = Crowd(telegram)
        crowd.gather(groups=10)
        await crowd.until(lambda: crowd.moves >= 500)
        await crowd.rest()
        crowd.ledger.check(await bot.games())

Run it with `asyncio.run` from a plain `def` test: `async def` tests are on virtual time.
"""

import asyncio
import contextlib
import functools
import itertools
import os
import re
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.framework.table_references import read_reference
from games.catalogue import GAMES
from storage.opening import open_database
from storage.store import Store
from tests.support.buttons import table_named_by
from tests.support.evening import NAMES, NO_LIMITS, move_buttons
from tests.support.forking import Forked
from tests.support.simulation.ledger import Ledger, answered_as_made, stored_games
from tests.support.simulation.screens import bot_info_of, stale_screens

ROOT = Path(__file__).parents[2]
AT_FULL_SPEED = {**NO_LIMITS, "pace": 0}
PATIENCE = 60.0
LOOK_EVERY = 0.02
TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n(?: .*\n)*.*")


async def eventually(condition, what, patience=PATIENCE):
    """Wait until `condition()`, plain or async, holds. `what` is a text, or makes one."""
    loop = asyncio.get_running_loop()
    give_up_at = loop.time() + patience
    while not (await found if asyncio.iscoroutine(found := condition()) else found):
        assert loop.time() < give_up_at, f"waited in vain: {what() if callable(what) else what}"
        await asyncio.sleep(LOOK_EVERY)


class BotProcess:
    """`python -m igroteka run`, in `folder`. A setting `pace=0` is passed as IGROTEKA_PACE=0.

    It may be started any number of times. On the way out, whatever is left of it is killed.
    `program` is an installed `igroteka` to run in place of this checkout.
    """

    def __init__(self, telegram, api_url, folder, *, name="bot", program=None, **settings):
        self.telegram = telegram
        self.program = program
        self.folder = Path(folder)
        self.settings = {
            "bot_token": telegram.token,
            "api_url": api_url,
            "database_url": f"sqlite:///{self.folder / 'igroteka.db'}",
            **settings,
        }
        self.process = None
        self._log = self.folder / f"{name}.log"
        self._families = []  # each start is a process group, which its workers share

    async def __aenter__(self):
        return self

    async def __aexit__(self, failure, *_):
        if self.running:
            await self.kill()
        for pid in self.family():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        if failure:
            print("The end of the bot's log:", *self.log.splitlines()[-30:], sep="\n")

    @property
    def pid(self):
        return self.process.pid

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def log(self):
        """All that it has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    @property
    def errors(self):
        lines = [
            line for line in self.log.splitlines() if " ERROR " in line or " CRITICAL " in line
        ]
        # Python's own complaint, from a worker that was still starting when the bot was killed.
        return lines + [text for text in TRACEBACK.findall(self.log) if "spawn_main" not in text]

    async def start(self, wait=True):
        """With `wait`, returns once it has introduced itself to Telegram."""
        calls = []
        self.telegram.watchers.append(watcher := lambda call: calls.append(call.method))
        try:
            with self._log.open("ab") as log:
                self.process = self._launch(log)
            self._families.append(self.pid)
            if wait:
                await eventually(lambda: "getMe" in calls or not self.running, "the bot to start")
                assert self.running, f"the bot did not start:\n{self.log}"
        finally:
            self.telegram.watchers.remove(watcher)

    async def output(self, *arguments):
        """What another of its commands prints, with the same settings. It must succeed."""
        run = functools.partial(subprocess.check_output, **self._command(*arguments), text=True)
        return await asyncio.to_thread(run)

    def _launch(self, log):
        return subprocess.Popen(
            **self._command("run"),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )

    def _command(self, *arguments):
        outer = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("IGROTEKA_") and not name.upper().endswith("_PROXY")
        }
        ours = {f"IGROTEKA_{name.upper()}": str(value) for name, value in self.settings.items()}
        program = (self.program,) if self.program else (sys.executable, "-m", "igroteka")
        environment = {**outer, **ours, "PYTHONPATH": "" if self.program else str(ROOT)}
        return {"args": (*program, *arguments), "cwd": self.folder, "env": environment}

    async def kill(self):
        """`kill -9` of the bot alone: its workers have to go by themselves."""
        assert self.running, f"the bot had stopped by itself:\n{self.log}"
        self.process.kill()
        await self.exited()

    async def terminate(self):
        """SIGTERM. Gives the exit code."""
        self.process.terminate()
        return await self.exited()

    async def exited(self):
        await eventually(lambda: not self.running, "the bot to exit")
        return self.process.returncode

    def family(self):
        """The ids of its living processes, from every start: the bot and its workers."""
        columns = ("-o", "pid=", "-o", "pgid=", "-o", "stat=")
        listing = subprocess.check_output(("ps", "-A", *columns), text=True)
        living = [
            (int(pid), int(group))
            for pid, group, state in map(str.split, listing.splitlines())
            if int(group) in self._families and not state.startswith("Z")
        ]
        self._families = sorted({group for _, group in living})  # ids are used again
        return [pid for pid, _ in living]

    @contextlib.asynccontextmanager
    async def database(self):
        database = await open_database(self.settings["database_url"])
        try:
            yield database
        finally:
            await database.close()

    async def games(self):
        """Every game begun, as (table, record)."""
        async with self.database() as database:
            return await stored_games(database)

    async def caught_up(self, patience=PATIENCE):
        """Wait until the inbox is empty and every live table's messages match their screens."""
        stale = []

        def find(chat_id, message_id):
            return self.telegram.chats[chat_id].find(message_id)

        async def all_fresh():
            async with Store(database, GAMES).reading() as tx:
                if await tx.inbox.waiting_since() is not None:
                    return False
            bot_info = replace(bot_info_of(self.telegram), app_url=self.settings.get("app_url"))
            stale[:] = await stale_screens(bot_info, database, find)
            return not stale

        async with self.database() as database:
            await eventually(all_fresh, lambda: repr(stale[:3]), patience)


class ForkedBot(BotProcess):
    """The same with its imports already loaded. Its start and its memory are no measure."""

    def _launch(self, log):
        return Forked(["run"], self.folder, self._command()["env"], log, log)


class Crowd:
    """Groups that open a table, play it out and open the next, prompted only by the bot's messages.

    Nobody taps again for want of an answer, so a screen that the bot forgets stops its game.
    `think` is a number of seconds, or a function that gives one. `games_each` limits a group.
    """

    def __init__(self, telegram, *, think=0.0, seed=1, games_each=None, double_taps=0.0):
        self.telegram = telegram
        self.rng = Random(seed)
        self.ledger = Ledger()
        self.groups = []
        self.begun = set()  # ids of tables
        self.finished = set()
        self.moves = 0  # answered as made
        self._think = think if callable(think) else lambda: think
        self._games_each = games_each
        self._double_taps = double_taps
        self._plans = {}
        self._unanswered = {}
        self._seen = set()
        self._last_menu = {}
        self._held_back = None
        telegram.watchers.append(self._watch)

    def gather(self, groups, games=tuple(GAMES), people=None, computers=(), pictures=True):
        """More groups, which take the `games` in turn. `computers` are levels, such as "hard".

        A table has the fewest people that its game allows, unless `people` says how many.
        """
        for game in itertools.islice(itertools.cycle(games), groups):
            size = people or max(1, GAMES[game].players[0] - len(computers))
            members = [self.telegram.add_user(name) for name in NAMES[:size]]
            for person in members:
                start = person.say(person.dm, "/start")
                if not pictures:
                    person.tap(start, "set:pictures:0")
            group = self.telegram.add_group(f"Family {len(self.groups) + 1}", members)
            group.forbid_photos(not pictures)
            group.owner.add_bot(group)
            self.groups.append(group)
            self._plans[group] = (game, computers, itertools.count())
            self._call_a_game(group)

    async def until(self, condition, patience=PATIENCE):
        await eventually(condition, lambda: f"{self.moves} moves were made", patience)

    async def rest(self, patience=PATIENCE):
        """Stop tapping, and wait until Telegram has no update left for the bot."""
        self._held_back = self._held_back or []
        await eventually(lambda: not self.telegram.updates.pending, "the updates to go", patience)

    def resume(self):
        held_back, self._held_back = self._held_back or (), None
        for act, arguments in held_back:
            act(*arguments)

    def _watch(self, call):
        if not call.carried_out:
            return
        if call.method == "answerCallbackQuery":
            tap = self._unanswered.pop(call.params["callback_query_id"], None)
            self.moves += bool(tap and answered_as_made(tap))
        elif call.method.startswith(("send", "edit")):
            chat = self.telegram.chats[call.chat_id]
            message = chat.find(call.result["message_id"])
            if message and chat in self._plans:
                self._read_the_group(chat, message)
            elif message and chat.id > 0:
                self._read_a_hand(chat.user, message)

    def _read_the_group(self, group, message):
        offered = dict(b.data.split(":")[:2] for b in message.buttons if ":" in (b.data or ""))
        if table := offered.get("begin"):
            if self._first_sight("lobby", table):
                for level in self._plans[group][1]:
                    self._soon(0, group.owner.tap, message, f"addbot:{table}:{level}")
                for person in group.members[1:]:
                    self._soon(0, person.tap, message, f"join:{table}")
            all_seated = all(person.name in message.text for person in group.members)
            if all_seated and self._first_sight("full", table):
                self._soon(0, group.owner.tap, message, f"begin:{table}")
        elif (
            "again" in offered
            and (ended := read_reference(offered["again"]).id) not in self.finished
        ):
            self.finished.add(ended)
            self._soon(self._think(), self._call_a_game, group)

    def _read_a_hand(self, person, message):
        menu = [button.data for button in move_buttons(message)]
        if not menu:
            return
        table = table_named_by(menu[0])
        self.begun.add(table)
        if self._last_menu.get((person, table)) != menu:
            self._last_menu[person, table] = menu
            moves = [data for data in menu if data.startswith("m:")] or menu[:1]
            data = self.rng.choice(moves) if self.rng.random() < 0.2 else moves[0]
            self._soon(self._think(), self._tap, person, message, data)

    def _tap(self, person, message, data):
        for _ in range(1 + (self.rng.random() < self._double_taps)):
            tap = self.ledger.note(person.tap(message, data))
            if data.startswith("m:"):
                self._unanswered[tap.id] = tap

    def _call_a_game(self, group):
        game, _, called = self._plans[group]
        if self._games_each is None or next(called) < self._games_each:
            group.owner.say(group, f"/newgame@{self.telegram.username} {game}")

    def _first_sight(self, *what):
        first = what not in self._seen
        self._seen.add(what)
        return first

    def _soon(self, delay, act, *arguments):
        if delay:
            asyncio.get_running_loop().call_later(delay, self._soon, 0, act, *arguments)
        elif self._held_back is None:
            act(*arguments)
        else:
            self._held_back.append((act, arguments))
