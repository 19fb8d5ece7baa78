"""Applies `dealer/access.py` to every update, whichever feature it is for."""

import asyncio

from bot.features.access.actions import TurnedAway
from bot.framework.events import BotStatus, Command, Tap
from bot.framework.rate_limits import RateLimit
from bot.framework.routing.actions import Outsiders
from bot.framework.routing.context import Context
from bot.framework.routing.gates import Passage, gate
from bot.framework.routing.router import action_meant
from dealer import access, watching
from dealer.access import Verdict

MOST_GROUPS_ASKED = 20
# Limits for each outsider and for all of them together, so that a flood cannot slow the games.
REFUSALS = RateLimit(at_once=1, a_minute=1, always=True)
ALL_REFUSALS = RateLimit(at_once=30, a_minute=60)
SEARCHES = RateLimit(at_once=2, a_minute=0.5, always=True)
ALL_LOOKUPS = RateLimit(at_once=200, a_minute=120, always=True)
EVERYONE = 0


@gate
async def who_may_play(context: Context) -> Passage:
    tx, update, person = context.tx, context.update, context.by
    group = context.chat.id if context.chat else None
    if not (group or isinstance(update, Command | Tap)):
        return Passage.OPEN
    standing = await tx.access.standing(person, group)
    if group and isinstance(update, BotStatus) and not update.present:
        await tx.access.stop_serving(group)
        return Passage.UNRECORDED
    welcomes = not standing.closed or (standing.owner and _adds_the_bot(context))
    if group and welcomes and not (standing.group_served or standing.group_banned):
        await tx.access.serve(group)
        await tx.access_requests.remove(group)
        standing = await tx.access.standing(person, group)

    if not isinstance(update, Command | Tap):
        return await _news_of_a_group(context, standing.group_served and not standing.group_banned)
    verdict = await access.judge(context.dealer.marks, tx, standing, person, group)
    if verdict is Verdict.WELCOME and standing.closed and group and person and not context.tap:
        # So that they may also use the private chat.
        await watching.note_tap(context.dealer, tx, group, person)
    at_a_table = verdict is Verdict.FINISHING and context.tap and context.tap.table_id
    if verdict in (Verdict.STRANGER, Verdict.FINISHING) and not (group or at_a_table):
        verdict = Verdict.WELCOME if await _is_found_in_a_group(context) else verdict
    if verdict in (Verdict.WELCOME, Verdict.FINISHING):
        return Passage.OPEN

    action = action_meant(update)
    open_to = action.open_to if action else None
    if open_to is Outsiders.ALL or (open_to and verdict is Verdict.STRANGER):
        return Passage.UNRECORDED
    if verdict is Verdict.STRANGER:
        line = "refused-group-not-served" if group else "refused-bot-closed"
    else:
        line = "refused-group-not-served" if standing.group_banned else "refused-banned"
    context.toast(line)
    # Say nothing in a group: it would shame a banned member, or answer another bot's command.
    for_us = not group or action or (isinstance(update, Command) and update.named_us)
    quiet = (group and standing.person_banned) or (context.tap and verdict is Verdict.BANNED)
    if for_us and not quiet:
        await _turn_away(context, line, may_ask=verdict is Verdict.STRANGER)
    return Passage.SHUT


def _adds_the_bot(context: Context) -> bool:
    """/start counts too: "Add to a group" sends only that if the bot is there already."""
    match context.update:
        case BotStatus(just_added=True) | Command(name="start"):
            return True
    return False


async def _news_of_a_group(context: Context, served: bool) -> Passage:
    update = context.update
    if served:
        return Passage.OPEN
    if not (isinstance(update, BotStatus) and update.may_write):
        return Passage.UNRECORDED
    # Without a service message it may be one of our groups, which has just become a supergroup.
    if update.by_service_message:
        may_ask = not await context.tx.access.is_banned(context.chat_id)
        await _turn_away(context, "refused-group-not-served", may_ask)
    return Passage.SHUT


async def _turn_away(context: Context, line: str, may_ask: bool) -> None:
    limits, chat_id = context.services.rate_limits, context.chat_id
    if limits.spend(REFUSALS, chat_id, EVERYONE) and limits.spend(ALL_REFUSALS, EVERYONE, EVERYONE):
        request = TurnedAway(line, may_ask).request(
            chat_id,
            TurnedAway.kind,
            context.dealer.wall(),
            thread_id=context.thread_id,
            language=context.words.language,
        )
        await context.tx.messages.request(request)


async def _is_found_in_a_group(context: Context) -> bool:
    """Asks Telegram about our groups, since we don't know members who never spoke to the bot."""
    if context.by is None or not context.spend(SEARCHES, context.chat_id):
        return False
    person, services = context.by, context.services
    groups = await context.tx.access.groups_lately_played_in(MOST_GROUPS_ASKED)

    async def search() -> list[int]:
        asked = [g for g in groups if services.rate_limits.spend(ALL_LOOKUPS, EVERYONE, EVERYONE)]
        lookups = (services.api.is_member(group, person) for group in asked)
        answers = await asyncio.gather(*lookups, return_exceptions=True)
        return [group for group, member in zip(asked, answers, strict=True) if member is True]

    theirs = context.look_up("their groups", search) if groups else []
    for group in theirs:
        await watching.note_tap(context.dealer, context.tx, group, person)
    return bool(theirs)
