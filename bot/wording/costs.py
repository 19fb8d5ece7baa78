"""The questions that both the chat and the page ask. There is none if the step costs nothing."""

from dataclasses import dataclass

from bot.framework.screens.names import person_name
from bot.framework.screens.scene import Scene
from games.kit.game import Seat
from table import costs, lobby
from table.outcomes import level_faced


@dataclass(frozen=True)
class Question:
    text: str  # HTML
    yes: str


def before_undoing(scene: Scene, seat: Seat) -> Question | None:
    if not costs.of_undoing(scene.table, seat):
        return None
    return Question(scene.words("confirm-undoing"), scene.words("button-really-undo"))


def before_a_hint(scene: Scene, seat: Seat) -> Question | None:
    if not costs.of_a_hint(scene.table, seat):
        return None
    rated = "yes" if scene.table.rated else "solo" if level_faced(scene.table, seat) else "no"
    text = scene.words("confirm-hint", rated=rated)
    return Question(text, scene.words("button-really-hint"))


def before_beginning(scene: Scene) -> Question | None:
    table, words = scene.table, scene.words
    if not costs.of_beginning(table):
        return None
    names = ", ".join(person_name(name, words) for name in lobby.awaited(table))
    return Question(words("confirm-beginning", names=names), words("button-begin-anyway"))
