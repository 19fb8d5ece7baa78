"""Small screens about one table: its menu, confirmations and invitations."""

from collections.abc import Sequence

from bot.handlers import (
    clock,
    joining,
    lobby,
    seats,
    showing,
    solo,
    transcript,
    welcome,
)
from bot.routing.tables import WhichTable
from bot.screens.afterwards import what_became_of_the_lobby
from bot.screens.buttons import (
    close_button,
    end_button,
    join_button,
    language_button,
    pause_button,
)
from bot.screens.declaring import table_screen
from bot.screens.names import person_name, plain_names
from bot.screens.result import series_line
from bot.screens.scene import Scene, game_title, table_name
from bot.screens.screen import Button, Screen
from bot.screens.text import cut, in_rows, lines, paragraphs
from bot.table_messages import LobbyCutOff, RematchQuestion
from bot.table_references import reference_to
from locales.loader import Words
from table.lobby import free_seats
from table.model import Kind, Phase, Presence

LONGEST_LABEL = 64
LONGEST_DATA = 64  # bytes


@table_screen(showing.TableMenu)
def table_menu(scene: Scene) -> Screen | None:
    table, words = scene.table, scene.words
    seat = table.seat_of(scene.viewer)
    if scene.viewer and (seat is None or table.players[seat].presence is Presence.REMOVED):
        return None
    buttons = []
    if table.phase is Phase.PLAYING:
        buttons += [showing.show_hand.button(words("button-my-hand"), table), *pause_button(scene)]
        buttons.append(transcript.moves_so_far.button(words("button-moves"), table))
    if table.game:
        buttons.append(welcome.rules.button(words("button-rules"), table.rules, "basics"))
    buttons.append(language_button(words))
    if table.kind is Kind.GROUP:
        buttons.append(showing.show_table.button(words("button-table"), table))
    if table.shared:
        if table.phase is Phase.LOBBY and table.game:
            buttons.append(lobby.choose_game.button(words("button-other-game"), table, None))
        if table.phase is Phase.PLAYING:
            buttons.append(clock.change_clock.button(words("button-change-clock"), table))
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
        if scene.table.daily is not None:  # each game's has the same place and opponents
            label = f"{scene.place} · {game_title(scene.game_id, words)}"
        if in_group:
            label = _with_players(scene, table_name(scene.table, words))
        rows.append([Button(label, callback_data=_carrying_out(message, scene))])
    return Screen(words("which-table"), [*rows, [close_button(words)]])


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
def open_the_chat(scene: Scene, message: joining.OpenTheChat) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table.seat_of(message.person)
    if seat is None:
        if message.person and not table.invitee(message.person):
            return None
    elif table.players[seat].reachable:
        return None
    link = scene.bot_info.link(joining.join.payload(scene.table))
    text = words("open-the-chat", name=person_name(message.name, words))
    return Screen(text, [[Button(words("button-open-chat"), url=link, style="primary")]])


@table_screen(RematchQuestion, ring=True, afterwards=what_became_of_the_lobby)
def rematch_question(scene: Scene) -> Screen | None:
    if scene.viewer is None or not (invitee := scene.table.invitee(scene.viewer)):
        return None
    if not free_seats(scene.table):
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
