from math import inf

from bot.features.invitations import actions as invitations
from bot.features.my_games import actions
from bot.features.new_game.actions import new_game_button
from bot.framework.screens.deadlines import countdown
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen, styled
from bot.wording.status import with_deadline
from games.kit.chat.text import cut, lines, paragraphs
from table.model import Phase

MOST_LISTED = 24  # with four entities to a table, within Telegram's hundred
LONGEST_LABEL = 48
FOLLOWS_FOR = 1800  # seconds; until then, each move costs an edit of the list


@screen(actions.MyGames)
async def my_games(reader: Reader, message: actions.MyGames) -> Screen:
    words, person, now = reader.words, reader.chat_id, reader.pending.due_at
    if reader.pending.kept and now > (message.asked_at or now) + FOLLOWS_FOR:
        return Screen(words("games-old"), [[actions.my_games.button(words("button-my-games"))]])
    tables = [t for t in await reader.tx.tables.live_of(person) if t.seats_held_by(person)]
    scenes = [await with_deadline(reader, await reader.scene_of(table)) for table in tables]
    if not scenes:
        invite = invitations.invite.button(words("button-invite"))
        return Screen(words("no-seat"), [[new_game_button(words)], [invite]], final=False)
    entries, rows = [], []
    for number, scene in enumerate(sorted(scenes, key=_urgency)[:MOST_LISTED], 1):
        emblem = words(f"{scene.game_id}-emblem") if scene.table.game else "🎲"
        paused = words("games-paused") if scene.table.paused else None
        entries.append(lines(f"{number}. {emblem} {scene.heading}", _state(scene), paused))
        label = cut(f"{number}. {'▶️' if scene.my_move else emblem} {scene.place}", LONGEST_LABEL)
        button = actions.go_to.button(label, scene.table)
        rows.append([styled(button, "primary" if scene.my_move else None)])
    more = len(scenes) - MOST_LISTED
    rest = words("games-more", count=more) if more > 0 else None
    return Screen(paragraphs(words("games-title"), *entries, rest), rows, final=False)


def _urgency(scene: Scene) -> tuple[bool, bool, float, float]:
    """It goes by the table alone, since a hand's arrival moves a deadline but redraws no list."""
    table = scene.table
    ends_at = table.turn.began_at + table.turn_seconds if scene.deadline else inf
    return not scene.my_move, table.phase is Phase.LOBBY, ends_at, -table.times.touched_at


def _state(scene: Scene) -> str:
    table, words, to_move = scene.table, scene.words, scene.table_view.to_move
    if table.phase is Phase.LOBBY or to_move is None:
        return words("games-gathering", count=len(table.players))
    if not scene.my_move:
        absent = not scene.me.held or table.resting
        return words("games-absent") if absent else words("turn-of", name=scene.names[to_move])
    if scene.deadline is None:
        return words("your-turn")
    when = countdown(scene.deadline, table.turn_seconds, words)
    return f"{words('your-turn')} {words('turn-ends', when=when)}"
