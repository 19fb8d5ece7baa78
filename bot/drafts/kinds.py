"""Finds the screen or the drafter of a message's kind, and has it drawn."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from bot.discovery import declared_in
from bot.drafts.draft import Draft, RenderContext
from bot.info import BotInfo
from bot.screens.declaring import MARK, Draws
from bot.screens.scene import Reader, table_name
from bot.screens.screen import Screen, length, plain
from storage.messages import PendingMessage
from storage.people import Person
from storage.store import Transaction

LONGEST_CAPTION = 1024


@cache
def drawn_kinds() -> Mapping[str, Draws]:
    """By the stored name of the kind."""
    kinds: dict[str, Draws] = {}
    for found in (*declared_in("bot.screens"), *declared_in("bot.drafts")):
        draws = getattr(found, MARK, None)
        if isinstance(draws, Draws) and kinds.setdefault(draws.kind.kind, draws) is not draws:
            raise ValueError(f"two functions draw messages of kind {draws.kind.kind!r}")
    return kinds


async def draft_of(bot_info: BotInfo, tx: Transaction, pending: PendingMessage) -> Draft | None:
    """The message as it should be now, in its chat's language, with a picture if allowed."""
    reader = await (tx.people if pending.chat_id > 0 else tx.chats).get(pending.chat_id)
    words = bot_info.locales[reader.language if reader else pending.facts.get("language")]
    confirm_moves = reader.confirm_moves if isinstance(reader, Person) else False
    context = RenderContext(bot_info, tx, pending, words, confirm_moves)
    draft = await _draft(drawn_kinds()[pending.kind], context)
    if draft and draft.screen.picture:
        fits = length(plain(draft.screen.text)) <= LONGEST_CAPTION
        if not (fits and reader and reader.gets_pictures):
            return replace(draft, screen=draft.screen.without_picture())
    return draft


async def _draft(draws: Draws, context: RenderContext) -> Draft | None:
    given: list[object] = [context] if draws.is_drafter else []
    name = ""
    if draws.about_a_table:
        scene = await context.scene()
        if scene is None or not (scene.table.live or draws.after_the_end):
            return None
        given.append(scene)
        name = "" if context.private else table_name(scene.table, context.words)
    elif not draws.is_drafter:
        given.append(Reader(context.bot_info, context.words, context.pending.chat_id))
    if draws.takes_message:
        given.append(draws.kind.from_facts(context.pending.facts))
    draft: Draft | None
    if draws.is_drafter:
        draft = await draws.function(*given)
    else:
        screen = draws.function(*given)
        draft = Draft(screen, ring=draws.ring) if screen else None
    return replace(draft, screen=_under(name, draft.screen)) if draft and name else draft


def _under(name: str, screen: Screen) -> Screen:
    """Where a group has several tables, each message begins with the name of its own."""
    top, in_words = f"<b>{name}</b>\n", screen.in_words
    return replace(
        screen, text=top + screen.text, in_words=(lambda: top + in_words()) if in_words else None
    )
