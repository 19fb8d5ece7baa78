from bot.features.clock import actions as clock
from bot.features.group_table import actions as group_table
from bot.features.joining.actions import count_me_in_button
from bot.features.lobby import actions as lobby
from bot.features.new_game.actions import another_table_button
from bot.features.questions.actions import close, close_button
from bot.features.rules import actions as rules
from bot.features.seats import actions as seats
from bot.features.settings.actions import language_button
from bot.features.table_menu import actions
from bot.features.turn import actions as turn
from bot.features.watching.actions import moves_so_far
from bot.framework.routing.tables import AS_TYPED, WhichTable
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import plain_names
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title, table_name
from bot.framework.screens.screen import Button, Screen
from bot.framework.table_references import reference_to
from games.kit.chat.text import cut, in_rows, lines
from table.model import Kind, Phase

LONGEST_LABEL = 64
LONGEST_DATA = 64  # bytes


@screen(actions.TableMenu)
def table_menu(scene: Scene) -> Screen | None:
    table, words = scene.table, scene.words
    if scene.viewer and table.seat_of(scene.viewer) not in table.seats_held_by(scene.viewer):
        return None
    buttons = []
    if table.phase is Phase.PLAYING:
        buttons += [
            turn.show_hand.button(words("button-my-hand"), table),
            *clock.pause_button(scene),
        ]
        buttons.append(moves_so_far.button(words("button-moves"), table))
    if table.game:
        buttons.append(rules.rules.button(words("button-rules"), table.rules, "basics"))
    buttons.append(language_button(words))
    if table.kind is Kind.GROUP:
        buttons.append(group_table.show_table.button(words("button-table"), table))
    if table.tournament:  # the rest is for its organiser, on the board
        buttons.append(seats.leave.button(words("button-leave"), table))
    elif table.shared:
        if table.phase is Phase.LOBBY and table.game:
            buttons.append(lobby.choose_game.button(words("button-other-game"), table, None))
        if table.phase is Phase.PLAYING:
            buttons.append(clock.change_clock.button(words("button-change-clock"), table))
        buttons.append(seats.kick.button(words("button-kick"), table))
        buttons.append(seats.leave.button(words("button-leave"), table))
    if not table.tournament:
        buttons.append(seats.end_button(scene))
    rows = [*in_rows(buttons, 2), [close_button(words)]]
    return Screen(lines(scene.heading, words("table-menu")), rows)


@screen(actions.BystanderMenu)
def bystander_menu(scene: Scene) -> Screen:
    words, rules_link = scene.words, scene.bot_info.link(rules.rules.payload(scene.table.rules))
    rows = [
        [count_me_in_button(scene)],
        [another_table_button(scene)],
        [Button(words("button-rules"), url=rules_link), close.button(words("button-hide"))],
    ]
    return Screen(words("bystander-menu"), rows)


@screen(WhichTable)
async def which_table(reader: Reader, message: WhichTable) -> Screen | None:
    words, tables = reader.words, [await reader.tx.tables.get(each) for each in message.tables]
    scenes = [await reader.scene_of(table) for table in tables if table and table.live]
    if not scenes:
        return None
    places, rows = [scene.place for scene in scenes], []
    for scene in scenes:
        label = scene.place if places.count(scene.place) == 1 else _with_players(scene, scene.place)
        if scene.table.daily is not None:  # the deals of different games would have the same label
            label = f"{scene.place} · {game_title(scene.game_id, words)}"
        if not reader.private:
            label = _with_players(scene, table_name(scene.table, words))
        rows.append([Button(label, callback_data=_command_data(message, scene))])
    return Screen(words("which-table"), [*rows, [close_button(words)]], final=False)


def _command_data(message: WhichTable, scene: Scene) -> str:
    """Button data that runs the typed command at this table."""
    start = f"{message.verb or actions.menu.verb}:{reference_to(scene.table)}"
    whole = f"{start}:{message.argument}" if message.argument else start
    fits = len(whole.encode()) <= LONGEST_DATA and ":" not in message.argument
    return whole if fits else f"{start}:{AS_TYPED}"


def _with_players(scene: Scene, place: str) -> str:
    """Tells two groups of one name apart."""
    names = enumerate(plain_names(scene.table, scene.words))
    others = ", ".join(name for seat, name in names if seat != scene.seat)
    return cut(f"{place} · {others}", LONGEST_LABEL)
