from bot.features.clock.actions import pause_button
from bot.features.group_table.announcements import GroupTable
from bot.features.joining import actions as joining
from bot.features.table_menu import actions as table_menu
from bot.features.turn import actions as turn
from bot.features.watching.actions import watch_button
from bot.framework.screens.declaring import screen
from bot.framework.screens.picturing import illustrated, signs_explained, table_picture
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, InView, Screen, styled
from bot.wording.status import status, whose_turn
from games.kit.chat.text import lines, paragraphs
from table.model import Presence


@screen(GroupTable, after_the_end=True)
def group_screen(scene: Scene) -> Screen:
    view, words, table = scene.view, scene.words, scene.table

    def in_words() -> str:
        shown = scene.game.table(view, scene.names, words)
        moments = scene.game.moments(view, scene.names, words)
        lead = scene.game.lead(view, scene.names, words) if table.live else None
        return paragraphs(shown, lines(moments, lead), status(scene), whose_turn(scene))

    picture = table_picture(scene, view) if scene.pictures else None
    text = (picture and _caption(scene)) or in_words()
    if not table.live:
        return Screen(text, picture=picture, in_words=in_words)
    rows = [
        [styled(turn.show_hand.button(words("button-my-hand"), table), "primary")],
        [watch_button(scene), table_menu.menu.button(words("button-more"), table)],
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


def _caption(scene: Scene) -> str | None:
    """The short text under the table's picture, or `None` for a game without pictures."""
    game = illustrated(scene)
    if game is None:
        return None
    return lines(
        f"<b>{game_title(scene.game_id, scene.words)}</b>",
        signs_explained(scene),
        game.story(scene.view, scene.names, scene.words),
        game.lead(scene.view, scene.names, scene.words) if scene.table.live else None,
        status(scene),
        whose_turn(scene),
    )
