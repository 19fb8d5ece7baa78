"""The commands of a table, where they are meant for a tournament."""

from bot.features.tournament import actions
from bot.framework.events import Command
from bot.framework.routing.actions import takes_over
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.names import names_of, tidy
from dealer import tournaments
from games.kit.game import Level
from table import several
from table.model import Phase
from table.tournaments import entering
from table.tournaments.model import Tournament

ENTERING = ("join", "addguest")
GATHERING = (*ENTERING, "addbot", "begin")
IN_PRIVATE_TOO = (*GATHERING, "leave", "pause", "resume", "endgame", "kick")


@takes_over(*IN_PRIVATE_TOO, "table", "hand")
async def for_a_tournament(context: Context, command: Command) -> bool:
    tournament = await (_meant_here if context.chat else _meant_in_private)(context, command)
    if tournament is None:
        return False
    which = actions.reference(tournament)
    match command.name:
        case "join":
            await actions.join(context, which)
        case "addguest":
            await actions.add_guest(context, which, command.argument)
        case "leave":
            await actions.leave(context, which)
        case "addbot":
            await actions.add_computer(context, which, _level(context, command.argument))
        case "begin":
            await actions.begin(context, which)
        case "pause" | "resume":
            await actions.pause(context, which, command.name == "pause")
        case "endgame":
            await actions.end(context, which)
        case "kick":
            await _remove(context, which, command)
        case "table":
            await actions.show_board(context, tournament)
        case "hand":
            await actions.my_hand(context, which)
    return True


@takes_over("start")
async def note_a_plain_start(context: Context, _: Command) -> bool:
    """A plain /start lets the sender's tournaments write to them, as following the link does."""
    if context.chat is None:
        dealer, tx, me = context.dealer, context.tx, context.me.id
        for each in await tournaments.live_of(dealer, tx, me):
            await tournaments.save(dealer, tx, each, entering.set_reachable(each, me, True))
    return False


async def _meant_here(context: Context, command: Command) -> Tournament | None:
    """The tournament, if the command means it and not an ordinary table in the same chat.

    A command means whichever the sender is in, or else the one that opened last.
    """
    place = context.chat_id, context.thread_id
    if (tournament := await context.tx.tournaments.live_at(*place)) is None:
        return None
    here = await context.tx.tables.live_at(*place)
    rivals = [table for table in here if several.sits_at(table, context.by)]
    entered = bool(tournament.household(context.by))
    if rivals and not entered and command.name != "join":
        return None
    playing_there = any(table.phase is Phase.PLAYING for table in rivals)
    if playing_there and not tournament.table_of(context.by) and command.name not in GATHERING:
        return None
    if not entered:
        rivals = several.open_to(here, context.by) if command.name in ENTERING else here
    newer_rival = any(table.times.opened_at > tournament.opened_at for table in rivals)
    return None if newer_rival else tournament


async def _meant_in_private(context: Context, command: Command) -> Tournament | None:
    """Unless they are playing in it, any other table of theirs comes first."""
    if command.name not in IN_PRIVATE_TOO:
        return None
    me = context.me.id
    entered = [each for each in await context.tx.tournaments.live_of(me) if each.household(me)]
    if not entered:
        return None
    tables = await context.tx.tables.live_of(me)
    others = [t for t in tables if not t.tournament and several.sits_at(t, me)]
    return entered[-1] if entered[-1].table_of(me) or not others else None


def _level(context: Context, typed: str) -> Level:
    level = context.bot_info.level_named(typed) if typed else Level.NORMAL
    if level is None:
        raise HandlerRefusal("unknown-level")
    return level


async def _remove(context: Context, which: str, command: Command) -> None:
    tournament = await actions.load_in_charge(context, which)
    names, wanted = names_of(tournament.entrants, context.words), tidy(command.argument).casefold()
    named = [
        entrant
        for entrant in tournament.listed
        if (player := tournament.entrants[entrant]).holder
        if names[entrant].casefold() == wanted
        or (not wanted and command.replied_to and player.person == command.replied_to)
    ]
    if not named:
        raise HandlerRefusal("tournament-whom-to-remove")
    player = tournament.entrants[named[0]]
    if player.person == context.by:
        await actions.leave(context, which)
    else:
        question = actions.ConfirmRemovingEntrant(tournament.id, player.person or 0, player.guest)
        await context.reply(question, key=str(context.by))
