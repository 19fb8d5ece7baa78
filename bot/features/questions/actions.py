from bot.framework.routing.actions import Outsiders, action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.status import private_heading
from games.kit.chat.text import lines
from locales.loader import Words


@action(verb="close", open_to=Outsiders.ALL)
async def close(context: Context) -> None:
    if context.chat and (message_id := context.tapped_message_id):
        question = await context.tx.messages.kept_as(context.chat_id, message_id)
        if question and question.asked_by not in (None, context.by):
            raise HandlerRefusal("not-your-button")
    await context.remove_tapped_message()


def close_button(words: Words) -> Button:
    return close.button(words("button-close"))


def question_screen(scene: Scene, text: str, yes: Button) -> Screen:
    rows = [[styled(yes, "danger")], [close_button(scene.words)]]
    only_try = None if scene.table.daily is None else scene.words("daily-only-try")
    return Screen(lines(private_heading(scene), text, only_try), rows)
