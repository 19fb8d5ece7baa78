"""The buttons of a turn."""

from bot.api import Answer
from bot.handlers.finding import a_number
from bot.handlers.visit import Visit
from bot.screens.hand import hint_line, new_situation
from bot.screens.screen import plain
from games.protocol import Level
from table import play
from table.model import Table
from table.refusals import Refused, Why


async def move(visit: Visit, table: Table, turn: str, code: str) -> None:
    seat = play.seat_to_move(table, visit.by, a_number(turn))
    moving, explained = table, table.players[seat].explained
    if explained is not None and (situation := new_situation(visit.scene(table))):
        moving = table.with_player(seat, explained=(*explained, situation))
    moved = play.make_move(moving, visit.me.id, a_number(turn), code, visit.dealer.moment())
    await visit.save(table, moved)


async def narrow(visit: Visit, table: Table, turn: str, choice: str) -> None:
    narrowed = play.open_choice(table, visit.me.id, a_number(turn), choice)
    scene = visit.scene(table)
    if scene.game.menu(scene.sight.view, choice, scene.words) is None:
        raise Refused(Why.ILLEGAL)
    await visit.save(table, narrowed)


async def hint(visit: Visit, table: Table, turn: str) -> None:
    seat = play.check_hint(table, visit.me.id, a_number(turn))
    if table.turn.hint is None:
        game, view = table.rules, visit.scene(table).sight.view
        best = visit.look_up("hint", lambda: visit.desk.thinkers.choose(game, view, Level.HARD))
        table = await visit.save(table, play.give_hint(table, seat, best))
    scene = visit.scene(table)
    if scene.sight.my_turn:
        visit.answer = Answer(plain(hint_line(scene)))


async def peek(visit: Visit, table: Table) -> None:
    play.seat_kept(table, visit.by)
    scene = visit.scene(table)
    visit.answer = Answer(scene.game.peek(scene.sight.view, scene.words), alert=True)
