"""The buttons of a turn. They change nothing in the group unless it is taken: none is rationed."""

from dataclasses import replace

from bot.api import Answer
from bot.routing.actions import table_action
from bot.routing.context import Context
from bot.screens.advice import hint_line, new_situation, offers_confirmation
from bot.screens.text import plain
from bot.table_messages import Urgency, hand_screen
from dealer.hints import find_hint
from table import play
from table.model import Table
from table.refusals import TableRefusal, Why

UNCOVER = "^"  # in place of a menu's name


@table_action(verb="m", rationed=False)
async def move(context: Context, table: Table, turn: int, code: str) -> None:
    seat = play.seat_to_move(table, context.by, turn)
    explained = None
    if table.players[seat].explained is not None:  # a first game
        scene = context.scene(table)
        explained = new_situation(scene)
        if offers_confirmation(scene):
            await context.tx.people.save(replace(context.me, confirm_moves=False))
            # Their hand at another table may be making the same offer.
            await context.tx.messages.redraw(context.me.id, context.dealer.wall() + Urgency.WAITING)
    await context.dealer.move(context.tx, table.id, context.me.id, turn, code, explained)


@table_action(verb="c", rationed=False)
async def narrow(
    context: Context, table: Table, turn: int, choice: str, lifted: str | None = None
) -> None:
    """Open a menu; or with `lifted`, ask about that move from it."""
    if choice == UNCOVER:
        await _uncover(context, table, turn)
        return
    play.seat_to_move(table, context.by, turn)
    scene = context.scene(table)
    if scene.game.menu(scene.view, choice, scene.words) is None:
        raise TableRefusal(Why.ILLEGAL)
    await context.dealer.open_choice(context.tx, table.id, context.me.id, turn, choice, lifted)


@table_action(verb="hint", rationed=False)
async def hint(context: Context, table: Table, turn: int) -> None:
    play.check_hint(table, context.me.id, turn)
    if table.turn.hint is None:
        game, view = table.rules, context.scene(table).view
        thinkers, rng = context.services.thinkers, context.dealer.rng
        advice = context.look_up("hint", lambda: find_hint(thinkers, game, view, rng))
        table = await context.dealer.give_hint(context.tx, table.id, context.me.id, turn, advice)
    scene = context.scene(table)
    if scene.my_turn:
        context.answer = Answer(plain(hint_line(scene)))


@table_action(verb="peek", rationed=False)
async def peek(context: Context, table: Table) -> None:
    play.seat_kept(table, context.by)
    scene = context.scene(table)
    covered = scene.seat is None
    text = scene.words("peek-covered") if covered else scene.game.peek(scene.view, scene.words)
    context.answer = Answer(text, alert=True)


async def _uncover(context: Context, table: Table, turn: int) -> None:
    if await context.dealer.uncover(context.tx, table.id, context.me.id, turn) == table:
        # Uncovered already, but a hand that had to be sent afresh always arrives covered.
        await context.tx.messages.request(hand_screen(table, context.me.id, context.dealer.wall()))
