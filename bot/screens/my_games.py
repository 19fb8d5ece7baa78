"""The list of a person's tables, each a tap away."""

from collections.abc import Sequence
from math import inf

from bot.handlers import invitations, my_games
from bot.screens.buttons import new_game_button
from bot.screens.deadlines import countdown
from bot.screens.scene import Scene
from bot.screens.screen import Screen, styled
from bot.screens.text import cut, lines, paragraphs
from locales.loader import Words
from table.model import Phase

MOST_LISTED = 24  # with four entities to a table, within Telegram's hundred
LONGEST_LABEL = 48


def my_games_screen(scenes: Sequence[Scene], words: Words) -> Screen:
    if not scenes:
        invite = invitations.invite.button(words("button-invite"))
        return Screen(words("no-seat"), [[new_game_button(words)], [invite]])
    entries, rows = [], []
    for number, scene in enumerate(sorted(scenes, key=_urgency)[:MOST_LISTED], 1):
        emblem = words(f"{scene.game_id}-emblem") if scene.table.game else "🎲"
        entries.append(lines(f"{number}. {emblem} {scene.heading}", _state(scene)))
        label = cut(f"{number}. {'▶️' if scene.my_move else emblem} {scene.place}", LONGEST_LABEL)
        button = my_games.go_to.button(label, scene.table)
        rows.append([styled(button, "primary" if scene.my_move else None)])
    more = len(scenes) - MOST_LISTED
    rest = words("games-more", count=more) if more > 0 else None
    return Screen(paragraphs(words("games-title"), *entries, rest), rows)


def _urgency(scene: Scene) -> tuple[bool, bool, float, float]:
    gathering = scene.table.phase is Phase.LOBBY
    return not scene.my_move, gathering, scene.deadline or inf, -scene.table.touched_at


def _state(scene: Scene) -> str:
    table, words, to_move = scene.table, scene.words, scene.table_view.to_move
    if table.phase is Phase.LOBBY or to_move is None:
        return words("games-gathering", count=len(table.players))
    if not scene.my_move:
        absent = not scene.me.held or table.resting
        return words("games-absent") if absent else words("turn-of", name=scene.names[to_move])
    if scene.deadline is None:
        return words("your-turn")
    when = countdown(scene.deadline, table.options["clock"], words)
    return f"{words('your-turn')} {words('turn-ends', when=when)}"
