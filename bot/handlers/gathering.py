"""From the call for a new game to its first deal."""

from contextlib import suppress
from dataclasses import replace

from bot.api import Answer
from bot.handlers import solo
from bot.handlers.finding import a_game, a_level, a_number
from bot.handlers.visit import Declined, Visit
from bot.handlers.welcome import switch_group_language
from bot.intake import allowances
from dealer.announcements import Urgency, group_screen
from games.protocol import AnyGame, Level
from storage.chats import Chat
from storage.messages import Want
from table import lobby, opening, seats
from table.model import Ending, Kind, PersonId, Phase, Table
from table.refusals import Refused, Why

MOST_TABLES = 25  # that one person may be at and still open another


async def new_game(visit: Visit, name: str = "") -> None:
    if visit.chat is None:
        await (solo.set_up(visit, name) if name else visit.reply("home", opening="home-new-game"))
        return
    game = a_game(visit, name) if name else None
    running = await _running_table(visit, visit.thread_id, Kind.GROUP)
    if running and game and running.game is None and running.seat_of(visit.by) is not None:
        await choose_game(visit, running, game.id)
    elif running:
        await _point_to(visit, running)
    else:
        host = visit.player() if visit.person else None
        table = opening.group_lobby(visit.chat_id, visit.thread_id, host, visit.dealer.now())
        await _open(visit, _with_game(visit, table, visit.chat, game) if game else table)


async def rematch(visit: Visit, played: Table) -> None:
    if visit.chat_id != played.chat_id:  # its button is under the result, and nowhere else
        raise Declined("unknown-button")
    second = played.rematch_id and await visit.tx.tables.hold(played.rematch_id)
    if second and second.phase is Phase.LOBBY:
        await join(visit, second)
        return
    if not opening.rematch_is_open(played, visit.dealer.now()):
        raise Declined("rematch-gone")
    if played.seat_of(visit.by) is None:
        raise Declined("rematch-not-yours")
    if await _running_table(visit, played.thread_id, played.kind):
        raise Declined("table-in-use")
    table = await _open(visit, opening.rematch(played, visit.player(played), visit.dealer.moment()))
    await visit.save(played, replace(played, rematch_id=table.id))


async def join(visit: Visit, table: Table, _: str = "") -> None:
    me, now = visit.me, visit.dealer.now()
    if table.phase is Phase.PLAYING:
        back = seats.come_back(table, me.id, from_the_group=bool(visit.chat), now=now)
        if me.reachable:
            await visit.save(table, back)
            visit.toast("welcome-back")
            return
        await visit.save(table, seats.seen_in_group(table, me.id))
        await _send_to_private_chat(visit, table)
    elif not me.reachable:
        if table.seat_of(me.id) is None or not table.live:
            await visit.save(table, lobby.knock(table, me.id, me.name))
        await _send_to_private_chat(visit, table)
    else:
        joined = lobby.join(table, visit.player(table), now)
        if visit.chat is None and not await _belongs(visit, table):
            raise Declined("not-in-the-group")
        await _tell_seated(visit, await visit.save(table, joined))


async def take_kept_seats(visit: Visit) -> bool:
    """A plain Start, without our link, from someone for whom a lobby is waiting."""
    waiting = [
        t for t in await visit.tx.tables.hold_live_of(visit.me.id) if _awaits(t, visit.me.id)
    ]
    seated = False
    for table in waiting:
        with suppress(Refused, Declined):  # it has filled up meanwhile, say
            await join(visit, table)
            seated = True
    return seated


async def decline(visit: Visit, table: Table) -> None:
    if visit.chat:
        raise Declined("unknown-button")
    if table.guest(visit.me.id):
        await visit.save(table, lobby.turn_away(table, visit.me.id))
    await visit.remove_tapped_message()


async def choose_game(visit: Visit, table: Table, name: str) -> None:
    """With no name, the lobby goes back to the choice."""
    chat = await visit.tx.chats.get(table.chat_id)
    if chat is None:
        raise Refused(Why.BEGUN)
    if name:
        await visit.save(table, _with_game(visit, table, chat, a_game(visit, name)))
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
        await _send_to_private_chat(visit, table)
        return
    await visit.save(table, begun)
    visit.toast("cards-are-dealt")
    if chat := await visit.tx.chats.get(table.chat_id):
        await visit.tx.chats.save(
            replace(chat, presets=visit.house.presets_after(chat, table.options))
        )


def _awaits(table: Table, person: PersonId) -> bool:
    seat, guest = table.seat_of(person), table.guest(person)
    if seat is not None:
        return table.phase is Phase.LOBBY and not table.players[seat].reachable
    return guest is not None and not guest.asked


def _with_game(visit: Visit, table: Table, chat: Chat, game: AnyGame) -> Table:
    return lobby.choose_game(table, visit.by, game, visit.house.presets(chat), visit.dealer.now())


async def _running_table(visit: Visit, thread_id: int, kind: Kind) -> Table | None:
    table = await visit.tx.tables.hold_live(visit.chat_id, thread_id, kind)
    if table and lobby.yields(table, visit.dealer.now()):
        await visit.save(table, table.stopped(Ending.IDLE))
        return None
    return table


async def _point_to(visit: Visit, running: Table) -> None:
    if visit.tap:
        visit.toast("table-in-use")
    elif visit.may_reply():
        await visit.tx.messages.want(group_screen(running, visit.dealer.wall(), anew=True))
        await visit.reply("running", running)


async def _open(visit: Visit, table: Table) -> Table:
    others = await visit.tx.tables.hold_live_of(visit.me.id) if visit.person else []
    if sum(p.stays and p.person == visit.by for t in others for p in t.players) >= MOST_TABLES:
        raise Declined("too-many-tables", most=MOST_TABLES)
    if table.kind is Kind.GROUP and not visit.spend(allowances.OPENINGS, table.chat_id):
        raise Declined("slow-down")
    return await visit.dealer.open(visit.tx, table, visit.by)


async def _belongs(visit: Visit, table: Table) -> bool:
    """A word in the group is proof enough, unless Telegram knows that they are gone since."""
    member = visit.is_member(table.chat_id)
    if member is not None:
        return member
    subscribed = table.chat_id in await visit.tx.subscriptions.groups_of(visit.me.id)
    return subscribed or visit.by in table.people


async def _send_to_private_chat(visit: Visit, table: Table) -> None:
    if visit.tap:
        visit.answer = Answer(url=visit.house.link(f"join_{table.id}"))
    else:
        await visit.reply("open-the-chat", table, topic=str(visit.by), name=visit.me.name)


async def _tell_seated(visit: Visit, table: Table) -> None:
    visit.toast("you-are-seated")
    if visit.chat is None:
        await visit.reply("seated", table, in_place=True)
    elif table.game and await visit.tx.people.newcomers([visit.me.id], table.game.id):
        due_at = visit.dealer.wall() + Urgency.GROUP
        offer = Want(visit.me.id, 0, f"seated:{table.id}", "seated", due_at, table.id)
        await visit.tx.messages.want(offer)
