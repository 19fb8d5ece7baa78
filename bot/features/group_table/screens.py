from bot.features.clock.actions import pause_button
from bot.features.group_table.actions import GroupTable
from bot.features.joining import actions as joining
from bot.features.table_menu import actions as table_menu
from bot.features.turn import actions as turn
from bot.features.watching.actions import watch_button
from bot.framework.screens.declaring import screen
from bot.framework.screens.picturing import signs_explained, table_picture
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, InView, Screen, styled
from bot.wording.status import status, whose_turn
from games.kit.chat.text import lines, paragraphs
from table.model import Presence


@screen(GroupTable, after_the_end=True)
def group_screen(scene: Scene) -> Screen:
    view, words, table, game = scene.view, scene.words, scene.table, scene.game
    lead = game.lead(view, scene.names, words) if table.live else None

    def in_words() -> str:
        shown = game.table(view, scene.names, words)
        moments = game.moments(view, scene.names, words)
        return paragraphs(shown, lines(moments, lead), status(scene), whose_turn(scene))

    def caption() -> str:
        title = f"<b>{game_title(scene.game_id, words)}</b>"
        story = game.story(view, scene.names, words)
        return lines(title, signs_explained(scene), story, lead, status(scene), whose_turn(scene))

    picture = table_picture(scene, view) if scene.pictures else None
    text = caption() if picture else in_words()
    if not table.live:
        return Screen(text, picture=picture, in_words=in_words)
    more = table_menu.menu.button(words("button-more"), table)
    rows = [
        [styled(turn.show_hand.button(words("button-my-hand"), table), "primary")],
        [watch_button(scene, words("button-watch")), more],
        _needed_now(scene),
    ]
    in_view = InView(rounds=table.turn.number / len(table.players))
    return Screen(text, rows, picture, in_words=in_words, in_view=in_view)


def _needed_now(scene: Scene) -> list[Button]:
    """The one extra button that the table needs now, if any: to come back, or to resume."""
    table = scene.table
    if any(p.holder and p.presence not in (Presence.HERE, Presence.REMOVED) for p in table.players):
        return [joining.join.button(scene.words("button-back"), table)]
    return pause_button(scene) if table.paused else []
