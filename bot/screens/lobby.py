"""The group's message while the players gather."""

from bot.handlers import lobby, showing, welcome
from bot.handlers.seats import leave
from bot.screens.buttons import (
    join_button,
    new_game_button,
)
from bot.screens.names import person_name
from bot.screens.options import option_label, option_meaning
from bot.screens.result import series_line
from bot.screens.scene import Scene, game_title
from bot.screens.screen import Button, Screen, in_rows, lines, paragraphs, styled
from games.protocol import Level
from table import options
from table.model import Ending


def lobby_screen(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    if not table.live:
        idle = table.ending is Ending.IDLE
        return Screen(
            words("lobby-expired" if idle else "lobby-closed"), [[new_game_button(words)]]
        )
    if table.game is None:
        return _choice_of_game(scene)
    meanings = (
        option_meaning(scene.game_id, option, table.options[option.name], words)
        for option in options.offered(table.game)
    )
    text = paragraphs(
        lines(f"<b>{game_title(scene.game_id, words)}</b>", words(f"{scene.game_id}-pitch")),
        lines(*(f"• {meaning}" for meaning in meanings if meaning)),
        series_line(scene),
        _players(scene),  # last, since a phone shows only the end above the buttons
        _next_step(scene),
    )
    return Screen(text, _buttons(scene))


def _choice_of_game(scene: Scene) -> Screen:
    words, games = scene.words, scene.bot_info.games
    pitches = (
        lines(
            f"<b>{game_title(game_id, words)}</b>",
            words("player-range", fewest=game.players[0], most=game.players[-1]),
            words(f"{game_id}-pitch"),
        )
        for game_id, game in games.items()
    )
    rows = [
        [styled(lobby.choose_game.button(game_title(game.id, words), scene.table, game), "primary")]
        for game in games.values()
    ]
    text = paragraphs(words("lobby-choose"), *pitches, _players(scene))
    return Screen(text, [*rows, _coming_and_going(scene)])


def _players(scene: Scene) -> str:
    table, words = scene.table, scene.words
    seats = []
    for player, name in zip(table.players, scene.names, strict=True):
        notes = [name]
        if player.level:
            notes.append(words(f"level-{player.level}"))
        elif player.person == table.host:
            notes.append(words("lobby-host"))
        if player.person is not None and player.person == table.youngest:
            notes.append(words("lobby-goes-first"))
        seats.append(" · ".join(notes))
    asked = [person_name(invitee.name, words) for invitee in table.invitees if invitee.asked]
    reserved = [person_name(invitee.name, words) for invitee in table.invitees if not invitee.asked]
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
    if missing > 0 or host is None:
        return words("lobby-needs", count=missing)
    full = len(table.players) == table.rules.players[-1]
    return words("lobby-full" if full else "lobby-ready", name=scene.names[host])


def _coming_and_going(scene: Scene) -> list[Button]:
    return [
        join_button(scene),
        leave.button(scene.words("button-leave"), scene.table),
    ]


def _buttons(scene: Scene) -> list[list[Button]]:
    table, words, game = scene.table, scene.words, scene.table.rules
    rows = [_coming_and_going(scene)]
    if len(table.players) < game.players[-1]:
        labels = {
            level: words("button-add-computer", level=words(f"level-{level}")) for level in Level
        }
        rows.append([lobby.add_computer.button(labels[level], table, level) for level in Level])

    seating = []
    if game.youngest_starts:
        seating.append(lobby.claim_youngest.button(words("button-youngest"), table))
    if any(player.level for player in table.players):
        seating.append(lobby.remove_computer.button(words("button-remove-computer"), table))
    choices = []
    for option in options.offered(game):
        value = table.options[option.name]
        label = option_label(game.id, option, value, words)
        choices.append(
            lobby.set_option.button(
                label, table, option.name, int(options.next_value(option, value))
            )
        )
    languages = list(scene.bot_info.locales.languages)
    other = languages[(languages.index(words.language) + 1) % len(languages)]
    aside = [
        lobby.set_language.button(scene.bot_info.locales[other]("language-name"), table, other),
        Button(words("button-rules-link"), url=scene.bot_info.link(welcome.rules.payload(game))),
        Button(words("button-more-link"), url=scene.bot_info.link(showing.menu.payload(table))),
    ]
    return [
        *rows,
        *in_rows(seating, 2),
        *in_rows(choices, 2),
        aside,
        [styled(lobby.begin.button(words("button-begin"), table), "primary")],
    ]
