"""Becoming an owner, and what an owner does to a person or a group."""

import hashlib
import secrets

from dealer import chat_events, tournaments
from dealer.dealer import Dealer
from storage.access_requests import AccessRequest
from storage.people import Person
from storage.store import Transaction
from table import invitations, seats
from table.model import PersonId, Presence
from table.refusals import TableRefusal, Why
from table.tournaments import entering


async def new_link_secret(tx: Transaction, now: float) -> str:
    secret = secrets.token_hex(16)
    await tx.owners.add_link(_digest(secret), now)
    return secret


async def follow_link(tx: Transaction, person: Person, secret: str) -> bool:
    """Whether it has made them an owner. That voids every other link, and any ban on them."""
    if not await tx.owners.take_link(_digest(secret)):
        return False
    await tx.owners.void_links()
    await tx.people.save(person)
    await tx.owners.add(person.id)
    await tx.access.unban(person.id)
    await tx.access_requests.remove(person.id)
    return True


async def allow(tx: Transaction, chat_id: int) -> AccessRequest | None:
    """The request, unless it has been answered already."""
    request = await tx.access_requests.take(chat_id)
    if request:
        await (tx.access.give_pass(chat_id, True) if chat_id > 0 else tx.access.serve(chat_id))
    return request


async def ban(dealer: Dealer, tx: Transaction, chat_id: int) -> None:
    """A person's tables go on with a stand-in, and a group's games in the private chats."""
    if await tx.owners.has(chat_id):
        raise TableRefusal(Why.OWNER_NOT_BANNED)
    chat_id = await id_today(tx, chat_id)
    await tx.access.ban(chat_id)
    await tx.access_requests.remove(chat_id)
    if chat_id > 0:
        await _remove_everywhere(dealer, tx, chat_id)
    else:
        await tournaments.end_those_in(dealer, tx, chat_id)
        await tx.watchers.remove_all(chat_id)
        await chat_events.group_cut_off(dealer, tx, chat_id)


async def unban(dealer: Dealer, tx: Transaction, chat_id: int) -> None:
    chat_id = await id_today(tx, chat_id)
    await tx.access.unban(chat_id)
    if chat_id < 0:
        await chat_events.group_restored(dealer, tx, chat_id)


async def left_group(dealer: Dealer, tx: Transaction, chat_id: int) -> None:
    await tx.access.stop_serving(chat_id)
    await tournaments.end_those_in(dealer, tx, chat_id)
    await chat_events.group_cut_off(dealer, tx, chat_id)


async def id_today(tx: Transaction, chat_id: int) -> int:
    """A group gets a new id when it becomes a supergroup."""
    chat = await tx.chats.get(chat_id) if chat_id < 0 else None
    return chat.moved_to if chat and chat.moved_to else chat_id


async def _remove_everywhere(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    await tx.watchers.forget(dealer.marks.of_watcher(person))
    for group in await tx.subscriptions.groups_of(person):
        await tx.subscriptions.remove(group, person)
    for table in await tx.tables.lock_live_of(person):
        if person in table.expected:
            without = seats.remove(table, person, dealer.now())
            await dealer.save(tx, table, invitations.renewed(without, dealer.rng))
    for each in await tournaments.live_of(dealer, tx, person):
        await tournaments.save(dealer, tx, each, entering.gone(each, person, Presence.REMOVED))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
