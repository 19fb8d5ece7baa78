"""What a message about a lobby turns into, once it is out of date."""

from bot.features.joining.actions import count_me_in_button, join_button
from bot.features.new_game.actions import table_beside
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen
from games.kit.chat.text import lines
from table.lobby import free_seats
from table.model import Ending, Kind, Phase


def what_became_of_the_lobby(scene: Scene) -> Screen:
    """For a private chat."""
    table, words = scene.table, scene.words
    seated, rows = table.seat_of(scene.viewer) is not None, []
    barred = scene.viewer in table.admission.barred
    if table.kind is Kind.GROUP and not (seated or barred or table.cut_off):
        another = table_beside.button(words("button-another-table"), table)
        rows = [[another], [count_me_in_button(scene)]]
    if table.phase is Phase.CLOSED:
        text = words("lobby-expired" if table.stop.ending is Ending.IDLE else "lobby-closed")
    elif table.phase is not Phase.LOBBY:
        text = words("since-begun" if seated else "since-begun-without-you")
    elif seated:
        text = words("you-are-seated")
    elif barred:
        text = words("refused-barred")
    elif not free_seats(table):
        text = words("since-full")
    else:
        text, rows = words("since-not-seated"), [[join_button(scene)]]
    return Screen(lines(scene.heading, text), rows)
