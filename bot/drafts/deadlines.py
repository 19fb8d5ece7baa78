"""When a lobby closes, or the reader's turn runs out, on the wall clock."""

from dataclasses import replace

from bot.drafts.draft import RenderContext
from bot.screens.scene import Scene
from table import clock
from table.model import Phase


async def with_deadline(context: RenderContext, scene: Scene) -> Scene:
    table, turn = scene.table, scene.table.turn
    if table.phase is Phase.LOBBY:
        _, downtime = await context.tx.uptime.read()
        return replace(scene, deadline=clock.expires_at(table) + downtime)
    if not (scene.my_move and table.options["clock"]) or table.paused or turn.timed_out:
        return scene
    heartbeat, downtime = await context.tx.uptime.read()
    # The clock starts when the hand arrives. Until it has, the last heartbeat is a safe guess.
    arrived = await context.tx.deliveries.delivered_at(
        table.id, context.pending.chat_id, turn.number
    )
    if arrived is None:
        arrived = (heartbeat or 0) - downtime
    started = max(turn.clock_from, min(arrived, turn.began_at + clock.DELIVERY_WAIT))
    return replace(scene, deadline=started + table.options["clock"] + downtime)
