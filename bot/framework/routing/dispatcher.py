"""Runs one update's handler in one transaction, whatever goes wrong."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from bot.framework.api import Answer
from bot.framework.events import Command, Event, Sender, Tap
from bot.framework.routing.chats import catch_up, try_writing_again
from bot.framework.routing.context import Context, HandlerRefusal, LookupNeeded, Services
from bot.framework.routing.delays import offer_the_link, tell_of_a_flood_wait
from bot.framework.routing.gates import Passage, passage_for
from bot.framework.routing.router import remove_link_command, route
from dealer.chat_events import person_renamed
from dealer.waiting import retry_storage
from storage.chats import Chat
from storage.people import Person
from storage.store import Store, Transaction
from table.refusals import TableRefusal, Why

log = logging.getLogger(__name__)

ATTEMPTS = 3
MOVE = "m"  # the verb of a move, whose tap is answered without a toast
# A button that the chat would no longer show, if it were up to date.
OUTDATED = frozenset(f"refused-{why}" for why in (Why.STALE, Why.NOT_YOUR_TURN, Why.OVER))


class Dispatcher:
    def __init__(self, services: Services, store: Store) -> None:
        self.rate_limits = services.rate_limits
        self._services = services
        self._store = store

    async def receive(self, update_id: int, update: Event | None, late: bool) -> Answer | None:
        """Handles the update to its end.

        Returns the tap's answer, unless it was handled already.
        """
        known: dict[Hashable, Any] = {}
        handler: Callable[[Context], Awaitable[None]] = route
        faults = 0
        while True:
            try:
                return await retry_storage(
                    partial(self._run, update_id, update, late, known, handler)
                )
            except LookupNeeded as lookup:
                try:
                    known[lookup.key] = await lookup.fetch()
                except Exception:
                    log.exception("update=%d: a lookup failed", update_id)
                    handler = _apologise
            except TableRefusal as no:
                handler = partial(_decline, HandlerRefusal(f"refused-{no.why}", False, **no.facts))
            except HandlerRefusal as no:
                handler = partial(_decline, no)
            except Exception:
                faults += 1
                table_id = update.table_id if isinstance(update, Tap) else None
                log.exception("update=%d table=%s failed, attempt %d", update_id, table_id, faults)
                if faults > ATTEMPTS + 1:
                    raise
                if faults == ATTEMPTS:
                    handler = _apologise
                elif faults > ATTEMPTS:
                    update = None  # even the apology fails: set it aside in silence

    async def _run(
        self,
        update_id: int,
        update: Event | None,
        late: bool,
        known: dict[Hashable, Any],
        handler: Callable[[Context], Awaitable[None]],
    ) -> Answer | None:
        async with self._store.writing() as tx:
            if not await tx.inbox.claim(update_id) or update is None:
                return None
            context, passage = await self._enter(tx, update, late, known)
            if passage is Passage.SHUT:
                return context.answer
            await handler(context)
            await remove_link_command(context)
            if context.tap and context.tap.verb != MOVE and context.answer == Answer():
                await tell_of_a_flood_wait(context)
        log.debug("update=%d done", update_id)
        return context.answer

    async def link_not_opened(self, tap: Tap, url: str) -> None:
        """Telegram has refused the answer that carried this link."""

        async def offer() -> None:
            async with self._store.writing() as tx:
                context, _ = await self._enter(tx, tap, False, {})
                await offer_the_link(url, context)

        await retry_storage(offer)

    async def _enter(
        self, tx: Transaction, update: Event, late: bool, known: dict[Hashable, Any]
    ) -> tuple[Context, Passage]:
        stored = await tx.people.get(update.sender.id) if update.sender else None
        person = self._person(update, update.sender, stored) if update.sender else None
        chat = None if update.place.private else self._chat(update, person)
        context = Context(self._services, tx, update, person, chat, late, known)
        passage = await passage_for(context)
        if passage is Passage.OPEN:
            await self._record(context, stored)
        elif chat:
            context.chat = await tx.chats.get(chat.id) or chat
        return context, passage

    async def _record(self, context: Context, stored: Person | None) -> None:
        """Stores what the update tells of its sender and its chat."""
        tx, update, person = context.tx, context.update, context.person
        if person and person != stored and (stored or person.reachable):
            await tx.people.save(person)
        if context.chat:
            chat = await tx.chats.enter(context.chat)
            successor = chat.moved_to and await tx.chats.get(chat.moved_to)
            context.chat = await tx.chats.enter(successor) if successor else chat
        if (
            stored
            and person
            and (stored.name, stored.other_name) != (person.name, person.other_name)
        ):
            await person_renamed(context.dealer, tx, person)
        if isinstance(update, Command | Tap):
            await catch_up(context)

    def _person(self, update: Event, sender: Sender, stored: Person | None) -> Person:
        language = self._services.bot_info.locales.nearest(sender.language_code)
        name, other_name, *_ = (*sender.names, "")
        person = replace(
            stored or Person(sender.id, "", language), name=name, other_name=other_name
        )
        if sender.language_code and not person.language_chosen:
            person = replace(person, language=language)
        if update.place.private and isinstance(update, Command | Tap):
            person = replace(person, reachable=True)
        if isinstance(update, Tap) and update.personal:
            person = replace(person, sees_personal=True)
        return person

    def _chat(self, update: Event, person: Person | None) -> Chat:
        place = update.place
        language = self._services.bot_info.locales.nearest(person.language if person else None)
        return Chat(place.chat_id, place.title, place.username, language)


async def _decline(no: HandlerRefusal, context: Context) -> None:
    if context.chat and isinstance(context.update, Command):
        await try_writing_again(context)  # the refusal undid it with the rest
    await context.say(no.key, no.offer_game, **no.facts)
    if context.tap and no.key in OUTDATED:
        if context.tap.personal and context.tap.table_id:
            now = context.dealer.wall()
            await context.tx.personal.send_again(context.tap.table_id, context.me.id, now)
        await tell_of_a_flood_wait(context)


async def _apologise(context: Context) -> None:
    if isinstance(context.update, Command | Tap):
        await context.say("apology")
