"""Someone who comes when the game has begun asks to be in the next."""

from bot.api import Answer
from bot.handlers.joining import belongs, join
from bot.routing.actions import Access, table_action
from bot.routing.context import Context, HandlerRefusal
from table import several
from table.model import Kind, Table
from table.refusals import TableRefusal, Why


@table_action(verb="next", link=True, access=Access.STRANGERS)
async def count_me_in(context: Context, table: Table) -> None:
    tx, me, now = context.tx, context.me, context.dealer.now()
    if table.kind is not Kind.GROUP:
        raise HandlerRefusal("unknown-button")
    here = await tx.tables.lock_live_at(table.chat_id, table.thread_id)
    if several.sits_at(table, me.id) and table.live:
        raise TableRefusal(Why.ALREADY_SEATED)
    if several.table_of(here, me.id, now):
        raise TableRefusal(Why.SEATED_ELSEWHERE)
    if gathering := [t for t in several.open_to(here, me.id) if not several.is_slow(t, now)]:
        await join(context, gathering[0])  # the next game is there already
        return
    known = context.chat or await tx.latecomers.has(table.chat_id, me.id)
    if not (known or await belongs(context, table)):
        raise HandlerRefusal("not-in-the-group")
    await tx.latecomers.add(table.chat_id, table.thread_id, me.id)
    if me.reachable:
        await context.say("counted-in")
    else:
        context.answer = Answer(url=context.bot_info.link(count_me_in.payload(table)))
