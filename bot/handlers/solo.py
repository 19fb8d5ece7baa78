"""Games against computers, and lessons, in the private chat."""

from dataclasses import replace

from bot.handlers.finding import a_game, a_level, a_number
from bot.handlers.visit import Declined, Visit
from dealer.announcements import hand_screen
from games.protocol import AnyGame
from table import opening
from table.model import Ending, Kind

DOUBLE_TAP = 5.0


async def set_up(visit: Visit, name: str, opponents: str = "") -> None:
    game = _in_private(visit, name)
    count = _opponents(game, opponents) if opponents else game.players[0] - 1
    await visit.reply("solo", in_place=bool(opponents), game=game.id, opponents=count)


async def play(visit: Visit, name: str, level: str, opponents: str) -> None:
    game, me = _in_private(visit, name), visit.me
    if running := await visit.tx.tables.hold_live(me.id, 0, Kind.SOLO):
        if running.opened_at > visit.dealer.now() - DOUBLE_TAP:
            raise Declined("table-in-use")
        if visit.may_reply():
            await visit.tx.messages.want(hand_screen(running, me.id, visit.dealer.wall(), True))
            await visit.reply("running", running)
        return
    await _close_lesson(visit)
    newcomer = await visit.tx.people.newcomers([me.id], game.id)
    player = replace(visit.player(), explained=() if newcomer else None)
    table = opening.solo_game(
        game, player, a_level(visit, level), _opponents(game, opponents), visit.dealer.moment()
    )
    await visit.dealer.open(visit.tx, table, me.id)


async def lesson(visit: Visit, name: str) -> None:
    game = _in_private(visit, name)
    if not visit.may_reply():
        return
    await _close_lesson(visit)
    plan, moment = visit.house.screens[game.id].lesson, visit.dealer.moment()
    table = opening.lesson(
        game, visit.player(), plan.players, plan.first, plan.options, plan.log, moment
    )
    await visit.dealer.open(visit.tx, table, visit.by)


async def _close_lesson(visit: Visit) -> None:
    if unfinished := await visit.tx.tables.hold_live(visit.me.id, 0, Kind.LESSON):
        await visit.save(unfinished, unfinished.stopped(Ending.ENDED))


def _in_private(visit: Visit, name: str) -> AnyGame:
    if visit.chat:
        raise Declined("unknown-button")
    return a_game(visit, name)


def _opponents(game: AnyGame, text: str) -> int:
    if a_number(text) + 1 not in game.players:
        raise Declined("unknown-button")
    return a_number(text)
