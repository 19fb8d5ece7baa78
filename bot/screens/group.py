"""The group's live message, and the little else that the group is told about a table."""

from bot.screens.lobby import lobby_screen
from bot.screens.names import as_text, plain_names
from bot.screens.result import how_it_stopped
from bot.screens.scene import Scene, new_game_button
from bot.screens.screen import Button, Screen, lines, paragraphs
from games.protocol import Seat
from table.model import Kind, Phase, Presence


def group_screen(scene: Scene) -> Screen:
    view, words, bot_info, table = scene.table_view.view, scene.words, scene.bot_info, scene.table
    if view is None:
        return lobby_screen(scene)
    text = paragraphs(scene.game.table(view, scene.names, words), status(scene), whose_turn(scene))
    picture = scene.game.table_picture(view)
    if not table.live:
        return Screen(text, picture=picture)
    rows = [
        [
            Button(words("button-my-hand"), url=bot_info.link(f"hand_{table.id}"), style="primary"),
            scene.button(words("button-peek"), "peek"),
        ],
        [
            *pause_button(scene),
            Button(words("button-rules-link"), url=bot_info.link(f"rules_{scene.game_id}")),
            Button(words("button-more-link"), url=bot_info.link(f"more_{table.id}")),
        ],
    ]
    if any(p.person and p.presence not in (Presence.HERE, Presence.REMOVED) for p in table.players):
        rows.append([scene.button(words("button-back"), "join")])
    return Screen(text, rows, picture)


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
    return lines(
        words("status-stand-in") if stood_in else None,
        words("status-paused") if table.paused else None,
    )


def whose_turn(scene: Scene) -> str:
    """The last line, which a phone always shows. In the group it also says where to move."""
    seat = scene.table_view.to_move
    if seat is None or not scene.table.live or scene.table.resting:
        return ""
    mover = scene.table.players[seat]
    called = scene.table_view.seat is None and not mover.level and mover.presence is Presence.HERE
    return scene.words("turn-in-private" if called else "turn-of", name=scene.names[seat])


def pause_button(scene: Scene) -> list[Button]:
    if not scene.table.options["clock"] or scene.table.resting:
        return []
    paused = scene.table.paused
    label = scene.words("button-resume" if paused else "button-pause")
    return [scene.button(label, "pause", int(not paused))]


def departure_screen(scene: Scene, seat: Seat, hosted: bool = False) -> Screen | None:
    player = scene.table.players[seat]
    if player.stays or not scene.table.live:
        return None
    words, host = scene.words, scene.table.seat_of(scene.table.host)
    names = [as_text(name) for name in plain_names(scene.table, words)]
    for_good = player.presence is Presence.REMOVED
    return Screen(
        lines(
            words("departure-for-good" if for_good else "departure", name=names[seat]),
            words("new-host", name=names[host]) if hosted and host is not None else None,
        )
    )


def stopped_screen(scene: Scene) -> Screen:
    return Screen(how_it_stopped(scene), [[new_game_button(scene.words)]])


def running_screen(scene: Scene) -> Screen | None:
    """The reply to a call for a new game while this one is on."""
    table, words = scene.table, scene.words
    if not table.live:
        return None
    text = words("running-game" if table.kind is Kind.GROUP else "running-solo")
    if table.phase is Phase.LOBBY:
        text = words("running-lobby")
    return Screen(text, [[end_button(scene)]])


def end_button(scene: Scene) -> Button:
    gathering = scene.table.phase is Phase.LOBBY
    return scene.button(scene.words("button-close-table" if gathering else "button-end"), "end")
