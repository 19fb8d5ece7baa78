"""Who may play. The chat and the page ask before every request, and the dealer at each new table.

A closed bot serves its owners, the members of its groups, those whom an owner has allowed, and
whoever these have invited by a link. A ban holds whether the bot is closed or open.
"""

from enum import Enum, auto

from dealer.marks import Marks
from storage.access import Standing
from storage.people import Person
from storage.store import Transaction
from table import seats
from table.model import Kind, PersonId, Table
from table.refusals import TableRefusal, Why


class Verdict(Enum):
    WELCOME = auto()
    FINISHING = auto()  # a stranger with a live table, who may open no other
    STRANGER = auto()
    BANNED = auto()


async def judge(
    marks: Marks, tx: Transaction, standing: Standing, person: PersonId | None, group: int | None
) -> Verdict:
    """In a group, the group's standing counts for everyone in it who is not banned."""
    if standing.person_banned or standing.group_banned:
        return Verdict.BANNED
    if not standing.closed or standing.group_served:
        return Verdict.WELCOME
    if group:
        return Verdict.FINISHING if await tx.tables.lock_live_in(group) else Verdict.STRANGER
    if person is None:
        return Verdict.STRANGER
    if await _is_insider(marks, tx, person) or await tx.access.pass_may_invite(person) is not None:
        return Verdict.WELCOME
    playing = any(person in table.expected for table in await tx.tables.live_of(person))
    return Verdict.FINISHING if playing else Verdict.STRANGER


async def verdict_on(
    marks: Marks, tx: Transaction, person: PersonId | None, group: int | None = None
) -> Verdict:
    return await judge(marks, tx, await tx.access.standing(person, group), person, group)


async def why_no_page(
    marks: Marks, tx: Transaction, person: PersonId, table_id: int | None
) -> Why | None:
    """Why the person may not open the page, if so.

    A stranger may open a table at which they have a seat, or a group's table, whose membership is
    checked later.
    """
    verdict = await verdict_on(marks, tx, person)
    if verdict is Verdict.BANNED:
        return Why.BANNED
    if verdict is Verdict.STRANGER:
        table = await tx.tables.get(table_id) if table_id else None
        if not (table and (table.kind is Kind.GROUP or table.seats_held_by(person))):
            return Why.BOT_CLOSED
    return None


async def check_may_open(
    marks: Marks, tx: Transaction, by: PersonId | None, group: int | None
) -> None:
    standing = await tx.access.standing(by, group)
    if standing.person_banned:
        raise TableRefusal(Why.BANNED)
    if await judge(marks, tx, standing, by, group) is not Verdict.WELCOME:
        raise TableRefusal(Why.GROUP_NOT_SERVED if group else Why.BOT_CLOSED)


async def fit_to_open(
    marks: Marks, tx: Transaction, table: Table, by: PersonId | None, now: float
) -> Table:
    """The new table, without anyone who is banned. Raises if `by` may not open it there."""
    if by is not None:
        await check_may_open(marks, tx, by, table.chat_id if table.kind is Kind.GROUP else None)
    elif table.kind is Kind.GROUP and await tx.access.is_banned(table.chat_id):
        table = seats.cut_off(table)
    for person in sorted(table.expected - {by}):
        if table.live and await tx.access.is_banned(person):
            table = seats.remove(table, person, now)
    return table


async def admit_invited(marks: Marks, tx: Transaction, table: Table, invited: Person) -> None:
    """Lets the holder of a lobby's link into a closed bot, without the right to invite others."""
    person = invited.id
    if await verdict_on(marks, tx, person) is Verdict.WELCOME:
        return
    for host in (p.person for p in table.players if p.person and p.person != person):
        if await _is_insider(marks, tx, host):
            await tx.people.save(invited)
            await tx.access.give_pass(person, may_invite=False)
            await tx.access_requests.remove(person)
            return
    raise TableRefusal(Why.BOT_CLOSED)


async def _is_insider(marks: Marks, tx: Transaction, person: PersonId) -> bool:
    return (
        await tx.access.is_seen_in_a_group(person, marks.of_watcher(person))
        or bool(await tx.access.pass_may_invite(person))
        or await tx.owners.has(person)
    )
