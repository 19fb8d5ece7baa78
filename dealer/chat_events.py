"""Changes in Telegram that touch every table of a person or a chat.

The bot may learn of each from an update or from a failed request, so each is safe to repeat.
"""

from dataclasses import replace
from itertools import count

from dealer import tournaments
from dealer.dealer import Dealer
from storage.people import Person
from storage.store import Transaction
from table import seats
from table.model import Ending, PersonId, Presence
from table.naming import renamed
from table.tournaments import entering


async def person_unreachable(dealer: Dealer, tx: Transaction, person_id: PersonId) -> None:
    person = await tx.people.get(person_id)
    if person:
        await tx.people.save(replace(person, reachable=False))
    for table in await tx.tables.lock_live_of(person_id):
        await dealer.save(tx, table, seats.lose_touch(table, person_id, dealer.now()))
    for each in await tournaments.live_of(dealer, tx, person_id):
        await tournaments.save(dealer, tx, each, entering.set_reachable(each, person_id, False))
    await tx.messages.give_up(person_id)


async def person_renamed(dealer: Dealer, tx: Transaction, person: Person) -> None:
    for table in await tx.tables.lock_live_of(person.id):
        await dealer.save(tx, table, renamed(table, {person.id: (person.name, person.other_name)}))
    await tournaments.change_even_past_ones_of(
        dealer, tx, person.id, lambda each: entering.renamed(each, person.player)
    )


async def person_left_group(
    dealer: Dealer, tx: Transaction, chat_id: int, person: PersonId
) -> None:
    await tx.members.set_present(chat_id, person, False)
    await tx.watchers.remove(chat_id, dealer.marks.of_watcher(person))
    await tx.subscriptions.remove(chat_id, person)
    await tx.latecomers.remove(chat_id, person)
    for table in await tx.tables.lock_live_in(chat_id):
        if person in table.people:
            await dealer.save(tx, table, seats.leave_group(table, person, dealer.now()))
    for each in await tournaments.live_of(dealer, tx, person, chat_id):
        await tournaments.save(dealer, tx, each, entering.gone(each, person, Presence.OUTSIDE))


async def person_joined_group(
    dealer: Dealer, tx: Transaction, chat_id: int, person: PersonId
) -> None:
    await tx.members.set_present(chat_id, person, True)
    for table in await tx.tables.lock_live_in(chat_id):
        await dealer.save(tx, table, seats.seen_in_group(table, person))


async def group_cut_off(
    dealer: Dealer, tx: Transaction, chat_id: int, thread_id: int | None = None
) -> None:
    # The photo may have been refused only because the bot was muted, so try pictures again. A topic
    # that reopens is no reason to.
    if thread_id is None and (chat := await tx.chats.get(chat_id)) and chat.photos_refused:
        await tx.chats.save(replace(chat, photos_refused=False))
    for table in await tx.tables.lock_live_in(chat_id):
        if thread_id in (None, table.thread_id) and not table.cut_off:
            await dealer.save(tx, table, seats.cut_off(table))
    await tx.messages.give_up(chat_id, thread_id)


async def group_restored(
    dealer: Dealer, tx: Transaction, chat_id: int, thread_id: int | None = None
) -> None:
    for table in await tx.tables.lock_live_in(chat_id):
        lost = thread_id in (None, table.thread_id) and table.cut_off
        if lost and not await tx.access.is_banned(chat_id):
            await dealer.save(tx, table, replace(table, cut_off=False))


async def topics_switched_off(dealer: Dealer, tx: Transaction, chat_id: int) -> None:
    """Their messages are in the main chat now, and so are their tables."""
    live = await tx.tables.lock_live_in(chat_id)
    ordinary = [table for table in live if not table.tournament]
    taken = {table.number or 1 for table in ordinary if not table.thread_id}
    free = (number for number in count(1) if number not in taken)
    await tx.messages.leave_topics(chat_id)
    await tx.tournaments.leave_topics(chat_id)
    for table in live:
        if table.tournament:
            number = table.number
        elif len(ordinary) == 1:
            number = 0
        else:
            number = next(free) if table.thread_id else table.number or 1
        await dealer.save(tx, table, replace(table, thread_id=0, number=number, cut_off=False))


async def group_moved(dealer: Dealer, tx: Transaction, old_id: int, new_id: int) -> None:
    """A group became a supergroup, and everything moves with it."""
    await tx.access.move_chat(old_id, new_id)
    old = await tx.chats.get(old_id)
    if old is None or old.moved_to is not None:
        return
    await tx.chats.move(old, new_id)
    for table in await tx.tables.lock_live_in(old_id):
        # One may have been opened in the supergroup before we heard where it came from.
        for rival in await tx.tables.lock_live_at(new_id, table.thread_id):
            await dealer.save(tx, rival, rival.stopped(Ending.ENDED))
    await tx.tables.move_chat(old_id, new_id)
    await tx.chats.move_rows(old_id, new_id)
    await tx.messages.move_chat(old_id, new_id, dealer.wall())
    if await tx.access.is_banned(new_id):
        await group_cut_off(dealer, tx, new_id)
    await group_restored(dealer, tx, new_id)
