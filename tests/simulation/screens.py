"""Holds what the chats show against what is stored."""

from bot.drafts.kinds import draft_of
from bot.house import House
from bot.screens.registry import SCREENS
from bot.screens.screen import plain
from dealer.announcements import group_topic, hand_topic
from games.registry import GAMES
from storage.messages import Owed, Shown
from storage.store import Store
from table.model import Kind
from tests.evening import locales


def house_of(telegram):
    return House(telegram.bot_id, telegram.username, GAMES, SCREENS, locales(), turn_seconds=0)


async def stale_screens(telegram, database):
    """Each message of a live table that is missing, or differs from a fresh drawing of it.

    Which messages there should be is worked out from the tables, not from the courier's list.
    """
    async with database.reading() as connection:
        live = await connection.rows("SELECT id FROM tables WHERE ended_at IS NULL ORDER BY id")
    house, stale = house_of(telegram), []
    async with Store(database, GAMES).reading() as tx:
        for (table_id,) in live:
            table = await tx.tables.get(table_id)
            for chat_id, thread_id, topic, kind in _messages_of(table):
                message_id = await tx.messages.message_id(chat_id, thread_id, topic)
                message = telegram.chats[chat_id].find(message_id)
                draft = await draft_of(house, tx, _asking_for(table, chat_id, thread_id, kind))
                if message is None or _look(message) != _look_of(draft.screen):
                    stale.append(Stale(table, chat_id, message_id, message, draft.screen))
    return stale


class Stale:
    def __init__(self, table, chat_id, message_id, message, screen):
        self.table = table
        self.chat_id = chat_id
        self.message_id = message_id
        self._shown = _look(message) if message else None
        self._wanted = _look_of(screen)

    def __repr__(self):
        return (
            f"table {self.table.id}: a stale screen in chat {self.chat_id}: message "
            f"{self.message_id} shows {self._shown}, not {self._wanted}"
        )


def _messages_of(table):
    if not table.live:
        return
    if table.kind is Kind.GROUP and not table.cut_off:
        yield table.chat_id, table.thread_id, group_topic(table), "table"
    for player in table.players if table.state is not None else ():
        if player.stays and player.reachable:
            yield player.person, 0, hand_topic(table), "hand"


def _asking_for(table, chat_id, thread_id, kind):
    return Owed(
        id=0,
        chat_id=chat_id,
        thread_id=thread_id,
        kind=kind,
        table_id=table.id,
        person_id=None,
        facts={},
        lasting=True,
        version=0,
        anew=False,
        due_at=0,
        shown=Shown(),
    )


def _look(message):
    return message.text, [(button.text, button.data or button.url) for button in message.buttons]


def _look_of(screen):
    buttons = [(button.label, button.data or button.url) for row in screen.rows for button in row]
    return plain(screen.text).strip(), buttons
