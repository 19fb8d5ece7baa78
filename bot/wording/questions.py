"""The frame of a question that is asked before a step."""

from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen, styled
from games.kit.chat.text import lines


def question_screen(scene: Scene, text: str, yes: Button, no: Button) -> Screen:
    rows = [[styled(yes, "danger")], [no]]
    only_try = None if scene.table.daily is None else scene.words("daily-only-try")
    return Screen(lines(private_heading(scene), text, only_try), rows)


def private_heading(scene: Scene) -> str | None:
    """Only in a private chat can there be doubt about which table is meant."""
    return None if scene.table_view.own_seat is None else scene.heading
