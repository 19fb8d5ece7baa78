"""What somebody is told so that they do not find it out too late."""

from bot.handlers import showing
from bot.screens.declaring import table_screen
from bot.screens.names import person_name
from bot.screens.options import option_label
from bot.screens.scene import Scene
from bot.screens.screen import Screen, styled
from bot.screens.text import lines
from bot.table_messages import ClockChanged, ExpiryWarning, LeftBehind, RemovedFromLobby
from table import clock, outcomes
from table.options import CLOCK


@table_screen(ExpiryWarning, ring=True)
def expiry_warning(scene: Scene) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table_view.own_seat
    if not table.warned or seat is None or not table.players[seat].stays:
        return None
    mine = seat == scene.table_view.to_move and clock.keeps_waiting(table, seat)
    costs = mine and outcomes.giving_up_costs(table, seat)
    costs &= not outcomes.has_outlasted(table, seat)
    text = lines(words("expiry-warning"), words("expiry-costs" if costs else "expiry-free"))
    hand = styled(showing.show_hand.button(words("button-my-hand"), table), "primary")
    return Screen(lines(scene.heading, text), [[hand]])


@table_screen(RemovedFromLobby, after_the_end=True)
def removed_from_lobby(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("refused-barred")))


@table_screen(LeftBehind)
def left_behind(scene: Scene, message: LeftBehind) -> Screen:
    names = ", ".join(person_name(name, scene.words) for name in message.names)
    return Screen(scene.words("left-behind", names=names))


@table_screen(ClockChanged)
def clock_changed(scene: Scene) -> Screen:
    value = option_label("", CLOCK, scene.table.options["clock"], scene.words)
    return Screen(scene.words("clock-changed", value=value))
