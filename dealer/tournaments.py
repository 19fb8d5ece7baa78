"""Every change to a tournament, with what follows from it at its tables.

A table that ends only marks its tournament as due. Whoever loads the tournament next takes the
result in, so it counts once wherever the bot is killed.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from dealer.access import check_may_open
from dealer.dealer import Dealer
from games.kit.game import AnyGame, Options
from storage.store import Transaction
from table import clock, seats
from table.model import Ending, PersonId, Player, Presence, Table
from table.refusals import TableRefusal, Why
from table.tournaments import entering, rounds, seating
from table.tournaments.model import Entrant, Stage, Tournament

log = logging.getLogger(__name__)


async def load(dealer: Dealer, tx: Transaction, tournament_id: int) -> Tournament:
    """Locked until the transaction ends, and with every result that its tables have."""
    tournament = await tx.tournaments.lock(tournament_id)
    if tournament is None:
        raise TableRefusal(Why.TOURNAMENT_OVER)
    tables = {table.id: table for table in await tables_in_play(tx, tournament)}
    return await save(dealer, tx, tournament, rounds.with_results(tournament, tables, dealer.now()))


async def tables_in_play(tx: Transaction, tournament: Tournament) -> list[Table]:
    """The tables of the current round, not locked."""
    found = [await tx.tables.get(match.table_id) for match in tournament.in_play]
    return [table for table in found if table]


async def save(
    dealer: Dealer, tx: Transaction, before: Tournament | None, tournament: Tournament
) -> Tournament:
    """`before` is the tournament as this transaction holds it."""
    if tournament == before:
        return tournament
    tournament = replace(tournament, touched_at=dealer.now())
    tournament = rounds.reseated(before or tournament, tournament, dealer.moment())
    await tx.tournaments.save(before, tournament, dealer.wall())
    if before is None or before.stage is not tournament.stage:
        log.info("tournament=%d is at %s", tournament.id, tournament.stage)
    if before is None or before.live:
        for listener in dealer.tournament_listeners:
            await listener(tx, before or tournament, tournament, dealer.wall())
    return tournament


async def presets_of(tx: Transaction, chat_id: int) -> Options:
    """Its tables are played by the rules that the group last chose."""
    chat = await tx.chats.get(chat_id)
    return chat.presets if chat else {}


async def open_sign_up(
    dealer: Dealer,
    tx: Transaction,
    place: tuple[int, int],
    game: AnyGame,
    rounds: int,
    company: Sequence[Player],
    turn_seconds: int | None = None,
) -> Tournament:
    """`place` is a group and its topic. The first person of the company organises it."""
    presets = await presets_of(tx, place[0])  # which locks the group, so that one opens at a time
    if await tx.tournaments.live_at(*place):
        raise TableRefusal(Why.TOURNAMENT_IS_ON)
    await check_may_open(dealer.marks, tx, None, place[0])
    company = [p for p in company if not (p.holder and await tx.access.is_banned(p.holder))]
    tournament = entering.sign_up(*place, game, presets, rounds, dealer.now())
    tournament = entering.set_clock(tournament, turn_seconds or tournament.turn_seconds)
    tournament = replace(entering.join_with(tournament, company), stamp=dealer.new_stamp())
    return await save(dealer, tx, None, await tx.tournaments.add(tournament))


async def join(
    dealer: Dealer, tx: Transaction, tournament: Tournament, player: Player
) -> Tournament:
    """Someone who left a table of this round, or timed out at it, also gets that seat back."""
    joined = entering.join(tournament, player)
    table_id, person = tournament.table_of(player.person), player.person
    if table_id and person and player.reachable:
        table = await dealer.load(tx, table_id)
        held = (table.players[seat] for seat in table.seats_held_by(person))
        if table.live and any(each.presence is not Presence.HERE for each in held):
            await dealer.save(tx, table, seats.come_back(table, person, True, dealer.now()), person)
    return await save(dealer, tx, tournament, joined)


async def remove(
    dealer: Dealer, tx: Transaction, tournament: Tournament, entrant: Entrant, by: PersonId | None
) -> Tournament:
    """Removes an entrant. A computer plays their cards to the end of the round."""
    without, player = entering.remove(tournament, entrant), tournament.entrants[entrant]
    for match in (match for match in tournament.in_play if entrant in match.entrants):
        table, now = await dealer.load(tx, match.table_id), dealer.now()
        if table.live and player.person:
            await dealer.save(tx, table, seats.kick(table, None, True, player.person, now), by)
        elif table.live and player.guest:
            await dealer.save(tx, table, seats.remove_guest(table, by, True, player.guest, now), by)
    return await save(dealer, tx, tournament, without)


async def deal(dealer: Dealer, tx: Transaction, tournament: Tournament) -> Tournament:
    """The next round, whether or not it is time."""
    newcomers = await tx.people.newcomers(tournament.people, tournament.game.id)
    planned = tournament.coming or seating.next_round(tournament, dealer.rng)
    matches = []
    for number, match in enumerate(planned, start=1):
        table = rounds.table_for(tournament, match, number, newcomers, dealer.moment())
        matches.append(replace(match, table_id=(await dealer.open(tx, table, None)).id))
    dealt = (*tournament.dealt, tuple(matches))
    playing = replace(tournament, stage=Stage.ROUND, dealt=dealt, coming=(), paused=False)
    return await save(dealer, tx, tournament, playing)


async def set_paused(
    dealer: Dealer, tx: Transaction, tournament: Tournament, paused: bool
) -> Tournament:
    changed = rounds.set_paused(tournament, paused)
    for table in await _lock_live_tables(tx, tournament):
        await dealer.save(tx, table, clock.paused_with_its_tournament(table, paused, dealer.now()))
    return await save(dealer, tx, tournament, changed)


async def end(dealer: Dealer, tx: Transaction, tournament: Tournament) -> Tournament:
    tables = await _lock_live_tables(tx, tournament)
    tournament = await load(dealer, tx, tournament.id)  # one may have ended before it was locked
    if not tournament.live:
        return tournament
    for table in tables:
        await dealer.save(tx, table, table.stopped(Ending.ENDED))
    return await save(dealer, tx, tournament, rounds.ended(tournament))


async def end_those_in(dealer: Dealer, tx: Transaction, chat_id: int) -> None:
    """The group is no longer served, and a tournament cannot do without it."""
    for tournament in await tx.tournaments.live_in(chat_id):
        await end(dealer, tx, tournament)


async def wake(dealer: Dealer, tx: Transaction, tournament_id: int) -> None:
    """Does what is due."""
    if await tx.tournaments.lock(tournament_id) is None:  # its game has been removed
        await tx.tournaments.set_due_at(tournament_id, None)
        return
    tournament = await load(dealer, tx, tournament_id)
    due_at = rounds.due_at(tournament)
    if due_at is None or due_at > dealer.now():
        await tx.tournaments.set_due_at(tournament_id, due_at)
    elif rounds.counts_down(tournament):
        await deal(dealer, tx, tournament)
    else:
        await end(dealer, tx, tournament)


async def live_of(
    dealer: Dealer, tx: Transaction, person: PersonId, chat_id: int | None = None
) -> list[Tournament]:
    """The person's, in one group or in all. Each is loaded."""
    found = [t for t in await tx.tournaments.live_of(person) if chat_id in (None, t.chat_id)]
    return [loaded for each in found if (loaded := await load(dealer, tx, each.id)).live]


async def change_even_past_ones_of(
    dealer: Dealer, tx: Transaction, person: PersonId, decide: Callable[[Tournament], Tournament]
) -> None:
    for tournament in await live_of(dealer, tx, person):
        await save(dealer, tx, tournament, decide(tournament))
    for tournament in await tx.tournaments.lock_all_of(person):
        if (changed := decide(tournament)) != tournament:
            await tx.tournaments.save(tournament, changed, dealer.wall())


async def _lock_live_tables(tx: Transaction, tournament: Tournament) -> list[Table]:
    found = [await tx.tables.lock(match.table_id) for match in tournament.in_play]
    return [table for table in found if table and table.live]
