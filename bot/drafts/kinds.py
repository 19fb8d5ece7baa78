"""Finds the screen or the drafter of a message's kind, and has it drawn."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from bot.discovery import declared_in
from bot.drafts.draft import Draft, RenderContext
from bot.info import BotInfo
from bot.screens.declaring import MARK, Draws
from bot.screens.scene import Reader, table_name
from bot.screens.screen import Screen
from bot.screens.text import length, plain
from storage.deliveries import PendingMessage
from storage.people import Person
from storage.store import Transaction
from table.model import Phase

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
    pictures = bool(reader and reader.gets_pictures)
    context = RenderContext(bot_info, tx, pending, words, confirm_moves, pictures)
    draft = await _draft(drawn_kinds()[pending.kind], context)
    if draft and draft.screen.picture:
        fits = all(length(plain(screen.text)) <= LONGEST_CAPTION for screen in draft.screens)
        if not (fits and pictures):
            return draft.without_picture()
    return draft


async def _draft(draws: Draws, context: RenderContext) -> Draft | None:
    if not draws.about_a_table:
        reader = Reader(context.bot_info, context.words, context.pending.chat_id)
        return await _drawn(draws, context, context if draws.is_drafter else reader)
    scene = await context.scene()
    if scene is None:
        return None
    table, draft = scene.table, None
    if table.live or draws.after_the_end:
        draft = await _drawn(draws, context, *([context] if draws.is_drafter else []), scene)
    if draft:
        if table.number and not context.private:
            draft = replace(draft, screen=_under(table_name(table, context.words), draft.screen))
        offers = draws.promise or any(draft.screen.rows)
        return replace(draft, final=False) if table.live and offers else draft
    if draws.afterwards and context.pending.kept and (screen := draws.afterwards(scene)):
        return Draft(screen, final=table.phase not in (Phase.LOBBY, Phase.CLOSED))
    return None


async def _drawn(draws: Draws, context: RenderContext, *given: object) -> Draft | None:
    if draws.takes_message:
        given = (*given, draws.kind.from_facts(context.pending.facts))
    if draws.is_drafter:
        draft: Draft | None = await draws.function(*given)
        return draft
    screen = draws.function(*given)
    return Draft(screen, ring=draws.ring) if screen else None


def _under(name: str, screen: Screen) -> Screen:
    """Where a group has several tables, each message begins with the name of its own."""
    top, in_words = f"<b>{name}</b>\n", screen.in_words
    return replace(
        screen, text=top + screen.text, in_words=(lambda: top + in_words()) if in_words else None
    )
