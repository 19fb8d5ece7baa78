"""Small screens about one table: its menu, confirmations and invitations."""

from collections.abc import Sequence

from bot.screens.group import end_button, pause_button
from bot.screens.names import as_text, person_name, plain_names
from bot.screens.result import series_line
from bot.screens.scene import Scene, game_title, tap_data
from bot.screens.screen import Button, Screen, cut, in_rows, lines, paragraphs
from games.protocol import Seat
from locales.loader import Words
from table.model import Kind, Phase, Presence
from table.outcomes import FREE_MOVES

LONGEST_LABEL = 64


def table_menu(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    buttons = []
    if table.phase is Phase.PLAYING:
        buttons += [scene.button(words("button-hand"), "hand"), *pause_button(scene)]
    if table.game:
        buttons.append(Button(words("button-rules"), tap_data("rules", scene.game_id)))
    buttons.append(Button(words("button-language"), "language"))
    if table.kind is Kind.GROUP:
        buttons.append(scene.button(words("button-table"), "table"))
        if table.phase is Phase.LOBBY and table.game:
            buttons.append(scene.button(words("button-other-game"), "game", ""))
        buttons.append(scene.button(words("button-kick"), "kick"))
        buttons.append(scene.button(words("button-leave"), "leave"))
    buttons.append(end_button(scene))
    return Screen(lines(scene.heading, words("table-menu")), [*in_rows(buttons, 2), _close(words)])


def which_table(scenes: Sequence[Scene], words: Words) -> Screen:
    places = [scene.place for scene in scenes]
    rows = [
        [s.button(s.place if places.count(s.place) == 1 else _with_players(s), "more")]
        for s in scenes
    ]
    return Screen(words("which-table"), rows)


def _with_players(scene: Scene) -> str:
    """Tells two groups of one name apart."""
    names = enumerate(plain_names(scene.table, scene.words))
    others = ", ".join(name for seat, name in names if seat != scene.table_view.seat)
    return cut(f"{scene.place} · {others}", LONGEST_LABEL)


def confirm_leaving(scene: Scene, seat: Seat) -> Screen:
    words = scene.words
    yes = scene.button(words("button-really-leave"), "left", seat, style="danger")
    last = sum(player.stays for player in scene.table.players) == 1
    name = as_text(plain_names(scene.table, words)[seat])
    question = words("confirm-leaving-last" if last else "confirm-leaving", name=name)
    costly = last and scene.table.players[seat].own_moves > FREE_MOVES
    text = lines(_private_heading(scene), question, words("giving-up") if costly else None)
    return Screen(text, [[yes], _close(words)])


def confirm_ending(scene: Scene) -> Screen:
    words = scene.words
    question, label = "confirm-ending", "button-really-end"
    if scene.table.phase is Phase.LOBBY:
        question, label = "confirm-closing", "button-really-close"
    elif scene.table.kind is not Kind.GROUP:
        question = "confirm-ending-solo"
    yes = scene.button(words(label), "ended", style="danger")
    text = paragraphs(lines(_private_heading(scene), words(question)), _cost_of_ending(scene))
    return Screen(text, [[yes], _close(words)])


def _cost_of_ending(scene: Scene) -> str:
    """It never says who is behind, since scores may be hidden."""
    table, words = scene.table, scene.words
    if table.kind is Kind.LESSON or all(p.own_moves <= FREE_MOVES for p in table.players):
        return ""
    shared = table.kind is Kind.GROUP
    return lines(words("giving-up"), words("giving-up-stalled") if shared else None)


def whom_to_remove(scene: Scene) -> Screen:
    names = plain_names(scene.table, scene.words)
    buttons = [
        scene.button(name, "kicked", player.person)
        for name, player in zip(names, scene.table.players, strict=True)
        if player.person is not None and player.presence is not Presence.REMOVED
    ]
    question = lines(_private_heading(scene), scene.words("whom-to-remove"))
    return Screen(question, [*in_rows(buttons, 2), _close(scene.words)])


def seated(scene: Scene, way_back: str | None, newcomer: bool) -> Screen:
    words = scene.words
    rows = [[Button(words("button-to-group"), url=way_back, style="primary")]] if way_back else []
    if scene.table.game and newcomer:
        rows.append([Button(words("button-lesson"), tap_data("lesson", scene.game_id))])
    if scene.table.game:
        rows.append([Button(words("button-rules"), tap_data("rules", scene.game_id))])
    text = words("seated-host" if scene.me.person == scene.table.host else "seated")
    return Screen(lines(scene.heading, text), rows)


def open_the_chat(scene: Scene, name: str) -> Screen:
    words = scene.words
    link = scene.bot_info.link(f"join_{scene.table.id}")
    text = words("open-the-chat", name=person_name(name, words))
    return Screen(text, [[Button(words("button-open-chat"), url=link, style="primary")]])


def rematch_question(scene: Scene) -> Screen:
    words = scene.words
    question = words("rematch-question", game=game_title(scene.game_id, words))
    yes = scene.button(words("button-join"), "join", style="success")
    no = scene.button(words("button-not-now"), "decline")
    return Screen(paragraphs(lines(scene.heading, question), series_line(scene)), [[yes, no]])


def lobby_cut_off(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("lobby-cut-off")))


def _private_heading(scene: Scene) -> str | None:
    """Only in a private chat can there be doubt about which table is meant."""
    return None if scene.table_view.seat is None else scene.heading


def _close(words: Words) -> list[Button]:
    return [Button(words("button-close"), "close")]
