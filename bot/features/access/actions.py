from bot.features.owner.announcements import tell_of_requests
from bot.framework.message_kinds import MessageKind, Remark
from bot.framework.routing.actions import Outsiders, action
from bot.framework.routing.context import Context, HandlerRefusal
from dealer import access
from dealer.access import Verdict
from storage.access_requests import AccessRequest
from storage.messages import MessageClass


class TurnedAway(MessageKind, kind="turned-away", message_class=MessageClass.GREETING):
    line: str  # the key of a message in the locales
    may_ask: bool


@action(verb="knock", open_to=Outsiders.STRANGERS)
async def ask_to_play(context: Context) -> None:
    dealer, tx, group = context.dealer, context.tx, context.chat
    verdict = await access.verdict_on(dealer.marks, tx, context.me.id, group.id if group else None)
    if verdict is Verdict.WELCOME:
        await context.reply(Remark("access-allowed", offer_game=True), in_place=True)
        return
    names = context.update.sender.names if context.update.sender else ()
    name = group.title if group else " · ".join(names[1:] or names)
    request = AccessRequest(context.chat_id, name, context.words.language)
    if not await tx.access_requests.add(request, dealer.wall()):
        raise HandlerRefusal("access-asked-before")
    await tell_of_requests(tx, dealer.wall())
    await context.reply(TurnedAway("access-asked", may_ask=False), in_place=True)
