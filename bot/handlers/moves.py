"""The buttons of a turn."""

from bot.api import Answer
from bot.routing.context import Context
from bot.routing.tables import a_number
from bot.screens.hand import hint_line, new_situation
from bot.screens.screen import plain
from games.protocol import Level
from table import play
from table.model import Table
from table.refusals import TableRefusal, Why


async def move(context: Context, table: Table, turn: str, code: str) -> None:
    seat = play.seat_to_move(table, context.by, a_number(turn))
    moving, explained = table, table.players[seat].explained
    if explained is not None and (situation := new_situation(context.scene(table))):
        moving = table.with_player(seat, explained=(*explained, situation))
    moved = play.make_move(moving, context.me.id, a_number(turn), code, context.dealer.moment())
    await context.save(table, moved)


async def narrow(context: Context, table: Table, turn: str, choice: str) -> None:
    narrowed = play.open_choice(table, context.me.id, a_number(turn), choice)
    scene = context.scene(table)
    if scene.game.menu(scene.table_view.view, choice, scene.words) is None:
        raise TableRefusal(Why.ILLEGAL)
    await context.save(table, narrowed)


async def hint(context: Context, table: Table, turn: str) -> None:
    seat = play.check_hint(table, context.me.id, a_number(turn))
    if table.turn.hint is None:
        game, view = table.rules, context.scene(table).table_view.view
        best = context.look_up(
            "hint", lambda: context.services.thinkers.choose(game, view, Level.HARD)
        )
        table = await context.save(table, play.give_hint(table, seat, best))
    scene = context.scene(table)
    if scene.table_view.my_turn:
        context.answer = Answer(plain(hint_line(scene)))


async def peek(context: Context, table: Table) -> None:
    play.seat_kept(table, context.by)
    scene = context.scene(table)
    context.answer = Answer(scene.game.peek(scene.table_view.view, scene.words), alert=True)
