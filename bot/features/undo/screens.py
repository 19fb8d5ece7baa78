from bot.features.questions.actions import question_screen
from bot.features.undo.actions import ConfirmUndoing, undo
from bot.framework.screens.declaring import screen
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen
from bot.wording.costs import before_undoing
from table.undo import acts_so_far


@screen(ConfirmUndoing)
def confirm_undoing(scene: Scene, message: ConfirmUndoing) -> Screen | None:
    question = before_undoing(scene, message.seat)
    if question is None or acts_so_far(scene.table.players[message.seat]) != message.acts:
        return None
    yes = undo.button(question.yes, scene.table, message.acts, True)
    return question_screen(scene, question.text, yes)
