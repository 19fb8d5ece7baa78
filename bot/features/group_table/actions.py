from bot.features.group_table.announcements import request_table
from bot.features.turn.actions import show_hand, show_private_table
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.replies import acknowledge
from bot.framework.routing.tables import answers_which_table
from table import play
from table.model import Kind, Phase, Table
from table.refusals import TableRefusal, Why


@table_action(command="table", verb="table", group_menu=20)
async def show_table(context: Context, table: Table) -> None:
    if not table.live:
        raise TableRefusal(Why.OVER)
    typed = not context.tap or await answers_which_table(context)
    if context.chat is None and typed and table.phase is Phase.PLAYING:
        await show_hand(context, table)  # the hand shows the whole table, and they asked in private
        return
    if table.kind is Kind.INVITED:
        await show_private_table(context, table)
        return
    if table.kind is not Kind.GROUP:
        raise HandlerRefusal("unknown-button")
    if context.chat is None and table.phase is Phase.PLAYING:
        play.seat_kept(table, context.by)  # someone put out of the group must not post there
    if context.chat is None and table.cut_off:
        raise HandlerRefusal("status-cut-off")
    if context.may_reply(table.chat_id):
        await context.tx.messages.request(request_table(table, context.dealer.wall(), anew=True))
        await acknowledge(context, "table-is-sent")
