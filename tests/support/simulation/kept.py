"""Holds every kept message against a fresh drawing of it."""

import json
from dataclasses import replace

from bot.features.my_games.actions import MyGames
from bot.framework.screens.drawing import screen_of
from storage.deliveries import PendingMessage, Shown
from storage.store import Store
from tests.support.simulation.screens import difference

# Hands and tables are checked from the tables' side, by `screens`.
CAUGHT_UP = """SELECT id, chat_id, thread_id, kind, table_id, person_id, facts, message_id
    FROM messages WHERE lasting = FALSE AND due_at IS NULL AND message_id IS NOT NULL ORDER BY id"""


async def stale_kept_messages(bot_info, database, find, now):
    """Gives the kinds that were looked at, and what is wrong. `find` gives a message by its chat
    and id."""
    async with database.reading() as connection:
        rows = await connection.rows(CAUGHT_UP)
    kinds, stale = [], []
    async with Store(database, bot_info.games).reading() as tx:
        for *row, facts, message_id in rows:
            asked = PendingMessage(*row, json.loads(facts), False, 0, False, now, Shown(message_id))
            message = find(asked.chat_id, message_id)
            if message is None or message.deleted:
                continue
            if asked.kind == MyGames.kind:  # an old list is put away only when it would change
                asked = replace(asked, due_at=asked.facts["asked_at"])
            screen = await screen_of(bot_info, tx, replace(asked, kept=True))
            if screen and screen.picture and not message.photo:
                screen = screen.without_picture()
            kinds.append(asked.kind)
            if found := difference(message, screen) if screen else "it should be gone":
                stale.append(f"a kept message is stale: {asked.kind} in {asked.chat_id}: {found}")
    return kinds, stale
