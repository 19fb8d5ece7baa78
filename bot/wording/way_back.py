"""The link from a private chat to a table in its group."""

from bot.framework.screens.reader import Reader
from storage.chats import SUPERGROUP_IDS_FROM
from table.model import Kind, Table


async def way_back(reader: Reader, table: Table, key: str) -> str | None:
    """To the group's message with this key. A basic group's messages have no links."""
    if table.kind is not Kind.GROUP or table.chat_id >= SUPERGROUP_IDS_FROM:
        return None
    chat = await reader.tx.chats.get(table.chat_id)
    message_id = await reader.tx.messages.message_id(table.chat_id, table.thread_id, key)
    if chat and chat.username:
        return f"https://t.me/{chat.username}" + (f"/{message_id}" if message_id else "")
    return (
        f"https://t.me/c/{SUPERGROUP_IDS_FROM - table.chat_id}/{message_id}" if message_id else None
    )
