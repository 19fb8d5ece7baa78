"""Opening a table: a lobby, a game against computers, a lesson."""

from dataclasses import replace

from dealer.dealer import Dealer
from dealer.lobbies import with_game
from games.kit.game import AnyGame, Level
from storage.store import Transaction
from table import lobby, opening, several
from table.model import Ending, Invitee, Kind, PersonId, Player, Table
from table.refusals import TableRefusal, Why

MOST_TABLES = 25  # that one person may be at and still open another


async def tables_here(
    dealer: Dealer, tx: Transaction, chat_id: int, thread_id: int, by: PersonId | None
) -> list[Table]:
    """A group's or a topic's, for someone who wants another. Idle lobbies close first."""
    here = await tx.tables.lock_live_at(chat_id, thread_id)
    idle = several.to_close(here, by, dealer.now())
    for table in idle:
        await dealer.save(tx, table, table.stopped(Ending.IDLE), by)
    return [table for table in here if table not in idle]


async def open_lobby(dealer: Dealer, tx: Transaction, table: Table, game: AnyGame | None) -> Table:
    """`table` is a new lobby, from `opening`."""
    if game:
        table = await with_game(dealer, tx, table, table.host, game)
    return await open_another(dealer, tx, table, table.host)


async def open_solo(
    dealer: Dealer, tx: Transaction, game: AnyGame, player: Player, level: Level, opponents: int
) -> Table:
    assert player.person is not None
    if await tx.tables.lock_live(player.person, 0, Kind.SOLO):
        raise TableRefusal(Why.TABLE_IN_USE)
    await _close_lesson(dealer, tx, player.person)
    if await tx.people.newcomers([player.person], game.id):
        player = replace(player, explained=())
    table = opening.solo_game(game, player, level, opponents, dealer.moment())
    return await dealer.open(tx, table, player.person)


async def open_lesson(dealer: Dealer, tx: Transaction, lesson: Table) -> Table:
    """`lesson` is from `opening.lesson`. It takes the place of an unfinished one."""
    await _close_lesson(dealer, tx, lesson.chat_id)
    return await dealer.open(tx, lesson, lesson.chat_id)


async def open_another(dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None) -> Table:
    if table.kind is Kind.GROUP:
        table = await _with_latecomers(tx, await _among_others(dealer, tx, table, by))
    elif not table.shared and await tx.tables.lock_live(table.chat_id, 0, table.kind):
        raise TableRefusal(Why.TABLE_IN_USE)
    others = await tx.tables.lock_live_of(by) if by else []
    if sum(p.stays and p.person == by for t in others for p in t.players) >= MOST_TABLES:
        raise TableRefusal(Why.TOO_MANY_TABLES, most=MOST_TABLES)
    return await dealer.open(tx, table, by)


async def _close_lesson(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    if unfinished := await tx.tables.lock_live(person, 0, Kind.LESSON):
        await dealer.save(tx, unfinished, unfinished.stopped(Ending.ENDED), person)


async def _among_others(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None
) -> Table:
    here = await tables_here(dealer, tx, table.chat_id, table.thread_id, by)
    several.check_one_seat(here, table, by, dealer.now())
    table = several.numbered(table, here)
    for first in (other for other in here if not other.number):
        await dealer.save(tx, first, replace(first, number=1))
    return table


async def _with_latecomers(tx: Transaction, table: Table) -> Table:
    asked = []
    for person_id in await tx.latecomers.waiting(table.chat_id, table.thread_id):
        person = await tx.people.get(person_id)
        if table.seat_of(person_id) is not None:
            await tx.latecomers.remove(table.chat_id, person_id)
        elif person and person.reachable and person_id not in table.people:
            asked.append(Invitee(person_id, person.name, asked=True, latecomer=True))
    invitees = (*table.admission.invitees, *asked)
    return table.with_admission(invitees=invitees[: lobby.MOST_INVITEES])
