"""The group's live message, and the little else that the group is told about a table."""

from collections.abc import Sequence

from bot.handlers import joining, moves, showing, welcome
from bot.screens.buttons import (
    end_button,
    pause_button,
)
from bot.screens.company import another_table_button, count_me_in_button
from bot.screens.declaring import table_screen
from bot.screens.lobby import lobby_screen
from bot.screens.names import as_text, plain_names
from bot.screens.picturing import illustrated, signs_explained, table_picture
from bot.screens.result import after_a_stop, how_it_stopped
from bot.screens.scene import Scene, game_title
from bot.screens.screen import Button, Screen
from bot.screens.text import lines, paragraphs
from bot.table_messages import Departure
from storage.standings import Result
from table import several
from table.model import Kind, Phase, Presence


def group_screen(scene: Scene) -> Screen:
    view, words, bot_info, table = scene.view, scene.words, scene.bot_info, scene.table
    if view is None:
        return lobby_screen(scene)

    def in_words() -> str:
        shown = scene.game.table(view, scene.names, words)
        return paragraphs(shown, status(scene), whose_turn(scene))

    picture = table_picture(scene, view) if scene.pictures else None
    text = (picture and _caption(scene)) or in_words()
    if not table.live:
        return Screen(text, picture=picture, in_words=in_words)
    rows = [
        [
            Button(
                words("button-my-hand"),
                url=bot_info.link(showing.show_hand.payload(table)),
                style="primary",
            ),
            moves.peek.button(words("button-peek"), table),
        ],
        [
            *pause_button(scene),
            Button(
                words("button-rules-link"), url=bot_info.link(welcome.rules.payload(table.rules))
            ),
            Button(words("button-more-link"), url=bot_info.link(showing.menu.payload(table))),
        ],
    ]
    rows.append([count_me_in_button(scene)])
    if any(p.holder and p.presence not in (Presence.HERE, Presence.REMOVED) for p in table.players):
        rows.append([joining.join.button(words("button-back"), table)])
    return Screen(text, rows, picture, in_words=in_words)


def _caption(scene: Scene) -> str | None:
    """Only what the picture does not say, if it says enough."""
    game = illustrated(scene)
    if game is None:
        return None
    return lines(
        f"<b>{game_title(scene.game_id, scene.words)}</b>",
        signs_explained(scene),
        game.news(scene.view, scene.names, scene.words).moment,
        status(scene),
        whose_turn(scene),
    )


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
    """In the group it also says where to move."""
    seat = scene.table_view.to_move
    if seat is None or not scene.table.live or scene.table.resting:
        return ""
    mover = scene.table.players[seat]
    called = (
        scene.table_view.own_seat is None and not mover.level and mover.presence is Presence.HERE
    )
    return scene.words("turn-in-private" if called else "turn-of", name=scene.names[seat])


@table_screen(Departure)
def departure_screen(scene: Scene, message: Departure) -> Screen | None:
    seat, hosted = message.seat, message.hosted
    player = scene.table.players[seat]
    if player.stays:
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


def stopped_screen(scene: Scene, results: Sequence[Result]) -> Screen:
    return Screen(how_it_stopped(scene, results), [after_a_stop(scene)])


@table_screen(showing.Running)
def running_screen(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    text = words("running-game" if table.kind is Kind.GROUP else "running-solo")
    if table.phase is Phase.LOBBY:
        text = words("running-lobby")
        if several.has_slow_clock(table):
            return Screen(text, [[another_table_button(scene)]])
    return Screen(text, [[end_button(scene)]])
