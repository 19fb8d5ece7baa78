"""Which table this is, whose turn it is and until when, and what holds it up."""

from dataclasses import replace

from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from games.kit.chat.text import lines
from table import clock
from table.model import Phase, Presence


def status(scene: Scene) -> str:
    """Whatever keeps the table from running as usual."""
    table, words = scene.table, scene.words
    if table.phase is Phase.ABANDONED:
        return words("status-stopped")
    if not table.live:
        return ""
    if table.resting:
        return words("status-resting")
    stood_in = any(player.presence is not Presence.HERE for player in table.players)
    return lines(words("status-stand-in") if stood_in else None, _who_paused(scene))


def _who_paused(scene: Scene) -> str:
    if (pause := scene.table.pause) is None:
        return ""
    if scene.table.tournament:
        return scene.words("tournament-paused")
    names = [scene.names[seat] for seat in pause.seats] or [scene.words("somebody")]
    return scene.words("paused-by", names=", ".join(names), count=len(names))


def whose_turn(scene: Scene) -> str:
    """In the group it also says where to move."""
    seat = scene.table_view.to_move
    if seat is None or not scene.table.live or scene.table.resting:
        return ""
    mover = scene.table.players[seat]
    called = (
        scene.table_view.own_seat is None and not mover.level and mover.presence is Presence.HERE
    )
    if called and (keeper := scene.table.seat_of(mover.guest_of)) is not None:
        return scene.words("turn-of-guest", name=scene.names[seat], keeper=scene.names[keeper])
    return scene.words("turn-in-private" if called else "turn-of", name=scene.names[seat])


def private_heading(scene: Scene) -> str | None:
    """Only in a private chat can there be doubt about which table is meant."""
    return None if scene.table_view.own_seat is None else scene.heading


async def with_deadline(reader: Reader, scene: Scene) -> Scene:
    """Adds when the lobby closes, or the reader's turn runs out, on the wall clock."""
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
