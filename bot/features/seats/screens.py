from bot.features.questions.actions import close_button, question_screen
from bot.features.seats import actions
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text, plain_names
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen
from bot.wording.status import private_heading
from games.kit.chat.text import in_rows, lines, paragraphs
from games.kit.game import Seat
from table import costs, outcomes
from table.model import Phase, Presence


@screen(actions.Departure, promise=True, after_the_end=True)
def departure_screen(reader: Reader, scene: Scene, message: actions.Departure) -> Screen | None:
    seat, hosted = message.seat, message.hosted
    player = scene.table.players[seat]
    if player.stays or not (scene.table.live or reader.pending.kept):
        return None
    words, host = scene.words, scene.table.seat_of(scene.table.host)
    for_good = player.presence is Presence.REMOVED
    return Screen(
        lines(
            words("departure-for-good" if for_good else "departure", name=_name(scene, seat)),
            words("guests-left", count=message.guests) if message.guests else None,
            words("new-host", name=_name(scene, host)) if hosted and host is not None else None,
        )
    )


@screen(actions.ConfirmLeaving)
def confirm_leaving(scene: Scene, message: actions.ConfirmLeaving) -> Screen | None:
    table, words = scene.table, scene.words
    seat = table.seat_of(message.person) if message.person else message.seat
    if seat is None or not table.players[seat].stays:
        return None
    name = _name(scene, seat)
    if table.phase is Phase.LOBBY:
        text = words("confirm-leaving-lobby", name=name)
    elif table.tournament:
        text = words("tournament-confirm-leaving", name=name)
    elif sum(player.stays for player in table.players) == 1:
        text = lines(words("confirm-leaving-last", name=name), _cost_of_stopping(scene, seat))
    elif outcomes.giving_up_costs(table, seat):
        text = words("confirm-leaving", name=name)
    else:
        text = words("confirm-leaving-early", name=name)
    yes = actions.really_leave.button(words("button-really-leave"), table, seat)
    return question_screen(scene, lines(text, _guests_go_too(scene, seat)), yes)


@screen(actions.ConfirmEnding)
def confirm_ending(scene: Scene, message: actions.ConfirmEnding) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table.seat_of(message.by)
    if table.phase is Phase.LOBBY:
        return None
    stalled = message.stalled_since == table.times.touched_at
    cost, warned = "" if stalled else _who_wins(scene, None), 0
    if seat is not None and table.players[seat].stays and not stalled:
        cost = _cost_of_stopping(scene, seat)
        warned = (message.by or 0) if costs.is_a_loss(table, seat) else 0
    question = words("confirm-ending" if table.shared else "confirm-ending-solo")
    yes = actions.end_game.button(words("button-really-end"), table, warned)
    return question_screen(scene, paragraphs(question, cost), yes)


@screen(actions.WhomToRemove)
def whom_to_remove(scene: Scene, message: actions.WhomToRemove) -> Screen:
    table, words, buttons = scene.table, scene.words, []
    for name, player in zip(plain_names(table, words), table.players, strict=True):
        if player.presence is Presence.REMOVED:
            continue
        if player.guest:
            buttons.append(actions.remove_guest.button(name, table, player.guest))
        elif player.person not in (None, message.by):
            buttons.append(actions.ask_to_kick.button(name, table, player.person or 0))
    text = lines(
        private_heading(scene),
        words("refused-no-such-player") if message.not_found else None,
        words("whom-to-remove" if buttons else "nobody-to-remove"),
    )
    return Screen(text, [*in_rows(buttons, 2), [close_button(words)]])


@screen(actions.ConfirmRemoving)
def confirm_removing(scene: Scene, message: actions.ConfirmRemoving) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table.seat_of(message.person)
    yes = actions.kick_chosen.button(words("button-really-remove"), table, message.person)
    if message.guest:
        seat = table.seat_of_guest(message.guest)
        yes = actions.remove_guest.button(yes.text, table, message.guest, True)
    if seat is None or table.players[seat].presence is Presence.REMOVED:
        return None
    text = lines(
        words("confirm-removing", name=_name(scene, seat)),
        words("removing-in-a-game") if table.phase is Phase.PLAYING else None,
        _guests_go_too(scene, seat),
    )
    return question_screen(scene, text, yes)


def _guests_go_too(scene: Scene, seat: Seat) -> str | None:
    names = [_name(scene, guest) for guest in costs.guests_of(scene.table, seat)]
    return scene.words("guests-go-too", names=", ".join(names), count=len(names)) if names else None


def _cost_of_stopping(scene: Scene, seat: Seat) -> str:
    if outcomes.has_outlasted(scene.table, seat):
        return scene.words("stopping-wins")
    if not costs.is_a_loss(scene.table, seat):
        return _who_wins(scene, None)
    return lines(scene.words("giving-up"), _who_wins(scene, seat))


def _who_wins(scene: Scene, conceding: Seat | None) -> str:
    table = scene.table if conceding is None else outcomes.concede(scene.table, conceding)
    for seat in outcomes.winners(table):
        return scene.words("stopping-winner", name=_name(scene, seat))
    return scene.words("stopping-no-winner") if table.shared else ""


def _name(scene: Scene, seat: Seat) -> str:
    return as_text(plain_names(scene.table, scene.words)[seat])
