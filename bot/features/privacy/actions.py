from bot.framework.message_kinds import MessageKind, Remark, removal
from bot.framework.routing.actions import Outsiders, action
from bot.framework.routing.context import Context
from dealer.forgetting import forget


class Privacy(MessageKind, kind="privacy"):
    pass


class ConfirmForgetting(MessageKind, kind="confirm-forgetting"):
    pass


@action(command="privacy", verb="privacy", private_menu=90, open_to=Outsiders.ALL)
async def privacy(context: Context) -> None:
    await context.reply(Privacy())


@action(command="forgetme", verb="forget", link=True, open_to=Outsiders.ALL)
async def forget_me(context: Context, answer: str = "") -> None:
    if context.chat:
        await context.send_to_private(forget_me.payload())
        return
    # Only the button under the question says yes: a link that somebody was sent cannot.
    if answer != "yes" or context.tap is None:
        await context.reply(ConfirmForgetting())
        return
    no_longer_true = await context.tx.messages.shown_for(context.me.id)
    await forget(context.dealer, context.tx, context.me.id)
    for chat_id, message_id in no_longer_true:
        if (chat_id, message_id) != (context.chat_id, context.tap.message_id):
            await context.tx.messages.request(removal(chat_id, message_id, context.dealer.wall()))
    # Only this request still has their id, and the courier deletes it once it is delivered.
    goodbye = Remark("forgotten").request(
        context.chat_id,
        "goodbye",
        context.dealer.wall(),
        language=context.words.language,
        message_id=context.tap.message_id,
    )
    await context.tx.messages.request(goodbye)
