"""The group's message while the players gather."""

from bot.handlers import lobby, welcome
from bot.handlers.seats import leave
from bot.screens.buttons import (
    join_button,
    new_game_button,
)
from bot.screens.company import another_table_button, invitation_link, is_at_home, way_in_button
from bot.screens.deadlines import countdown
from bot.screens.lobby_options import option_rows
from bot.screens.names import person_name
from bot.screens.options import option_meaning
from bot.screens.result import series_line
from bot.screens.scene import Scene, game_title
from bot.screens.screen import Button, Screen, styled
from bot.screens.text import lines, paragraphs
from games.length import KnowsItsLength
from games.protocol import Option
from table import clock, options
from table.model import Ending, Kind, Table

# In seconds. A person's is a guess at a family's pace; a computer's is the default pause.
PERSONS_TURN, COMPUTERS_TURN = 12, 1.5
SLOWEST_LIVE_CLOCK = 600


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
        if table.options_open or option is options.CLOCK or _changed(option, table)
    )
    rules = scene.bot_info.link(welcome.rules.payload(table.game))
    text = paragraphs(
        lines(
            f"<b>{game_title(scene.game_id, words)}</b>",
            words(f"{scene.game_id}-pitch")
            + f' <a href="{rules}">{words("button-rules-link")}</a>',
        ),
        lines(*(f"• {note}" for note in (_length(scene), *meanings) if note)),
        _how_it_waits(scene),
        series_line(scene),
        _players(scene),  # last, since a phone shows only the end above the buttons
        _next_step(scene),
    )
    return Screen(text, _buttons(scene))


def _changed(option: Option, table: Table) -> bool:
    return table.options[option.name] != option.values[0]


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
    text = paragraphs(words("lobby-choose"), *pitches, _how_it_waits(scene), _players(scene))
    return Screen(text, [*rows, _coming_and_going(scene)])


def _how_it_waits(scene: Scene) -> str:
    words, link, closes = scene.words, invitation_link(scene), None
    if scene.deadline is not None and not is_at_home(scene.table):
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
            notes += [words("lobby-guest", name=scene.names[keeper])] * (not is_at_home(table))
        elif player.person == table.host and not is_at_home(table):
            notes.append(words("lobby-host"))
        if seat == table.youngest_seat:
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
    if is_at_home(table):
        return words("lobby-at-home")
    if table.kind is Kind.INVITED and host is not None:
        waiting = missing > 0 and not table.invitees
        return (
            words("lobby-share")
            if waiting
            else words("lobby-invited-ready", name=scene.names[host])
        )
    if missing > 0 or host is None:
        return words("lobby-needs", count=missing)
    full = len(table.players) == table.rules.players[-1]
    return words("lobby-full" if full else "lobby-ready", name=scene.names[host])


def _coming_and_going(scene: Scene) -> list[Button]:
    return [
        way_in_button(scene) if scene.table.kind is Kind.INVITED else join_button(scene),
        leave.button(scene.words("button-leave"), scene.table),
    ]


def _length(scene: Scene) -> str | None:
    """For the table as it is, or else the smallest. A slow clock leaves it to the players."""
    table, game = scene.table, scene.table.game
    if not isinstance(game, KnowsItsLength) or table.options["clock"] > SLOWEST_LIVE_CLOCK:
        return None
    seats = max(len(table.players), table.rules.players[0])
    computers = sum(bool(player.level) for player in table.players)
    a_round = (seats - computers) * PERSONS_TURN + computers * COMPUTERS_TURN
    minutes = game.usual_turns(seats, table.options) / seats * a_round / 60
    return scene.words("lobby-length", count=max(5, 5 * round(minutes / 5)))


def _buttons(scene: Scene) -> list[list[Button]]:
    table, words = scene.table, scene.words
    begin = styled(lobby.begin.button(words("button-begin"), table), "primary")
    if table.options_open:
        fold = lobby.show_options.button(words("button-hide-options"), table, False)
        return [_coming_and_going(scene), *option_rows(scene), [fold, begin]]
    second = [lobby.show_options.button(words("button-options"), table, True)]
    if len(table.players) < table.rules.players[-1]:
        second.insert(0, lobby.add_computer.button(words("button-computer"), table))
    elif table.kind is Kind.GROUP:
        second.insert(0, another_table_button(scene))
    return [_coming_and_going(scene), second, [begin]]
