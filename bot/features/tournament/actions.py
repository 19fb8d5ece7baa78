from bot.features.guests.actions import names_in
from bot.features.seats import actions as seats
from bot.features.tournament.announcements import request_board, request_own_place
from bot.features.turn.actions import show_hand
from bot.framework import rate_limits
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button
from bot.framework.table_references import read_reference
from dealer import tournaments
from games.kit.game import AnyGame, Level
from table.model import Ending, Kind, PersonId, Phase, Player, Presence, Table
from table.refusals import TableRefusal, Why
from table.tournaments import entering, rounds
from table.tournaments.model import USUAL_ROUNDS, Stage, Tournament


class AllStandings(MessageKind, kind="tournament-standings"):
    tournament: int


class ConfirmEndingTournament(MessageKind, kind="tournament-confirm-ending"):
    tournament: int


class ConfirmRemovingEntrant(MessageKind, kind="tournament-confirm-removing"):
    tournament: int
    person: PersonId
    guest: int  # if so, `person` is 0


def reference(tournament: Tournament) -> str:
    """How a button names it. A bare number would mean a table."""
    return f"t{tournament.id}-{tournament.stamp}"


@action(command="tournament", verb="tournament", group_menu=15)
async def open_tournament(context: Context, typed: str = "") -> None:
    if context.chat is None:
        raise HandlerRefusal("tournament-in-groups")
    game, how_many = _game_and_rounds(context, typed)
    running = await context.tx.tournaments.live_at(context.chat_id, context.thread_id)
    if running and rounds.gives_way(running, context.now):
        await tournaments.end(context.dealer, context.tx, running)
        running = None
    if running:
        await show_board(context, running)
        await context.say(f"refused-{Why.TOURNAMENT_IS_ON}")
    else:
        await _open(context, game, how_many, [context.me.player])


@table_action(verb="overflow")
async def from_a_full_table(context: Context, table: Table) -> None:
    """Opens a tournament from a table. A lobby's host brings everyone in the lobby along."""
    if context.chat is None or table.kind is not Kind.GROUP or table.game is None:
        raise HandlerRefusal("unknown-button")
    if running := await context.tx.tournaments.live_at(table.chat_id, table.thread_id):
        await join(context, reference(running))
        return
    company = [context.me.player]
    if table.phase is Phase.LOBBY and table.host == context.by:
        company += [player for player in table.players if player.person != context.by]
        await context.change(table, Table.stopped, Ending.ENDED, context.by)
    await _open(context, table.game, USUAL_ROUNDS, company)


@action(verb="t-again")
async def again(context: Context, which: str) -> None:
    """The first person to tap this opens a new tournament, and those who follow join it."""
    played = await _load(context, which)
    if context.chat is None:
        raise HandlerRefusal("unknown-button")
    guests = [p for at in played.household(context.by) if (p := played.entrants[at]).guest]
    running = await context.tx.tournaments.live_at(context.chat_id, context.thread_id)
    if running is None:
        computers = [p for at in played.listed if (p := played.entrants[at]).level]
        company = [context.me.player, *guests, *computers]
        await _open(context, played.game, played.rounds, company, played.turn_seconds)
        return
    await join(context, reference(running))
    if running.entrant_of(context.by) is None:
        running = await _load(context, reference(running))
        await _save(context, running, entering.join_with(running, guests))


@action(verb="t-join", link=True)
async def join(context: Context, which: str) -> None:
    tournament, me = await _load(context, which), context.me
    entering.join(tournament, context.me.player)  # refuse before Telegram is asked who belongs
    entrant = tournament.entrant_of(me.id)
    known = entrant is not None and tournament.entrants[entrant].presence is not Presence.OUTSIDE
    if context.chat is None and not (known or context.is_member(tournament.chat_id)):
        raise HandlerRefusal("tournament-members-only")
    joined = await tournaments.join(context.dealer, context.tx, tournament, context.me.player)
    if not me.reachable:
        await context.send_to_private(join.payload(which))
    elif context.chat is None and not context.tap:
        await _show_own_place(context, joined)
    elif joined.stage is Stage.SIGN_UP or joined.table_of(me.id):
        context.toast("tournament-you-are-in")
    else:
        context.toast("tournament-next-round")
        if context.chat and joined != tournament:
            await _show_own_place(context, joined)


@action(verb="t-leave")
async def leave(context: Context, which: str) -> None:
    tournament = await _load(context, which)
    table = await own_table(context, tournament)
    if table and any(p.person == context.by and p.stays for p in table.players):
        await seats.leave(context, table)
        return
    await _save(context, tournament, entering.leave(tournament, context.by))
    await context.acknowledge("tournament-you-are-out")


@action(verb="t-guest")
async def add_guest(context: Context, which: str, name: str = "") -> None:
    await join(context, which)  # a guest comes with their person
    added = tournament = await _load(context, which)
    names = names_in(name)
    for each in names or [""]:
        added = entering.add_guest(added, context.me.id, each, name_later=bool(context.tap))
    context.spend_or_refuse(rate_limits.GUESTS, tournament.chat_id)
    await _save(context, tournament, added)
    if context.me.reachable:
        named = "tournament-guests-added" if names[1:] else "tournament-guest-added"
        await context.acknowledge(named if names else "guest-unnamed")


@action(verb="t-unguest")
async def remove_guest(context: Context, which: str) -> None:
    tournament = await _load(context, which)
    await _save(context, tournament, entering.remove_guest(tournament, context.by))
    context.toast("done")


@action(verb="t-bot")
async def add_computer(context: Context, which: str, level: Level = Level.NORMAL) -> None:
    tournament = await _load(context, which)
    await _save(context, tournament, entering.add_computer(tournament, context.by, level))
    await context.acknowledge("computer-added")


@action(verb="t-unbot")
async def remove_computer(context: Context, which: str) -> None:
    tournament = await _load(context, which)
    await _save(context, tournament, entering.remove_computer(tournament, context.by))
    context.toast("done")


@action(verb="t-options")
async def show_options(context: Context, which: str, shown: bool) -> None:
    tournament = await _load(context, which)
    await _save(context, tournament, entering.show_options(tournament, context.by, shown))
    context.toast("options-shown" if shown else "done")  # the board's edit may be seconds away


@action(verb="t-game")
async def set_game(context: Context, which: str, game: AnyGame) -> None:
    tournament = await load_in_charge(context, which)
    presets = await tournaments.presets_of(context.tx, tournament.chat_id)
    await _save(context, tournament, entering.set_game(tournament, game, presets))
    context.toast(f"{game.id}-pitch")


@action(verb="t-rounds")
async def set_rounds(context: Context, which: str, how_many: int) -> None:
    tournament = await load_in_charge(context, which)
    await _save(context, tournament, entering.set_rounds(tournament, how_many))
    context.toast("tournament-rounds", count=how_many)


@action(verb="t-clock")
async def set_clock(context: Context, which: str, seconds: int) -> None:
    tournament = await load_in_charge(context, which)
    await _save(context, tournament, entering.set_clock(tournament, seconds))
    context.toast("done")


@action(verb="t-begin")
async def begin(context: Context, which: str, round_number: int | None = None) -> None:
    """A button names its round, so that an old one cannot cut a later break short."""
    tournament = await _load(context, which)
    if tournament.live and round_number not in (None, len(tournament.dealt) + 1):
        raise TableRefusal(Why.ROUND_UNDER_WAY)
    if tournament.household(context.by) and not context.me.reachable:
        await context.send_to_private(join.payload(which))
        return
    admin = context.by != tournament.organiser and context.is_known_admin(tournament.chat_id)
    rounds.check_may_begin(tournament, context.by, admin, context.now)
    await tournaments.deal(context.dealer, context.tx, tournament)
    if context.chat:
        context.toast("tournament-dealt")


@action(verb="t-pause")
async def pause(context: Context, which: str, paused: bool) -> None:
    tournament = await load_in_charge(context, which)
    await tournaments.set_paused(context.dealer, context.tx, tournament, paused)
    await context.acknowledge("tournament-paused" if paused else "clock-runs")


@action(verb="t-end")
async def end(context: Context, which: str, agreed: bool = False) -> None:
    tournament = await load_in_charge(context, which)
    alone = tournament.stage is Stage.SIGN_UP and tournament.people == {context.by}
    if not (agreed or alone):
        await context.reply(ConfirmEndingTournament(tournament.id), key=str(context.by))
        return
    await tournaments.end(context.dealer, context.tx, tournament)
    if agreed:
        await context.remove_tapped_message()


@action(verb="t-kick")
async def remove(context: Context, which: str, person: PersonId, guest: int) -> None:
    tournament = await load_in_charge(context, which)
    if (entrant := tournament.listed_as(person, guest)) is None:
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    await tournaments.remove(context.dealer, context.tx, tournament, entrant, context.by)
    await context.remove_tapped_message()
    context.toast("done")


@action(verb="t-hand", rationed=False)
async def my_hand(context: Context, which: str) -> None:
    """The group's few messages a minute cannot carry the hands of several tables."""
    tournament = entering.live(await _load(context, which))
    if (table := await own_table(context, tournament)) is None:
        waits = context.by in tournament.people_ready
        raise HandlerRefusal("tournament-no-hand-yet" if waits else "tournament-no-hand")
    if context.chat and context.tap:
        await context.send_to_private(show_hand.payload(table))
        return
    await show_hand(context, table)
    if context.chat:
        await context.say("hand-is-sent")


@action(verb="t-all", link=True)
async def all_standings(context: Context, which: str) -> None:
    tournament = await _load(context, which)
    if context.chat:
        await context.send_to_private(all_standings.payload(which))
    elif tournament.household(context.by) or context.is_member(tournament.chat_id):
        await context.reply(AllStandings(tournament.id), key=which)
    else:
        raise HandlerRefusal("tournament-members-only")


def offer_button(scene: Scene) -> list[Button]:
    label = scene.words("button-tournament")
    return [from_a_full_table.button(label, scene.table)] if scene.table.game else []


async def show_board(context: Context, tournament: Tournament) -> None:
    if context.may_reply(tournament.chat_id):
        board = request_board(tournament.id, tournament, context.dealer.wall(), anew=True)
        await context.tx.messages.request(board)


async def own_table(context: Context, tournament: Tournament) -> Table | None:
    table_id = tournament.table_of(context.by)
    table = await context.dealer.load(context.tx, table_id) if table_id else None
    return table if table and table.live else None


async def load_in_charge(context: Context, which: str) -> Tournament:
    """Telegram is asked who the admins are only if the sender is not the organiser."""
    tournament = entering.live(await _load(context, which))
    organises = context.by is not None and context.by == tournament.organiser
    admin = not organises and context.is_admin(tournament.chat_id)
    if admin is None:
        raise HandlerRefusal("admins-unknown")
    entering.check_in_charge(tournament, context.by, admin)
    return tournament


async def _load(context: Context, which: str) -> Tournament:
    if (named := read_reference(which.removeprefix("t"))) is None:
        raise HandlerRefusal("unknown-button")
    tournament = await tournaments.load(context.dealer, context.tx, named.id)
    if tournament.stamp != named.stamp:
        raise TableRefusal(Why.TOURNAMENT_OVER)
    if context.chat and context.chat_id != tournament.chat_id:
        raise HandlerRefusal("unknown-button")
    return tournament


async def _save(context: Context, before: Tournament, tournament: Tournament) -> None:
    await tournaments.save(context.dealer, context.tx, before, tournament)


async def _open(
    context: Context, game: AnyGame, how_many: int, company: list[Player], clock: int | None = None
) -> None:
    place = context.chat_id, context.thread_id
    dealer, tx = context.dealer, context.tx
    opened = await tournaments.open_sign_up(dealer, tx, place, game, how_many, company, clock)
    context.spend_or_refuse(rate_limits.OPENINGS, context.chat_id)
    context.toast("tournament-you-are-in")
    if context.tap and not context.me.reachable:
        await context.send_to_private(join.payload(reference(opened)))


async def _show_own_place(context: Context, tournament: Tournament) -> None:
    if table := await own_table(context, tournament):
        await show_hand(context, table)
    elif context.may_reply(context.me.id):
        due_at = context.dealer.wall() + Urgency.REPLY
        await context.tx.messages.request(request_own_place(tournament, context.me.id, due_at))


def _game_and_rounds(context: Context, typed: str) -> tuple[AnyGame, int]:
    """A game's name may itself be a number, so all of it is tried as a name first."""
    bot_info = context.bot_info
    if game := bot_info.game_named(typed):
        return game, USUAL_ROUNDS
    name, _, last = typed.strip().rpartition(" ")
    if not (last.isascii() and last.isdecimal() and len(last) < 10):
        name, last = typed.strip(), str(USUAL_ROUNDS)
    game = bot_info.game_named(name) if name else next(iter(bot_info.games.values()))
    if game is None:
        raise HandlerRefusal("tournament-usage")
    return game, int(last)
