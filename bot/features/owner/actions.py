import re
from collections.abc import Sequence
from dataclasses import astuple

from bot.features.owner.announcements import Requests
from bot.features.welcome.actions import not_understood
from bot.framework.message_kinds import MessageKind, Remark
from bot.framework.routing.actions import Access, Outsiders, action
from bot.framework.routing.context import Context, HandlerRefusal
from dealer import owners
from storage.access_requests import AccessRequest
from storage.chats import Chat
from storage.overview import Listed

CHAT_ID = re.compile(r"-?[1-9][0-9]{0,17}")
LAST_PAGE = 10**6
BAN, UNBAN, LEAVE, DISMISS = "ban", "unban", "leave", "dismiss"
OPEN, CLOSED = "open", "closed"
ALLOW, REFUSE, REFUSE_ALL = "allow", "refuse", "refuse-all"


class Panel(MessageKind, kind="owner-panel"):
    at: float  # on the wall clock


class WhoMayPlay(MessageKind, kind="who-may-play"):
    new_owner: bool = False


class PolicySet(MessageKind, kind="policy-set"):
    pass


class Listing(MessageKind, kind="owner-list"):
    which: str
    page: int


class Card(MessageKind, kind="owner-card"):
    """A person or a group, and what can be done to them."""

    chat_id: int
    question: str = ""  # the action to confirm


class HealthReport(MessageKind, kind="owner-health"):
    findings: Sequence[Sequence[str | None]]  # each has the fields of a `Finding`
    last_backup: float | None


@action(verb="own", link=True, access=Access.PRIVATE, open_to=Outsiders.ALL)
async def become_owner(context: Context, secret: str) -> None:
    if await owners.follow_link(context.tx, context.me, secret):
        await context.reply(WhoMayPlay(new_owner=True))
    elif await context.tx.owners.has(context.by):
        await context.reply(Panel(context.dealer.wall()))
    else:
        raise HandlerRefusal("owner-link-gone")


@action(command="owner")
async def owner_command(context: Context, typed: str = "") -> None:
    if not await _is_owner(context):
        await not_understood.handler(context, context.update)
        return
    match typed.lower().split():
        case []:
            await context.reply(Panel(context.dealer.wall()))
        case [policy] if policy in (OPEN, CLOSED):
            await set_policy(context, policy)
        case [deed, whom] if deed in (BAN, UNBAN) and CHAT_ID.fullmatch(whom):
            await carry_out(context, deed, whom)
        case _:
            raise HandlerRefusal("owner-usage")


@action(verb="panel")
async def panel(context: Context) -> None:
    await _check_owner(context)
    await context.reply(Panel(context.dealer.wall()), in_place=True)


@action(verb="panel-who")
async def who_may_play(context: Context) -> None:
    await _check_owner(context)
    await context.reply(WhoMayPlay(), in_place=True)


@action(verb="panel-policy")
async def set_policy(context: Context, policy: str) -> None:
    await _check_owner(context, policy in (OPEN, CLOSED))
    await context.tx.access.set_closed(policy == CLOSED)
    await context.reply(PolicySet(), in_place=True)


@action(verb="panel-list")
async def listing(context: Context, which: str, page: int) -> None:
    await _check_owner(context, which in list(Listed) and page < LAST_PAGE)
    await context.reply(Listing(which, page), in_place=True)


@action(verb="panel-card")
async def card(context: Context, question: str, whom: str) -> None:
    await _check_owner(context, question in ("", BAN, LEAVE, DISMISS) and CHAT_ID.fullmatch(whom))
    await context.reply(Card(int(whom), question), in_place=True)


@action(verb="panel-do")
async def carry_out(context: Context, deed: str, whom: str) -> None:
    await _check_owner(context, deed in (BAN, UNBAN, LEAVE, DISMISS) and CHAT_ID.fullmatch(whom))
    dealer, tx = context.dealer, context.tx
    chat_id = await owners.id_today(tx, int(whom))
    if deed == BAN:
        await owners.ban(dealer, tx, chat_id)
    elif deed == UNBAN:
        await owners.unban(dealer, tx, chat_id)
    elif deed == DISMISS:
        await tx.owners.remove(chat_id)
    elif chat_id < 0 and context.look_up(LEAVE, lambda: context.services.api.leave(chat_id)):
        await owners.left_group(dealer, tx, chat_id)
    else:
        raise HandlerRefusal("owner-cannot-leave")
    resigned = deed == DISMISS and chat_id == context.by
    news = Remark("owner-resigned") if resigned else Card(chat_id)
    await context.reply(news, key=whom, in_place=True)


@action(verb="panel-requests")
async def requests(context: Context) -> None:
    await _check_owner(context)
    await context.reply(Requests(), in_place=True)


@action(verb="panel-answer")
async def answer(context: Context, how: str, whom: str) -> None:
    await _check_owner(
        context, how == REFUSE_ALL or (how in (ALLOW, REFUSE) and CHAT_ID.fullmatch(whom))
    )
    tx = context.tx
    if how == REFUSE_ALL:  # nobody is told, since that could be a flood of messages
        await tx.access_requests.refuse(None)
    elif how == REFUSE and (refused := await tx.access_requests.refuse(int(whom))):
        await _tell(context, refused[0], Remark("access-refused"))
        context.toast("owner-refused")
    elif how == ALLOW and (allowed := await owners.allow(tx, int(whom))):
        if allowed.chat_id < 0:
            await tx.chats.enter(Chat(allowed.chat_id, allowed.name, None, allowed.language))
        await _tell(context, allowed, Remark("access-allowed", offer_game=True))
        context.toast("owner-allowed")
    else:
        context.toast("owner-answered-before")
    await context.reply(Requests(), in_place=True)


@action(verb="panel-health")
async def health(context: Context) -> None:
    await _check_owner(context)
    checkup = context.look_up("checkup", context.services.check_up)
    report = HealthReport([astuple(each) for each in checkup.findings], checkup.last_backup)
    await context.reply(report, in_place=True)


async def _is_owner(context: Context) -> bool:
    return context.chat is None and await context.tx.owners.has(context.by)


async def _check_owner(context: Context, well_formed: object = True) -> None:
    if not (well_formed and await _is_owner(context)):
        raise HandlerRefusal("unknown-button")


async def _tell(context: Context, asker: AccessRequest, news: Remark) -> None:
    now = context.dealer.wall()
    request = news.request(asker.chat_id, "access-answer", now, language=asker.language)
    await context.tx.messages.request(request)
