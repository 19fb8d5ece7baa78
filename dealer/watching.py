"""Who may watch a table without a seat: the members of its group, and nobody else."""

from dealer.access import Verdict, verdict_on
from dealer.dealer import Dealer
from storage.store import Transaction
from table.model import Kind, PersonId, Table

TAP_COUNTS_FOR = 30 * 24 * 3600
ASK_AGAIN_AFTER = 300  # someone can leave a large group without the bot being told


def has_watchers(table: Table) -> bool:
    return table.kind is Kind.GROUP


async def note_tap(dealer: Dealer, tx: Transaction, chat_id: int, person: PersonId) -> None:
    await tx.watchers.note_tap(chat_id, dealer.marks.of_watcher(person), dealer.wall())


async def was_just_admitted(dealer: Dealer, tx: Transaction, table: Table, who: PersonId) -> bool:
    """If so, Telegram need not be asked."""
    watcher = await tx.watchers.get(table.chat_id, dealer.marks.of_watcher(who))
    return dealer.wall() - watcher.admitted_at < ASK_AGAIN_AFTER


async def admit(
    dealer: Dealer, tx: Transaction, table: Table, person: PersonId, member: bool | None
) -> bool:
    """Whether they may watch. `member` is Telegram's answer; without one, a recent tap counts."""
    mark, now = dealer.marks.of_watcher(person), dealer.wall()
    if await verdict_on(dealer.marks, tx, None, table.chat_id) is not Verdict.WELCOME:
        member = False
    elif member is None:
        member = now - (await tx.watchers.get(table.chat_id, mark)).tapped_at < TAP_COUNTS_FOR
    if member:
        await tx.watchers.admit(table.chat_id, mark, now)
    else:
        await tx.watchers.remove(table.chat_id, mark)
    return member
