"""Holds what the chats show against what is stored."""

import re
from copy import copy
from dataclasses import replace

from bot.features.group_table.actions import group_key
from bot.features.tournament.announcements import Board
from bot.features.turn.announcements import hand_key
from bot.framework.info import BotInfo
from bot.framework.screens.drawing import screen_of
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.text import plain
from storage.deliveries import PendingMessage, Shown
from storage.store import Store
from table.model import Kind
from tests.support.evening import locales

# A deadline that slips by a few seconds is not redrawn. `timeouts` checks that none was too late.
DEADLINE = re.compile(r"\d\d:\d\d UTC")


def bot_info_of(telegram):
    return BotInfo(telegram.bot_id, telegram.username, GAMES, SCREENS, locales(), turn_seconds=0)


async def stale_screens(bot_info, database, find, excused=(), always_drawn=False):
    """Each message of a live table that is missing, or differs from a fresh drawing of it.

    Which messages there should be is worked out from the tables, not from the courier's list.
    `find` gives a message by its chat and id. `excused` holds (chat id, topic). Unless
    pictures are `always_drawn`, one may have been late, and its message gone out as text.
    """
    async with database.reading() as connection:
        live = await connection.rows("SELECT id FROM tables WHERE ended_at IS NULL ORDER BY id")
    stale = []
    async with Store(database, GAMES).reading() as tx:
        for (table_id,) in live:
            table = await tx.tables.get(table_id)
            for chat_id, thread_id, topic, kind in _messages_of(table):
                if (chat_id, topic) in excused:
                    continue
                message = find(chat_id, await tx.messages.message_id(chat_id, thread_id, topic))
                asked = _asking_for(table, chat_id, thread_id, kind)
                seen = _before_photos_were_refused(tx) if message and message.photo else tx
                screens = (await screen_of(bot_info, seen, asked)).forms
                in_words = [s.without_picture() if s.picture else s for s in screens]
                if message and not message.photo:
                    # A covered hand is in words if it was sent because its picture had to go.
                    screens = screens + in_words[1:] if always_drawn else in_words
                if all(found := [difference(message, screen) for screen in screens]):
                    stale.append(f"table {table_id}: a stale screen in {chat_id}: {found[0]}")
    return stale


def _before_photos_were_refused(tx):
    """A picture that was already in a group is still true, until its table changes."""

    async def get(chat_id):
        chat = await tx.chats.get(chat_id)
        return chat and replace(chat, photos_refused=False)

    seen = copy(tx)
    seen.chats = copy(tx.chats)
    seen.chats.get = get
    return seen


def difference(message, screen):
    if message is None:
        return "the message is missing"
    if _look(message) != _look_of(screen):
        return f"it shows {_look(message)}, not {_look_of(screen)}"
    if screen.picture and (not message.photo or message.photo.content != screen.picture.draw()):
        return "its picture is out of date"
    return None


def _messages_of(table):
    if table is None or not table.live:
        return
    if table.kind is Kind.GROUP and not table.cut_off:
        yield (
            table.chat_id,
            table.thread_id,
            group_key(table),
            Board.kind if table.tournament else "table",
        )
    kind = "private-lobby" if table.state is None else "hand"
    for player in table.players if table.state is not None or table.kind is Kind.INVITED else ():
        if player.stays and player.reachable:
            yield player.person, 0, hand_key(table), kind


def _asking_for(table, chat_id, thread_id, kind):
    return PendingMessage(
        id=0,
        chat_id=chat_id,
        thread_id=thread_id,
        kind=kind,
        table_id=table.id,
        person_id=None,
        facts={"tournament": table.tournament and table.tournament.id},
        lasting=True,
        version=0,
        anew=False,
        due_at=0,
        shown=Shown(1),
    )


def _look(message):
    buttons = [(button.text, button.data or button.url) for button in message.buttons]
    return DEADLINE.sub("…", message.text), _without_way_back(buttons)


def _look_of(screen):
    buttons = [
        (button.text, button.callback_data or button.url) for row in screen.rows for button in row
    ]
    return DEADLINE.sub("…", plain(screen.text).strip()), _without_way_back(buttons)


def _without_way_back(buttons):
    """That link leads to where the table was when the hand was drawn, which is near enough."""
    return [(text, to) for text, to in buttons if not str(to).startswith("https://t.me/c/")]
