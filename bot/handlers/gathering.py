"""What those in a lobby decide: the game, its options, the computers, and when to begin."""

from dataclasses import replace

from bot.handlers.finding import a_game, a_level, a_number
from bot.handlers.joining import ask_to_press_start
from bot.handlers.visit import Visit
from bot.handlers.welcome import switch_group_language
from games.protocol import AnyGame, Level
from storage.chats import Chat
from table import lobby
from table.model import Table
from table.refusals import Refused, Why


async def choose_game(visit: Visit, table: Table, name: str) -> None:
    """With no name, the lobby goes back to the choice."""
    chat = await visit.tx.chats.get(table.chat_id)
    if chat is None:
        raise Refused(Why.BEGUN)
    if name:
        await visit.save(table, with_game(visit, table, chat, a_game(visit, name)))
        visit.toast(f"{a_game(visit, name).id}-pitch")  # the lobby's edit may be seconds away
    else:
        await visit.save(table, lobby.reopen_choice(table, visit.by, visit.dealer.now()))
        visit.toast("choose-in-the-group")


async def add_computer(visit: Visit, table: Table, typed: str) -> None:
    level = a_level(visit, typed) if typed else Level.NORMAL
    await visit.save(table, lobby.add_computer(table, visit.by, level, visit.dealer.now()))
    visit.toast("computer-added")


async def remove_computer(visit: Visit, table: Table) -> None:
    await visit.save(table, lobby.remove_computer(table, visit.by, visit.dealer.now()))
    visit.toast("done")


async def claim_youngest(visit: Visit, table: Table) -> None:
    await visit.save(table, lobby.claim_youngest(table, visit.me.id, visit.dealer.now()))
    visit.toast("you-go-first")


async def set_option(visit: Visit, table: Table, name: str, value: str) -> None:
    now = visit.dealer.now()
    await visit.save(table, lobby.set_option(table, visit.me.id, name, a_number(value), now))
    visit.toast("done")


async def set_language(visit: Visit, table: Table, language: str) -> None:
    lobby.seat_in(table, visit.by)
    await switch_group_language(visit, language)
    visit.toast("done")


async def begin(visit: Visit, table: Table, _: str = "") -> None:
    people = [player.person for player in table.players if player.person]
    newcomers = await visit.tx.people.newcomers(people, table.game.id if table.game else "")
    try:
        begun = lobby.begin(table, visit.by, newcomers, visit.dealer.moment())
    except Refused as refusal:
        if refusal.why is not Why.UNREACHABLE:
            raise
        await ask_to_press_start(visit, table)
        return
    await visit.save(table, begun)
    visit.toast("cards-are-dealt")
    if chat := await visit.tx.chats.get(table.chat_id):
        await visit.tx.chats.save(
            replace(chat, presets=visit.house.presets_after(chat, table.options))
        )


def with_game(visit: Visit, table: Table, chat: Chat, game: AnyGame) -> Table:
    return lobby.choose_game(table, visit.by, game, visit.house.presets(chat), visit.dealer.now())
