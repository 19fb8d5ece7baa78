"""An evening of games: the real bot, against the fake Telegram, on virtual time.

    async with Evening(database) as evening:
        group, (anna, boris) = await evening.game("pearls", 2)
        await evening.skip_to_result(group)

Tests act only as people do. Each action waits until the bot has nothing more to send.
"""

import asyncio
import contextlib
import functools
import logging
from concurrent.futures import Executor, Future
from dataclasses import replace
from random import Random
from unittest import mock

import aiohttp

from bot.framework.intake.double_taps import DOUBLE_TAP
from bot.framework.request import CONNECTIONS
from bot.framework.table_references import read_reference, reference_to
from games.kit.chat.text import plain
from games.kit.pictures.canvas import Sprite
from igroteka.config.settings import Settings
from igroteka.service import app
from igroteka.service.app import Environment, Intervals, run_bot
from locales.loader import Locales
from playground.server import serve
from playground.telegram import Limits, Telegram
from storage.store import Store
from tests.support.buttons import table_named_by
from tests.support.databases import PostgresSchema, QuickSqliteFile
from tests.support.direct_session import DirectSession
from tests.support.shortcuts import skip_ahead
from tests.support.simulation.sketches import Sketch

CHRISTMAS_EVE = 1_798_100_000.0
NAMES = ("Anna", "Boris", "Clara", "Dima", "Eva", "Fedor", "Galya", "Hugo", "Inna", "Jan")
# Rare sweeps: what the bot does promptly in a test, it does because it was told, not by looking.
INTERVALS = Intervals(heartbeat=20, sweep=120, poll=50, grace=0)
QUIET = 3.2  # longer than the gap between a group's messages
NO_LIMITS = {"rate_overall": 0, "rate_chat": 0, "rate_group": 0}


@functools.cache
def locales():
    return Locales()


def validator(telegram):
    from tests.playground.validator import Validator  # slow to import

    return Validator(telegram)


def session_to(socket_path, *middlewares):
    # aiohttp expires idle connections by the real clock, which must not change a seeded run.
    connector = aiohttp.UnixConnector(socket_path, keepalive_timeout=1e6, limit=CONNECTIONS)
    return aiohttp.ClientSession(
        connector=connector, middlewares=middlewares, cookie_jar=aiohttp.DummyCookieJar()
    )


def without_profile():
    """The bot sets neither its menus nor its picture, which take many requests at each start."""

    async def nothing(*_):
        pass

    return mock.patch.multiple(app, register_menus=nothing, register_avatar=nothing)


class Inline(Executor):
    """Workers that think at once, in this process."""

    def __init__(self, workers=1):
        pass

    def submit(self, work, /, *args):
        future = Future()
        future.set_result(work(*args))
        return future


DRAWN = {"make_executor": Inline}
DOUBLE_TAP_GUARD = {"double_tap": DOUBLE_TAP}


class Sketching(Inline):
    """The same, but a picture is only sketched: drawing would take most of the suite's time."""

    def submit(self, work, /, *args):
        picture = getattr(work, "__self__", None)
        if getattr(work, "__name__", "") == "draw" and not isinstance(picture, Sprite):
            work = Sketch(picture).draw
        return super().submit(work, *args)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Evening:
    """On the way out it checks that no error was logged, that no flood limit was broken, and
    that aiogram accepts every request. Take expected errors out of `errors`.

    Pictures are really drawn only with `environment=DRAWN`, requests travel over HTTP only with
    `sockets=True`, and the bot sets its menus and picture only with `profile=True`. Scripted people
    tap faster than any finger, so double taps are dropped only with `environment=DOUBLE_TAP_GUARD`.
    """

    def __init__(
        self,
        database,
        *,
        seed=1,
        sockets=False,
        profile=False,
        validate=True,
        environment=None,
        starts_at=None,
        **settings,
    ):
        loop = asyncio.get_running_loop()
        origin = CHRISTMAS_EVE if starts_at is None else starts_at - loop.time()
        self.now = lambda: origin + loop.time()
        self.rng = Random(seed)
        self.home = database
        self.database = None
        chosen = Settings(**settings)
        rates = (int(chosen.rate_overall), int(chosen.rate_group), chosen.rate_chat)
        self.telegram = Telegram(self.now, Limits(*rates, burst=1))
        self.settings = replace(chosen, token=self.telegram.token)
        self.environment = replace(
            Environment(
                self.now,
                Random(seed),
                make_executor=Sketching,
                intervals=INTERVALS,
                double_tap=0,
                locales=locales(),
                on_start=self._note_store,
            ),
            make_session=None if sockets else lambda: DirectSession(self.telegram),
            **(environment or {}),
        )
        self.calls = []  # all but the polls
        self.bot = None
        self._bots_store = None
        self._called = asyncio.Event()
        self._sockets = sockets
        self._profile = profile
        self._log = Errors()
        self.errors = self._log.seen
        self._validator = validator(self.telegram) if validate else None
        self._closing = contextlib.AsyncExitStack()
        self.telegram.watchers.append(self._watch)

    async def __aenter__(self):
        logging.getLogger().addHandler(self._log)
        self._closing.callback(logging.getLogger().removeHandler, self._log)
        if not self._profile:
            self._closing.enter_context(without_profile())
        if self._sockets:
            url = await self._closing.enter_async_context(serve(self.telegram))
            self.settings = replace(self.settings, api_url=url)
        if isinstance(self.home, QuickSqliteFile | PostgresSchema):
            await self.home.skip_migrating()
        await self.start()
        return self

    async def __aexit__(self, failure, *_):
        async with self._closing:
            await self.crash()
        if failure is None:
            assert not self.errors, "\n".join(self.errors)
            assert not self.floods(), "a flood limit was broken"
            if self._validator:
                self._validator.check()

    # The machine

    async def start(self):
        self.database = await self.home.open()
        self.bot = asyncio.create_task(run_bot(self.settings, self.database, self.environment))
        await asyncio.sleep(0.01)

    async def crash(self):
        """Stop the bot in the middle of whatever it is doing."""
        bot, self.bot = self.bot, None
        if bot:
            bot.cancel()
            try:
                with contextlib.suppress(asyncio.CancelledError):
                    await bot
            finally:
                await self.database.close()

    async def restart(self, after=0):
        await self.crash()
        await asyncio.sleep(after)
        await self.start()
        await self.settle()

    async def settle(self):
        for _ in range(2000):
            before = len(self.calls)
            await asyncio.sleep(QUIET)
            if self.bot and self.bot.done():
                self.bot.result()
            if len(self.calls) == before:
                return
        raise AssertionError(f"the bot never falls quiet: {self.calls[-5:]}")

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        await self.settle()

    def floods(self):
        """The 429s that the bot has earned. A test's own go through `telegram.faults`."""
        return [call for call in self.calls if call.status == 429 and not call.fault]

    def sent_to(self, chat, since=0):
        """The new messages and edits that reached a chat, from call number `since` on."""
        writes = (c for c in self.calls[since:] if c.method.startswith(("send", "edit")))
        return [call for call in writes if call.chat_id == chat.id and call.carried_out]

    async def _note_store(self, store, username):
        self._bots_store = store

    def _watch(self, call):
        if call.method != "getUpdates":
            self.calls.append(call)
            self._called.set()

    # What is stored

    def store(self):
        return Store(self.database, self.environment.games)

    async def games(self):
        """Every game begun, oldest first, as (table, record)."""
        async with self.store().reading() as tx:
            tables = [table async for table, _ in tx.tables.games(live=True)]
            return [(table, await tx.tables.record(table)) for table in tables]

    async def table(self):
        return (await self.games())[-1][0]

    async def rows(self, sql, *parameters):
        async with self.database.reading() as connection:
            return [tuple(row) for row in await connection.rows(sql, *parameters)]

    async def data(self, short):
        """Button data written as `hint:1:7`, with the stamps of table 1 and of its turn 7."""
        verb, *arguments = short.split(":")
        reference = read_reference(arguments[0]) if arguments else None
        if reference is None or reference.stamp or self.bot is None:
            return short
        async with self.store().reading() as tx:
            table = await tx.tables.get(reference.id)
        if table is None or not table.stamp:
            return short
        arguments[0] = reference_to(table)
        if verb in ("m", "c", "hint", "undo") and arguments[1:2] == [str(table.turn.number)]:
            arguments[1] = str(table.turn.id)
        return ":".join((verb, *arguments))

    # People

    def words(self, language, key, **facts):
        """A message as it reads in a chat."""
        return plain(self.environment.locales[language](key, **facts))

    async def family(self, size, language="en", *, started=True, title="Family", **kind):
        """A group with the bot in it. Its first member owns it."""
        people = [self.telegram.add_user(name, language) for name in NAMES[:size]]
        for person in people if started else ():
            person.say(person.dm, "/start")
        group = self.telegram.add_group(title, people, **kind)
        people[0].add_bot(group)
        await self.settle()
        return group, people

    async def say(self, person, chat, text, **how):
        message = person.say(chat, text, **how)
        await self.settle()
        return message

    async def insist(self, person, chat, text, **how):
        """Says it, and answers yes if the bot asks first."""
        earlier = list(chat.messages)
        message = await self.say(person, chat, text, **how)
        for new in [m for m in chat.messages if m not in earlier and m.buttons]:
            if new.buttons[0].style == "danger":
                await self.tap(person, new, new.buttons[0])
        return message

    async def tap(self, person, message, button):
        """`button` is a Button, or any callback data, which `data` fills in."""
        tap = person.tap(message, await self.data(button) if isinstance(button, str) else button)
        await self.settle()
        return tap

    async def press(self, person, chat, key, language=None, **facts):
        """Press the chat's latest button with this message as its label, and follow any link.

        If there is none, it may be among a lobby's options, which are unfolded first.
        """
        label = self.words(language or person.language, key, **facts)
        found = [(m, b) for m in chat.messages for b in m.buttons if b.text == label]
        if not found and await self.unfold_options(person, chat):
            found = [(m, b) for m in chat.messages for b in m.buttons if b.text == label]
        assert found, f"no button {label!r} in:\n{transcript(chat)}"
        message, button = found[-1]
        tap = None if button.url else await self.tap(person, message, button)
        if url := button.url or tap.url:
            person.open_link(url)
            await self.settle()
        return tap

    async def unfold_options(self, person, chat):
        for message in with_button(chat, "options:")[-1:]:
            return await self.tap(person, message, f"options:{table_of(message)}:1")
        return None

    async def lobby(self, game, size, language="en", *, bystanders=0, **kind):
        group, people = await self.family(size + bystanders, language, **kind)
        await self.say(people[0], group, f"/newgame {game}")
        lobby = table_message(group)
        for person in people[1:size]:
            person.tap(lobby, lobby.button(self.words(language, "button-join")))
        await self.settle()
        return group, people

    async def game(self, game, size, language="en", **more):
        group, people = await self.lobby(game, size, language, **more)
        await self.press(people[0], group, "button-begin")
        return group, people

    def mover(self, people):
        """Whose private chat offers moves."""
        return next((person for person in people if turn_message(person)), None)

    async def move(self, people, times=1):
        """Whoever is to move makes the first move on offer."""
        for _ in range(times):
            person = self.mover(people)
            assert person, "nobody has a move"
            message = turn_message(person)
            tap = await self.tap(person, message, move_buttons(message)[0])
        return tap

    async def skip_ahead(self, people, wander=0.1):
        """Takes each table at which one of them is to move to its last few turns."""
        messages = filter(None, map(turn_message, people))
        ids = {person.id for person in people}
        for table_id in sorted({table_named_by(move_buttons(m)[0].data) for m in messages}):
            await skip_ahead(self._bots_store, self.environment, table_id, ids, self.rng, wander)
        await self.settle()

    async def skip_to_result(self, chat, people=None, wander=0.1):
        """As `play_out`, but only the last few moves are made by buttons."""
        await self.skip_ahead(people or chat.members, wander)
        return await self.play_out(chat, people, wander)

    async def play_out(self, chat, people=None, wander=0.1):
        """Press the buttons that the chats show, without waiting, until the result comes."""
        people = people or chat.members
        results, pressed = len(result_messages(chat)), set()
        while len(result_messages(chat)) == results:
            self._called.clear()
            for person in people:
                message = turn_message(person)
                if message and (message, message.edits) not in pressed:
                    pressed.add((message, message.edits))
                    buttons = move_buttons(message)
                    wandering = self.rng.random() < wander
                    person.tap(message, self.rng.choice(buttons) if wandering else buttons[0])
            try:
                async with asyncio.timeout(50):
                    await self._called.wait()
            except TimeoutError:
                chats = "\n".join(transcript(p.dm, last=1) for p in people)
                raise AssertionError(f"the game is stuck:\n{self.errors}\n{chats}") from None
        await self.settle()
        return result_messages(chat)[-1]


def with_button(chat, *prefixes):
    """The bot's messages that have a button whose data starts so, oldest first."""
    return [m for m in chat.messages if any((b.data or "").startswith(prefixes) for b in m.buttons)]


def table_of(message):
    """How the message's buttons name their table."""
    return next(b.data.split(":")[1] for b in message.buttons if table_named_by(b.data))


def table_message(group, thread=None):
    return [m for m in with_button(group, "join:", "hand:") if m.thread == thread][-1]


def result_messages(chat):
    return with_button(chat, "again:")


def turn_message(person):
    return next(reversed(with_button(person.dm, "m:", "c:")), None)


def move_buttons(message):
    return [button for button in message.buttons if (button.data or "").startswith(("m:", "c:"))]


def transcript(chat, last=None):
    """A chat as a person would see it."""
    shown = []
    for message in [m for m in chat.messages if m.text][-(last or 0) :]:
        marks = " [picture]" * bool(message.photo) + " [rings]" * (not message.silent)
        who = f"bot{marks}" if message.from_bot else message.sender["first_name"]
        rows = (" ".join(f"[ {button.text} ]" for button in row) for row in message.keyboard)
        shown.append("\n".join((f"--- {who}", message.text, *rows)))
    return "\n".join(shown)
