"""Which table this is, whose turn it is, and whatever keeps it from running as usual."""

from bot.framework.screens.scene import Scene
from games.kit.chat.text import lines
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
