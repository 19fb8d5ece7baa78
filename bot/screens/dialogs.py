"""Small screens about one table: its menu, confirmations and invitations."""

from collections.abc import Sequence

from bot.announcements import LobbyCutOff, RematchQuestion
from bot.handlers import (
    guests,
    joining,
    lobby,
    seats,
    showing,
    solo,
    transcript,
    welcome,
)
from bot.routing.tables import WhichTable
from bot.screens.buttons import (
    close_button,
    end_button,
    join_button,
    language_button,
    pause_button,
)
from bot.screens.declaring import table_screen
from bot.screens.names import as_text, person_name, plain_names
from bot.screens.result import series_line
from bot.screens.scene import Scene, game_title, table_name
from bot.screens.screen import Button, Screen, cut, in_rows, lines, paragraphs, styled
from bot.table_references import reference_to
from locales.loader import Words
from table.model import Kind, Phase, Presence
from table.outcomes import giving_up_costs

LONGEST_LABEL = 64
LONGEST_DATA = 64  # bytes


@table_screen(showing.TableMenu)
def table_menu(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    buttons = []
    if table.phase is Phase.PLAYING:
        buttons += [showing.show_hand.button(words("button-hand"), table), *pause_button(scene)]
        buttons.append(transcript.moves_so_far.button(words("button-moves"), table))
    if table.game:
        buttons.append(welcome.rules.button(words("button-rules"), scene.table.rules))
    buttons.append(language_button(words))
    if table.kind is Kind.GROUP:
        buttons.append(showing.show_table.button(words("button-table"), table))
    if table.shared:
        if table.phase is Phase.LOBBY and table.game:
            buttons.append(lobby.choose_game.button(words("button-other-game"), table, None))
        buttons.append(seats.kick.button(words("button-kick"), table))
        buttons.append(seats.leave.button(words("button-leave"), table))
    buttons.append(end_button(scene))
    return Screen(
        lines(scene.heading, words("table-menu")), [*in_rows(buttons, 2), [close_button(words)]]
    )


def which_table(scenes: Sequence[Scene], words: Words, message: WhichTable) -> Screen:
    in_group = any(scene.viewer is None for scene in scenes)
    places, rows = [scene.place for scene in scenes], []
    for scene in scenes:
        label = scene.place if places.count(scene.place) == 1 else _with_players(scene, scene.place)
        if in_group:
            label = _with_players(scene, table_name(scene.table, words))
        rows.append([Button(label, callback_data=_carrying_out(message, scene))])
    return Screen(words("which-table-here" if in_group else "which-table"), rows)


def _carrying_out(message: WhichTable, scene: Scene) -> str:
    """The command that was typed, as a button's data. A name may have to be cut to fit."""
    parts = (
        message.verb or showing.menu.verb,
        reference_to(scene.table),
        message.argument.replace(":", " "),
    )
    return ":".join(filter(None, parts)).encode()[:LONGEST_DATA].decode(errors="ignore")


def _with_players(scene: Scene, place: str) -> str:
    """Tells two groups of one name apart."""
    names = enumerate(plain_names(scene.table, scene.words))
    others = ", ".join(name for seat, name in names if seat != scene.seat)
    return cut(f"{place} · {others}", LONGEST_LABEL)


@table_screen(seats.ConfirmLeaving)
def confirm_leaving(scene: Scene, message: seats.ConfirmLeaving) -> Screen:
    words, seat = scene.words, message.seat
    yes = styled(
        seats.really_leave.button(words("button-really-leave"), scene.table, seat), "danger"
    )
    last = sum(player.stays for player in scene.table.players) == 1
    name = as_text(plain_names(scene.table, words)[seat])
    question = words("confirm-leaving-last" if last else "confirm-leaving", name=name)
    costly = last and giving_up_costs(scene.table, seat)
    cost = lines(_only_try(scene), words("giving-up") if costly else None)
    text = lines(_private_heading(scene), question, cost)
    return Screen(text, [[yes], [close_button(words)]])


@table_screen(seats.ConfirmEnding)
def confirm_ending(scene: Scene) -> Screen:
    words = scene.words
    question, label = "confirm-ending", "button-really-end"
    if scene.table.phase is Phase.LOBBY:
        question, label = "confirm-closing", "button-really-close"
    elif not scene.table.shared:
        question = "confirm-ending-solo"
    yes = styled(seats.end_game.button(words(label), scene.table), "danger")
    text = paragraphs(lines(_private_heading(scene), words(question)), _cost_of_ending(scene))
    return Screen(text, [[yes], [close_button(words)]])


def _cost_of_ending(scene: Scene) -> str:
    """It never says who is behind, since scores may be hidden."""
    table, words = scene.table, scene.words
    seats = range(len(table.players))
    if table.kind is Kind.LESSON or not any(giving_up_costs(table, seat) for seat in seats):
        return _only_try(scene)
    shared = table.kind is Kind.GROUP
    return lines(
        _only_try(scene), words("giving-up"), words("giving-up-stalled") if shared else None
    )


def _only_try(scene: Scene) -> str:
    return "" if scene.table.daily is None else scene.words("daily-only-try")


@table_screen(seats.WhomToRemove)
def whom_to_remove(scene: Scene) -> Screen:
    names = plain_names(scene.table, scene.words)
    buttons = [
        seats.kick_chosen.button(name, scene.table, player.person)
        for name, player in zip(names, scene.table.players, strict=True)
        if player.person is not None and player.presence is not Presence.REMOVED
    ]
    buttons += [
        guests.remove_guest.button(name, scene.table, player.guest)
        for name, player in zip(names, scene.table.players, strict=True)
        if player.guest and player.presence is not Presence.REMOVED
    ]
    question = lines(_private_heading(scene), scene.words("whom-to-remove"))
    return Screen(question, [*in_rows(buttons, 2), [close_button(scene.words)]])


def seated(scene: Scene, way_back: str | None, newcomer: bool) -> Screen:
    words = scene.words
    rows = [[Button(words("button-to-group"), url=way_back, style="primary")]] if way_back else []
    if scene.table.game and newcomer:
        rows.append([solo.lesson.button(words("button-lesson"), scene.table.rules)])
    if scene.table.game:
        rows.append([welcome.rules.button(words("button-rules"), scene.table.rules)])
    text = words("seated-host" if scene.me.person == scene.table.host else "seated")
    return Screen(lines(scene.heading, text), rows)


@table_screen(joining.OpenTheChat)
def open_the_chat(scene: Scene, message: joining.OpenTheChat) -> Screen:
    words = scene.words
    link = scene.bot_info.link(joining.join.payload(scene.table))
    text = words("open-the-chat", name=person_name(message.name, words))
    return Screen(text, [[Button(words("button-open-chat"), url=link, style="primary")]])


@table_screen(RematchQuestion, ring=True)
def rematch_question(scene: Scene) -> Screen | None:
    if scene.viewer is None or not (invitee := scene.table.invitee(scene.viewer)):
        return None
    words = scene.words
    game = game_title(scene.game_id, words) if scene.table.game else "🎲"
    question = words("latecomer-question" if invitee.latecomer else "rematch-question", game=game)
    yes = join_button(scene)
    no = joining.decline.button(words("button-not-now"), scene.table)
    return Screen(paragraphs(lines(scene.heading, question), series_line(scene)), [[yes, no]])


@table_screen(LobbyCutOff, after_the_end=True)
def lobby_cut_off(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("lobby-cut-off")))


def _private_heading(scene: Scene) -> str | None:
    """Only in a private chat can there be doubt about which table is meant."""
    return None if scene.table_view.own_seat is None else scene.heading
