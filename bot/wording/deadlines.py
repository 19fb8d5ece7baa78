"""When a lobby closes, or the reader's turn runs out, on the wall clock."""

from dataclasses import replace

from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from table import clock
from table.model import Phase


async def with_deadline(reader: Reader, scene: Scene) -> Scene:
    table, turn = scene.table, scene.table.turn
    if table.phase is Phase.LOBBY:
        _, downtime = await reader.tx.uptime.read()
        return replace(scene, deadline=clock.expires_at(table) + downtime)
    if not (scene.my_move and table.turn_seconds) or table.paused or turn.timed_out:
        return scene
    heartbeat, downtime = await reader.tx.uptime.read()
    # The clock starts when the hand arrives. Until it has, the last heartbeat is a safe guess.
    arrived = await reader.tx.deliveries.delivered_at(table.id, reader.viewer or 0, turn.number)
    if arrived is None:
        arrived = (heartbeat or 0) - downtime
    started = max(turn.clock_from, min(arrived, turn.began_at + clock.DELIVERY_WAIT))
    return replace(scene, deadline=started + table.turn_seconds + downtime)
