"""What is asked before a step that costs somebody, with what it would cost."""

from bot.handlers import clock, guests, lobby, seats
from bot.screens.buttons import close_button
from bot.screens.declaring import table_screen
from bot.screens.names import as_text, person_name, plain_names
from bot.screens.options import option_label
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, styled
from bot.screens.text import in_rows, lines, paragraphs
from games.protocol import Seat
from table import outcomes
from table.lobby import awaited
from table.model import Phase, Presence
from table.options import CLOCK


@table_screen(seats.ConfirmLeaving)
def confirm_leaving(scene: Scene, message: seats.ConfirmLeaving) -> Screen | None:
    table, words, seat = scene.table, scene.words, message.seat
    if not table.players[seat].stays:
        return None
    name = _name(scene, seat)
    if sum(player.stays for player in table.players) == 1:
        text = lines(words("confirm-leaving-last", name=name), _cost_of_stopping(scene, seat))
    elif outcomes.giving_up_costs(table, seat):
        text = words("confirm-leaving", name=name)
    else:
        text = words("confirm-leaving-early", name=name)
    yes = seats.really_leave.button(words("button-really-leave"), table, seat)
    return _question(scene, text, yes)


@table_screen(seats.ConfirmEnding)
def confirm_ending(scene: Scene, message: seats.ConfirmEnding) -> Screen:
    table, words, seat = scene.table, scene.words, scene.table.seat_of(message.by)
    if table.phase is Phase.LOBBY:
        yes = seats.end_game.button(words("button-really-close"), table, 0)
        return _question(scene, words("confirm-closing"), yes)
    stalled = message.stalled_since == table.touched_at
    cost, warned = words("ending-stalled") if stalled else _who_wins(scene, None), 0
    if seat is not None and table.players[seat].stays and not stalled:
        cost, warned = _cost_of_stopping(scene, seat), (message.by or 0) * _loses(scene, seat)
    question = words("confirm-ending" if table.shared else "confirm-ending-solo")
    yes = seats.end_game.button(words("button-really-end"), table, warned)
    return _question(scene, paragraphs(question, cost), yes)


@table_screen(lobby.ConfirmBeginning)
def confirm_beginning(scene: Scene) -> Screen | None:
    table, words = scene.table, scene.words
    if table.phase is not Phase.LOBBY or not awaited(table):
        return None
    names = ", ".join(person_name(name, words) for name in awaited(table))
    yes = lobby.begin.button(words("button-begin-anyway"), table)
    return _question(scene, words("confirm-beginning", names=names), yes)


@table_screen(seats.WhomToRemove)
def whom_to_remove(scene: Scene, message: seats.WhomToRemove) -> Screen:
    table, words, buttons = scene.table, scene.words, []
    for name, player in zip(plain_names(table, words), table.players, strict=True):
        if player.presence is Presence.REMOVED:
            continue
        if player.guest:
            buttons.append(guests.remove_guest.button(name, table, player.guest))
        elif player.person not in (None, message.by):
            buttons.append(seats.ask_to_kick.button(name, table, player.person or 0))
    text = lines(
        _private_heading(scene),
        words("refused-no-such-player") if message.not_found else None,
        words("whom-to-remove" if buttons else "nobody-to-remove"),
    )
    return Screen(text, [*in_rows(buttons, 2), [close_button(words)]])


@table_screen(seats.ConfirmRemoving)
def confirm_removing(scene: Scene, message: seats.ConfirmRemoving) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table.seat_of(message.person)
    if seat is None or table.players[seat].presence is Presence.REMOVED:
        return None
    text = lines(
        words("confirm-removing", name=_name(scene, seat)),
        words("removing-in-a-game") if table.phase is Phase.PLAYING else None,
    )
    yes = seats.kick_chosen.button(words("button-really-remove"), table, message.person)
    return _question(scene, text, yes)


@table_screen(clock.WhichClock)
def which_clock(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    buttons = [
        clock.change_clock.button(option_label("", CLOCK, seconds, words), table, seconds)
        for seconds in sorted(CLOCK.values)
        if seconds != table.options["clock"]
    ]
    now = option_label("", CLOCK, table.options["clock"], words)
    text = lines(_private_heading(scene), words("which-clock", value=now))
    return Screen(text, [*in_rows(buttons, 2), [close_button(words)]])


def _cost_of_stopping(scene: Scene, seat: Seat) -> str:
    if outcomes.has_outlasted(scene.table, seat):
        return scene.words("stopping-wins")
    if not _loses(scene, seat):
        return _who_wins(scene, None)
    return lines(scene.words("giving-up"), _who_wins(scene, seat))


def _loses(scene: Scene, seat: Seat) -> bool:
    table = scene.table
    return outcomes.giving_up_costs(table, seat) and not outcomes.has_outlasted(table, seat)


def _who_wins(scene: Scene, conceding: Seat | None) -> str:
    table = scene.table if conceding is None else outcomes.concede(scene.table, conceding)
    for seat in outcomes.winners(table):
        return scene.words("stopping-winner", name=_name(scene, seat))
    return scene.words("stopping-no-winner") if table.shared else ""


def _question(scene: Scene, text: str, yes: Button) -> Screen:
    rows = [[styled(yes, "danger")], [close_button(scene.words)]]
    only_try = None if scene.table.daily is None else scene.words("daily-only-try")
    return Screen(lines(_private_heading(scene), text, only_try), rows)


def _name(scene: Scene, seat: Seat) -> str:
    return as_text(plain_names(scene.table, scene.words)[seat])


def _private_heading(scene: Scene) -> str | None:
    """Only in a private chat can there be doubt about which table is meant."""
    return None if scene.table_view.own_seat is None else scene.heading
