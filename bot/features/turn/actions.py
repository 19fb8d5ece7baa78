from dataclasses import replace

from bot.features.group_hand import actions as group_hand
from bot.features.joining.actions import Seated, ask_to_press_start
from bot.features.lobby.announcements import request_private_lobby
from bot.features.turn.announcements import request_hand
from bot.framework.api import Answer
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.tables import my_tables, table_for_command
from bot.wording.advice import hint_line, new_situation, offers_confirmation
from dealer import hints, turns
from games.kit.chat.text import plain
from table import play, several
from table.model import Kind, Phase, Table
from table.refusals import NotAgreed, TableRefusal, Why

UNCOVER = "^"  # in place of a menu's name


class ConfirmHint(MessageKind, kind="confirm-hint"):
    turn: int


@table_action(verb="m", rationed=False)
async def move(context: Context, table: Table, turn: int, code: str) -> None:
    seat = play.seat_to_move(table, context.by, turn)
    await group_hand.note_where_played(context, table)
    tip = ""
    if table.players[seat].explained is not None:  # a first game
        scene = context.scene(table)
        tip = new_situation(scene)
        if offers_confirmation(scene):
            await context.tx.people.save(replace(context.me, confirm_moves=False))
    await turns.move(context.dealer, context.tx, table, context.me.id, turn, code, tip)


@table_action(verb="c", rationed=False)
async def narrow(
    context: Context, table: Table, turn: int, choice: str, lifted: str | None = None
) -> None:
    """Opens one of the turn's menus, or with `lifted`, asks to confirm that move from it."""
    await group_hand.note_where_played(context, table)
    if choice == UNCOVER:
        await _uncover(context, table, turn)
        return
    play.seat_to_move(table, context.by, turn)
    scene = context.scene(table)
    if scene.game.menu(scene.view, choice, scene.words) is None:
        raise TableRefusal(Why.ILLEGAL)
    if await context.change(table, play.open_choice, context.me.id, turn, choice, lifted) == table:
        await group_hand.show_again(context, table)


@table_action(verb="hint", rationed=False)
async def hint(context: Context, table: Table, turn: int, agreed: bool = False) -> None:
    try:
        needs_search = hints.needs_search(table, context.me.id, turn, agreed)
    except NotAgreed:
        await context.ask_first(ConfirmHint(table.turn.id), table)
        return
    if agreed:
        await context.remove_tapped_message()
    if needs_search:
        thinkers, dealer = context.services.thinkers, context.dealer
        advice = context.look_up("hint", lambda: hints.find_hint(thinkers, table, dealer.rng))
        table = await hints.give_hint(dealer, context.tx, table, context.me.id, turn, advice)
    scene = context.scene(table)
    if scene.my_turn:
        context.answer = Answer(plain(hint_line(scene)))


@action(command="hand", private_menu=20)
async def hand_command(context: Context) -> None:
    if context.chat is None:
        tables = await my_tables(context)
        for table in [t for t in tables if t.phase is Phase.PLAYING] or tables:
            await (show_private_table if table.kind is Kind.INVITED else show_hand)(context, table)
    elif here := await table_for_command(context, show_hand):
        await show_hand(context, here)
        if not context.me.reachable:
            await ask_to_press_start(context, here)
        else:
            await context.say("hand-is-sent")


@table_action(verb="hand", link=True, rationed=False, phase=Phase.PLAYING)
async def show_hand(context: Context, table: Table) -> None:
    if context.chat and table.phase is Phase.PLAYING and table.seat_of(context.by) is None:
        raise HandlerRefusal("watch-instead")
    if context.chat and context.tap:
        await group_hand.show_in_the_group(context, table, show_hand.payload(table))
        return
    play.seat_in_game(table, context.by)
    me, now = context.me, context.dealer.wall()
    if me.reachable and context.may_reply(me.id):
        await context.change(table, play.cover, me.id)
        hand = request_hand(table, me.id, now, anew=True, asked_for=True)
        await context.tx.messages.request(hand)


async def back_to_the_table(context: Context) -> bool:
    """Shows the sender's most pressing table in their private chat. False if they sit at none."""
    me = context.me.id
    mine = several.preferred(
        [table for table in await context.tx.tables.lock_live_of(me) if several.sits_at(table, me)],
        lambda table: table.to_move in table.seats_held_by(me),
        lambda table: table.phase is Phase.PLAYING,
    )
    if mine:
        await show_private_table(context, max(mine, key=lambda table: table.times.touched_at))
    return bool(mine)


async def show_private_table(context: Context, table: Table) -> None:
    """At the bottom of the sender's private chat: their hand, or the lobby that they sit in."""
    if table.phase is Phase.PLAYING:
        await show_hand(context, table)
    elif table.kind is Kind.GROUP:
        await context.reply(Seated(), table)
    elif context.may_reply():
        shown = request_private_lobby(table, context.me.id, context.dealer.wall(), anew=True)
        await context.tx.messages.request(shown)


async def _uncover(context: Context, table: Table, turn: int) -> None:
    if await context.change(table, play.uncover, context.me.id, turn) == table:
        await group_hand.show_again(context, table)
        # Uncovered already, but a hand that had to be sent afresh always arrives covered.
        await context.tx.messages.request(request_hand(table, context.me.id, context.dealer.wall()))
