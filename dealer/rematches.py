"""Playing again with the same people."""

from dataclasses import replace
from typing import NamedTuple

from dealer.dealer import Dealer
from dealer.lobbies import presets
from dealer.new_tables import open_another
from dealer.seating import join
from storage.store import Transaction
from table import opening, options
from table.model import Kind, PersonId, Phase, Player, Table
from table.refusals import TableRefusal, Why


class Rematch(NamedTuple):
    table: Table
    opened_a_lobby: bool  # a new lobby notifies everyone, and so is rate-limited


async def call(dealer: Dealer, tx: Transaction, played: Table, caller: Player) -> Rematch:
    """The new table: opened by the caller, or joined if somebody else has opened it."""
    by = caller.person
    last, following = await _end_of_the_series(tx, played)
    if opening.was_removed(played, by) or opening.was_removed(last, by):
        raise TableRefusal(Why.BARRED)
    belongs = played.seat_of(by) is not None or last.seat_of(by) is not None
    if following:
        return Rematch(await join(dealer, tx, following, caller, belongs), opened_a_lobby=False)
    if not opening.rematch_is_open(last, dealer.now()):
        raise TableRefusal(Why.REMATCH_GONE)
    if not belongs:
        raise TableRefusal(Why.REMATCH_NOT_YOURS)
    gone = await tx.members.gone(last.chat_id)
    table = opening.rematch(await tx.people.named_as_today(last), caller, dealer.moment(), gone)
    if table.kind is Kind.GROUP and (chat := await tx.chats.get(table.chat_id)):
        usual = presets(chat, dealer.turn_seconds)
        chosen = {**table.options, **{name: usual[name] for name in usual.keys() & chat.admin_set}}
        table = replace(table, options=options.filled_in(table.rules, chosen))
    table = await open_another(dealer, tx, table, by)
    await dealer.save(tx, last, last.with_series(rematch_id=table.id), by)
    return Rematch(table, opened_a_lobby=table.phase is Phase.LOBBY)


async def has_left_the_group(
    tx: Transaction, played: Table, person: PersonId, member: bool | None
) -> bool:
    """Such a person may not call a rematch. `member` is what Telegram says, if it does."""
    return person in await tx.members.gone(played.chat_id) if member is None else not member


async def next_table(tx: Transaction, played: Table) -> Table | None:
    """The rematch of this very game, while it is live."""
    table = await tx.tables.lock(played.series.rematch_id) if played.series.rematch_id else None
    return table if table and table.live else None


async def lobby_after(tx: Transaction, played: Table) -> Table | None:
    _, following = await _end_of_the_series(tx, played)
    return following if following and following.phase is Phase.LOBBY else None


async def _end_of_the_series(tx: Transaction, played: Table) -> tuple[Table, Table | None]:
    """The series' last game that is over, and the live table after it, if there is one."""
    while (next_id := played.series.rematch_id) and (following := await tx.tables.lock(next_id)):
        if following.live:
            return played, following
        if following.phase is Phase.CLOSED:
            break
        played = following
    return played, None
