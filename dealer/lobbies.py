"""Choosing the game and beginning it, and the options that a group's next lobby starts with."""

from dataclasses import replace

from dealer.dealer import Dealer
from dealer.seating import tables_beside
from games.kit.game import AnyGame, Options
from storage.chats import Chat
from storage.store import Transaction
from table import costs, lobby, several
from table.model import PersonId, Table
from table.options import CLOCK
from table.refusals import NotAgreed


def presets(chat: Chat | None, turn_seconds: int) -> Options:
    """`turn_seconds` is the operator's clock."""
    return {CLOCK.name: turn_seconds, **(chat.presets if chat else {})}


async def set_preset(
    dealer: Dealer, tx: Transaction, chat: Chat, name: str, value: bool | int
) -> None:
    """An admin's choice, which no game's options will replace."""
    await _remember(dealer, tx, replace(chat, admin_set=chat.admin_set | {name}), {name: value})


async def with_game(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None, game: AnyGame
) -> Table:
    """The lobby with that game and the options that suit it, not yet stored."""
    # Those who pass one phone round are in one room, and need no clock.
    usual = presets(await tx.chats.get(table.chat_id), 0 if table.at_home else dealer.turn_seconds)
    chosen = several.presets_beside(await tables_beside(tx, table), usual)
    return lobby.choose_game(table, by, game, chosen, dealer.now())


async def choose_game(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None, game: AnyGame
) -> Table:
    return await dealer.save(tx, table, await with_game(dealer, tx, table, by, game), by)


async def begin(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None, admin: bool, agreed: bool
) -> Table:
    """Begins the game, and saves its options for the group's next, unless it is unusually slow."""
    people = [player.person for player in table.players if player.person]
    newcomers = await tx.people.newcomers(people, table.game.id if table.game else "")
    begun = lobby.begin(table, by, newcomers, dealer.moment(), admin)
    if costs.of_beginning(table) and not agreed:
        raise NotAgreed
    begun = await dealer.save(tx, table, begun, by)
    for invitee in table.admission.invitees if lobby.free_seats(table) else ():
        if invitee.asked:  # they passed up a free seat, so they no longer wait for one
            await tx.latecomers.remove(table.chat_id, invitee.person)
    chat = await tx.chats.get(table.chat_id)
    usual_clock = presets(chat, dealer.turn_seconds)[CLOCK.name]
    if chat and (table.turn_seconds == usual_clock or not several.has_slow_clock(table)):
        chosen = {name: v for name, v in table.options.items() if name not in chat.admin_set}
        await _remember(dealer, tx, chat, chosen)
    return begun


async def _remember(dealer: Dealer, tx: Transaction, chat: Chat, chosen: Options) -> None:
    """The usual clock is not kept, so that it goes on following the operator's setting."""
    kept = {**chat.presets, **chosen}
    if kept.get(CLOCK.name) == dealer.turn_seconds:
        del kept[CLOCK.name]
    await tx.chats.save(replace(chat, presets=kept))
