"""Presses the buttons on view in a copy of the database, and judges what each would do."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import fields, replace
from random import Random

from bot.framework.announcing import announce
from bot.framework.api import Answer
from bot.framework.events import Place, Sender, Tap
from bot.framework.rate_limits import RateLimiter
from bot.framework.routing.context import Context, HandlerRefusal, LookupNeeded, Services
from bot.framework.routing.router import route
from bot.framework.table_references import read_reference
from dealer.dealer import Dealer
from dealer.uptime import Uptime
from storage.people import Person
from storage.store import Store
from table.refusals import TableRefusal
from tests.support.simulation.machine import Connection, at_once

ON_VIEW = 4  # of a chat's last messages
# No button that the bot itself drew may get these.
FAULTS = ("unknown-button", "refused-illegal", "refused-no-such-option")
# In the English words: a command, another button, a time to try again, or what to do instead.
A_WAY_ON = re.compile(
    r"/[a-z]+|“.+”|again|tomorrow|\bsec\b|first\.|your time|You can |The host is |Join the next "
)
SHUT_OUT = ("refused-banned", "refused-bot-closed")  # for these people there is to be no way on
LEADS_NOWHERE = ("close", "settled")
IS_OWED = "SELECT 1 FROM messages WHERE chat_id = ? AND message_id = ? AND due_at IS NOT NULL"


class Buttons:
    def __init__(self, telegram, machine, town, bot_info, rng):
        self.counts = Counter()
        self._telegram = telegram
        self._machine = machine
        self._town = town
        self._bot_info = bot_info
        self._rng = rng

    def problems(self, most):
        """Of at most so many messages, each as one of its readers would find it."""
        chats = [person.user.dm for person in self._town.people.values() if person.in_touch]
        chats += dict.fromkeys(group for group, _ in self._town.places if group.has_bot)
        shown = [m for chat in chats for m in chat.messages[-ON_VIEW:] if _datas(m)]
        with closing((copy := Connection(":memory:")).raw):
            self._machine.connection.raw.backup(copy.raw)
            copy.raw.create_function("wall", 0, self._machine.wall)
            copy.raw.create_function("system_clock", 0, self._machine.system_clock)
            for message in self._rng.sample(shown, min(most, len(shown))):
                yield from self._problems_of(copy, message)

    def _problems_of(self, copy, message):
        chat, english = message.chat, self._bot_info.locales["en"]
        readers = self._town.members(chat) if chat.id < 0 else [self._town.people[chat.id].user]
        user = self._rng.choice(readers)
        if copy.raw.execute(IS_OWED, (chat.id, message.id)).fetchone():
            return  # the courier has yet to bring it up to date
        done = {data: self._press(copy, user, message, data) for data in _datas(message)}
        self.counts["buttons tried"] += len(done)
        another_works = any(b.url or b.web_app for b in message.buttons) or any(
            _leads_on(data, outcome) for data, outcome in done.items()
        )
        for data, outcome in done.items():
            if outcome is False:
                yield f"a button does nothing, and says nothing: {data} under {message.text!r}"
            elif outcome is not True:
                self.counts["buttons that say why not"] += 1
                why = english(outcome.key, **outcome.facts)
                leads_on = another_works or A_WAY_ON.search(why) or outcome.key in SHUT_OUT
                if outcome.key in FAULTS or not leads_on:
                    yield f"a button is a dead end: {data} under {message.text!r} says {why!r}"

    def _press(self, copy, user, message, data):
        """The refusal, or else whether anything happens."""
        known = {}
        while True:
            copy.raw.execute("BEGIN")
            try:
                changes = copy.raw.total_changes
                answer = at_once(self._route(copy, user, message, data, known))
                return answer != Answer() or copy.raw.total_changes > changes
            except LookupNeeded as lookup:
                if lookup.key == "hint":
                    return True
                what, chat_id = lookup.key
                chat = self._telegram.chats[chat_id]
                known[lookup.key] = user is chat.owner if what == "admin" else chat.has(user)
            except TableRefusal as no:
                return HandlerRefusal(f"refused-{no.why}", False, **no.facts)
            except HandlerRefusal as no:
                return no
            finally:
                copy.raw.rollback()

    async def _route(self, copy, user, message, data, known):
        bot_info, wall = self._bot_info, self._machine.system_clock
        store = Store(copy, bot_info.games, wall)
        await (uptime := Uptime(store, wall, 5, bot_info.calendar)).refresh()
        dealer = Dealer(wall, uptime, Random(0), 0, bot_info.turn_seconds, [announce])
        absent = dict.fromkeys(field.name for field in fields(Services))  # all that is slow
        limits = RateLimiter(wall, enforced=False)
        services = Services(
            **absent | {"bot_info": bot_info, "dealer": dealer, "rate_limits": limits}
        )
        async with store.reading() as tx:
            person = await tx.people.get(user.id) or Person(user.id, user.name, user.language)
            if message.chat.id > 0:  # as the dispatcher does, for any tap in private
                person = replace(person, reachable=True)
            chat = await tx.chats.get(message.chat.id) if message.chat.id < 0 else None
            if message.chat.id < 0 and chat is None:  # the bot has yet to hear of an upgrade
                return Answer("")
            context = Context(services, tx, _tap(user, message, data), person, chat, False, known)
            await route(context)
        return context.answer


def _leads_on(data, outcome):
    """To someone with a seat elsewhere a lobby refuses everything, and Join says what to do."""
    if isinstance(outcome, HandlerRefusal):
        return data.startswith("join:") and outcome.key == "refused-seated-elsewhere"
    return outcome and data not in LEADS_NOWHERE


def _datas(message):
    return [button.data for button in message.buttons if button.data]


def _tap(user, message, data):
    verb, *arguments = data.split(":")
    table = read_reference(arguments[0]) if arguments else None
    return Tap(
        Place(message.chat.id, message.thread or 0),
        Sender(user.id, (user.name,), user.language),
        id="trial",
        verb=verb,
        table_id=table and table.id,
        table_stamp=table.stamp if table else "",
        arguments=tuple(arguments[1:] if table else arguments),
        message_id=message.id,
        on_photo=bool(message.photo),
    )
