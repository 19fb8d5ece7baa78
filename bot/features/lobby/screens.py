from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote, urlencode

from bot.features.group_table.actions import GroupTable
from bot.features.guests import actions as guests
from bot.features.invitations import actions as invitations
from bot.features.joining.actions import join_button
from bot.features.lobby import actions, announcements
from bot.features.lobby.announcements import LeftBehind, PrivateLobby
from bot.features.new_game.actions import another_table_button, new_game_button
from bot.features.questions.actions import question_screen
from bot.features.rules.actions import rules_link
from bot.features.seats.actions import leave, remove_guest
from bot.features.table_menu import actions as table_menu
from bot.features.tournament.actions import offer_button
from bot.framework.screens.deadlines import countdown
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import person_name, plain_names
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.costs import before_beginning
from bot.wording.options import option_label, option_meanings
from bot.wording.results import series_line
from bot.wording.status import with_deadline
from games.kit.chat.text import in_rows, lines, paragraphs, plain
from games.kit.game import Level
from table import clock, options, pace
from table.lobby import free_seats
from table.model import Ending, Kind, Table


@screen(GroupTable, after_the_end=True, when=lambda table: not table.turn.number)
async def group_lobby(reader: Reader, scene: Scene) -> Screen | None:
    table, unseen = scene.table, reader.pending.shown.message_id is None
    if unseen and not table.live:
        return None
    asked_in_private = any(
        invitee.asked and not invitee.latecomer for invitee in table.admission.invitees
    )
    past = await reader.tx.tables.last_finished_in(table.chat_id, pace.GAMES_REMEMBERED)
    lobby = lobby_screen(await with_deadline(reader, scene), past)
    return replace(lobby, ring=unseen and not asked_in_private)


@screen(PrivateLobby, after_the_end=True)
async def private_lobby(reader: Reader, scene: Scene, message: PrivateLobby) -> Screen:
    if scene.table_view.own_seat is None:
        gone = scene.words("lobby-removed" if message.removed else "you-left")
        return Screen(gone, [[new_game_button(scene.words)]], ring=message.rings)
    return replace(lobby_screen(await with_deadline(reader, scene)), ring=message.rings)


@screen(announcements.LobbyExpired, after_the_end=True, ring=True)
def lobby_expired(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("lobby-expired")))


@screen(announcements.LobbyCutOff, after_the_end=True)
def lobby_cut_off(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("lobby-cut-off")))


@screen(announcements.RemovedFromLobby, after_the_end=True)
def removed_from_lobby(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("refused-barred")))


@screen(LeftBehind)
def left_behind(scene: Scene, message: LeftBehind) -> Screen:
    names = ", ".join(person_name(name, scene.words) for name in message.names)
    return Screen(scene.words("left-behind", names=names))


@screen(actions.ConfirmBeginning)
def confirm_beginning(scene: Scene) -> Screen | None:
    if not (question := before_beginning(scene)):
        return None
    yes = actions.begin.button(question.yes, scene.table)
    return question_screen(scene, question.text, yes)


def lobby_screen(scene: Scene, past: Sequence[Table] = ()) -> Screen:
    """`past` are its group's latest games."""
    table, words = scene.table, scene.words
    if not table.live:
        closed = words("lobby-expired" if table.stop.ending is Ending.IDLE else "lobby-closed")
        return Screen(closed, [[new_game_button(words)]])
    if table.game is None:
        return _choice_of_game(scene)
    pitch, rules = words(f"{scene.game_id}-pitch"), rules_link(table.game, scene.bot_info, words)
    minutes = pace.expected_minutes(table, past)
    length = None if minutes is None else words("lobby-length", count=minutes)
    meanings = option_meanings(table.game, table.options, words, every=table.options_open)
    notes = (length, _who_starts(scene), *meanings, _left_out_of_the_standings(scene))
    text = paragraphs(
        lines(f"<b>{game_title(scene.game_id, words)}</b>", f"{pitch} {rules}"),
        lines(*(f"• {note}" for note in notes if note)),
        _link_and_closing_time(scene),
        series_line(scene),
        _players(scene),  # last, since a phone shows only the end above the buttons
        _next_step(scene),
    )
    return Screen(text, [_join_and_leave(scene), *_buttons(scene)])


def _choice_of_game(scene: Scene) -> Screen:
    table, words, pitches, rows = scene.table, scene.words, [], []
    for game in scene.bot_info.games.values():
        title = game_title(game.id, words)
        players = words("player-range", fewest=game.players[0], most=game.players[-1])
        pitches.append(lines(f"<b>{title}</b>", players, words(f"{game.id}-pitch")))
        rows.append([styled(actions.choose_game.button(title, table, game), "primary")])
    waiting = _link_and_closing_time(scene) if table.kind is Kind.INVITED else None
    text = paragraphs(words("lobby-choose"), *pitches, waiting, _players(scene))
    return Screen(text, [*rows, _join_and_leave(scene)])


def _link_and_closing_time(scene: Scene) -> str:
    words, link, closes = scene.words, _invitation_link(scene), None
    if scene.deadline is not None and not scene.table.at_home:
        when = countdown(scene.deadline, clock.lobby_life(scene.table), words)
        closes = words("lobby-closes", when=when)
    return lines(words("lobby-link", link=link) if link else None, closes)


def _players(scene: Scene) -> str:
    table, words = scene.table, scene.words
    seats = []
    for seat, (player, name) in enumerate(zip(table.players, scene.names, strict=True)):
        notes = [name]
        if player.level:
            notes.append(words(f"level-{player.level}"))
        elif (keeper := table.seat_of(player.guest_of)) is not None:
            notes += [words("lobby-guest", name=scene.names[keeper])] * (not table.at_home)
        elif player.person == table.host and not table.at_home:
            notes.append(words("lobby-host"))
        if seat == table.youngest_seat:
            notes.append(words("lobby-goes-first"))
        seats.append(" · ".join(notes))
    invitees = table.admission.invitees if free_seats(table) else ()
    asked = [person_name(invitee.name, words) for invitee in invitees if invitee.asked]
    reserved = [person_name(invitee.name, words) for invitee in invitees if not invitee.asked]
    return lines(
        words("lobby-players", count=len(seats)) if seats else words("lobby-empty"),
        *seats,
        words("lobby-asked", names=", ".join(asked)) if asked else None,
        words("lobby-knocked", names=", ".join(reserved)) if reserved else None,
    )


def _next_step(scene: Scene) -> str:
    table, words = scene.table, scene.words
    for player, name in zip(table.players, scene.names, strict=True):
        if not player.reachable:
            return words("lobby-open-chat", name=name)
    missing = table.rules.players[0] - len(table.players)
    host = table.seat_of(table.host)
    if table.at_home:
        return words("lobby-at-home")
    if table.kind is Kind.INVITED and host is not None:
        if missing > 0 and not table.admission.invitees:
            return words("lobby-share")
        return words("lobby-invited-ready", name=scene.names[host])
    if missing > 0 or host is None:
        return words("lobby-needs", count=missing)
    return words("lobby-ready" if free_seats(table) else "lobby-full", name=scene.names[host])


def _join_and_leave(scene: Scene) -> list[Button]:
    """An invited lobby's reader has joined, so it offers a way to bring others in instead."""
    table, words = scene.table, scene.words
    if link := _invitation_link(scene):
        text = words("share-text", game=game_title(scene.game_id, words) if table.game else "🎲")
        query = urlencode({"url": link, "text": plain(text)}, quote_via=quote)
        first = Button(words("button-share"), url=f"https://t.me/share/url?{query}")
    else:
        first = _guest_button(scene) if table.at_home else join_button(scene)
    return [styled(first, "success"), leave.button(words("button-leave"), table)]


def _who_starts(scene: Scene) -> str:
    table, words = scene.table, scene.words
    if not table.rules.youngest_starts:
        return words("lobby-starts-by-lot")
    if (seat := table.youngest_seat) is None:
        return words("lobby-youngest-starts")
    return words("lobby-starts", name=scene.names[seat])


def _left_out_of_the_standings(scene: Scene) -> str | None:
    """A table that was made friendly by its option says so already."""
    table = scene.table
    if table.kind is not Kind.GROUP or table.rated or table.options[options.FRIENDLY.name]:
        return None
    if table.has_guests:
        return scene.words("lobby-friendly-by-guest")
    return scene.words("lobby-only-computers") if any(p.level for p in table.players) else None


def _buttons(scene: Scene) -> list[list[Button]]:
    """The rows under Join and Leave."""
    table, words = scene.table, scene.words
    begin = styled(actions.begin.button(words("button-begin"), table), "primary")
    if table.options_open:
        fold = actions.show_options.button(words("button-hide-options"), table, False)
        return [
            _computers(scene),
            *in_rows(_seating(scene), 2),
            *_guest_rows(scene),
            *in_rows(_options(scene), 2),
            _language_and_more(scene),
            [fold, begin],
        ]
    second = [actions.show_options.button(words("button-options"), table, True)]
    youngest = [_youngest_button(scene)] * table.rules.youngest_starts
    if free_seats(table):
        second.insert(0, actions.add_computer.button(words("button-computer"), table))
    elif table.kind is Kind.GROUP:
        return [_overflow(scene), youngest, [*second, begin]]
    if youngest and table.at_home and table.has_guests:  # the youngest is hardly the parent
        return [second, *in_rows((row[0] for row in _guest_rows(scene)), 2), [begin]]
    return [second, [*youngest, begin]]


def _overflow(scene: Scene) -> list[Button]:
    """What a full lobby offers to the rest of its group."""
    return [another_table_button(scene), *offer_button(scene)]


def _guest_rows(scene: Scene) -> list[list[Button]]:
    table, words, rows = scene.table, scene.words, []
    for player, name in zip(table.players, plain_names(table, words), strict=True):
        if guest := player.guest:
            label = words("button-guest-youngest", name=name)
            youngest = guests.guest_is_youngest.button(label, table, guest)
            remove = remove_guest.button(words("button-remove-guest", name=name), table, guest)
            rows.append([youngest, remove] if table.rules.youngest_starts else [remove])
    return rows


def _youngest_button(scene: Scene) -> Button:
    return actions.claim_youngest.button(scene.words("button-youngest"), scene.table)


def _computers(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    if not free_seats(table):
        return _overflow(scene) if table.kind is Kind.GROUP else []
    labels = {level: words("button-add-computer", level=words(f"level-{level}")) for level in Level}
    return [actions.add_computer.button(labels[level], table, level) for level in Level]


def _seating(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    buttons = []
    if table.at_home:  # the button for a guest is in an earlier row
        buttons.append(invitations.give_link.button(words("button-give-link"), table))
    elif free_seats(table):
        buttons.append(_guest_button(scene))
    if table.rules.youngest_starts:
        buttons.append(_youngest_button(scene))
    if any(player.level for player in table.players):
        buttons.append(actions.remove_computer.button(words("button-remove-computer"), table))
    return buttons


def _options(scene: Scene) -> list[Button]:
    table, buttons = scene.table, []
    for option in options.offered(table.rules):
        if option is options.FRIENDLY and (table.has_guests or table.kind is not Kind.GROUP):
            continue  # such a table never counts for points
        value = table.options[option.name]
        label = option_label(scene.game_id, option, value, scene.words)
        following = int(options.next_value(option, value))
        buttons.append(actions.set_option.button(label, table, option.name, following))
    return buttons


def _language_and_more(scene: Scene) -> list[Button]:
    table, words, locales = scene.table, scene.words, scene.bot_info.locales
    if table.kind is Kind.INVITED:  # each person reads it in their own language
        return [table_menu.menu.button(words("button-more"), table)]
    languages = list(locales.languages)
    other = languages[(languages.index(words.language) + 1) % len(languages)]
    return [
        actions.set_language.button(locales[other]("language-name"), table, other),
        Button(words("button-more-link"), url=scene.bot_info.link(table_menu.menu.payload(table))),
    ]


def _invitation_link(scene: Scene) -> str | None:
    if not scene.table.admission.invitation:
        return None
    return scene.bot_info.link(invitations.accept.payload(invitations.token_of(scene.table)))


def _guest_button(scene: Scene) -> Button:
    return guests.add_guest.button(scene.words("button-add-guest"), scene.table)
