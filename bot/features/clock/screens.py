from bot.features.clock import actions
from bot.features.questions.actions import close_button
from bot.features.turn import actions as turn
from bot.framework.screens.declaring import screen
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen, styled
from bot.wording.options import clock_label
from bot.wording.status import private_heading
from games.kit.chat.text import in_rows, lines
from table import clock, costs
from table.options import CLOCK


@screen(actions.ExpiryWarning, ring=True)
def expiry_warning(scene: Scene) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table_view.own_seat
    if not table.warned or seat is None or not table.players[seat].stays:
        return None
    mine = seat == scene.table_view.to_move and clock.keeps_waiting(table, seat)
    loses = mine and costs.is_a_loss(table, seat)
    text = lines(words("expiry-warning"), words("expiry-costs" if loses else "expiry-free"))
    hand = styled(turn.show_hand.button(words("button-my-hand"), table), "primary")
    return Screen(lines(scene.heading, text), [[hand]])


@screen(actions.ClockChanged)
def clock_changed(scene: Scene) -> Screen:
    value = clock_label(scene.table.turn_seconds, scene.words)
    return Screen(scene.words("clock-changed", value=value))


@screen(actions.WhichClock)
def which_clock(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    buttons = [
        actions.change_clock.button(clock_label(seconds, words), table, seconds)
        for seconds in sorted(CLOCK.values)
        if seconds != table.turn_seconds
    ]
    now = clock_label(table.turn_seconds, words)
    text = lines(private_heading(scene), words("which-clock", value=now))
    return Screen(text, [*in_rows(buttons, 2), [close_button(words)]])
