"""Finds the screen of a message's kind, and has it drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from inspect import isawaitable
from itertools import accumulate

from bot.framework.discovery import declared_in
from bot.framework.info import BotInfo
from bot.framework.screens.declaring import MARK, Draws
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, table_name
from bot.framework.screens.screen import Screen
from games.kit.chat.text import length, plain
from storage.chats import Chat
from storage.deliveries import PendingMessage
from storage.people import Person
from storage.store import Transaction
from table.model import Phase

LONGEST_CAPTION = 1024


@cache
def drawn_kinds() -> Mapping[str, Sequence[Draws]]:
    """By the stored name of the kind: its usual screen, and then any for special tables."""
    marked = (getattr(found, MARK, None) for found in declared_in("bot.features"))
    kinds: dict[str, list[Draws]] = {}
    for draws in sorted((d for d in marked if isinstance(d, Draws)), key=lambda d: bool(d.when)):
        if draws.kind.kind in kinds and not draws.when:
            raise ValueError(f"two functions draw messages of kind {draws.kind.kind!r}")
        kinds.setdefault(draws.kind.kind, []).append(draws)
    return kinds


async def screen_of(bot_info: BotInfo, tx: Transaction, pending: PendingMessage) -> Screen | None:
    """The message as it should be now, in its chat's language, with a picture if allowed."""
    chat = await (tx.people if pending.chat_id > 0 else tx.chats).get(pending.chat_id)
    pictures = bool(chat and chat.gets_pictures)
    if pending.personal:
        photos_refused = isinstance(chat, Chat) and chat.photos_refused
        chat = await tx.people.get(pending.personal.person)
        pictures = bool(chat and chat.gets_pictures and not photos_refused)
    words = bot_info.locales[chat.language if chat else pending.facts.get("language")]
    confirm_moves = chat.confirm_moves if isinstance(chat, Person) else False
    screen = await _screen(Reader(bot_info, tx, pending, words, confirm_moves, pictures))
    if screen and screen.picture:
        return _with_a_caption_that_fits(screen) if pictures else screen.without_picture()
    return screen


def _with_a_caption_that_fits(screen: Screen) -> Screen:
    """Spare lines go first. If that is not enough, the whole text goes without the picture."""
    for shorter in accumulate(screen.spare, Screen.without_lines, initial=screen):
        if all(length(plain(form.text)) <= LONGEST_CAPTION for form in shorter.forms):
            return shorter
    return screen.without_picture()


async def _screen(reader: Reader) -> Screen | None:
    usual, *special = drawn_kinds()[reader.pending.kind]
    if Scene not in usual.takes:
        return await _drawn(usual, reader, None)
    if (scene := await reader.scene()) is None:
        return None
    table = scene.table
    draws = next((each for each in special if each.when and each.when(table)), usual)
    if (table.live or draws.after_the_end) and (screen := await _drawn(draws, reader, scene)):
        if table.number and not reader.private:
            screen = _under(table_name(table, reader.words), screen)
        offers = draws.promise or any(screen.rows)
        return replace(screen, final=False) if table.live and offers else screen
    if draws.afterwards and reader.pending.kept and (screen := draws.afterwards(scene)):
        return replace(screen, final=table.phase not in (Phase.LOBBY, Phase.CLOSED))
    return None


async def _drawn(draws: Draws, reader: Reader, scene: Scene | None) -> Screen | None:
    given = {Reader: reader, Scene: scene, draws.kind: draws.kind.from_facts(reader.pending.facts)}
    drawn = draws.function(*(given[wanted] for wanted in draws.takes))
    screen: Screen | None = await drawn if isawaitable(drawn) else drawn
    return replace(screen, ring=True) if screen and draws.ring else screen


def _under(name: str, screen: Screen) -> Screen:
    """Where a group has several tables, each message begins with the name of its own."""
    top, in_words = f"<b>{name}</b>\n", screen.in_words
    return replace(
        screen, text=top + screen.text, in_words=(lambda: top + in_words()) if in_words else None
    )
