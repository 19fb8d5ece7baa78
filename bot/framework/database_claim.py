"""Keeps a database to one bot. Another would find every chat closed, and end every game."""

import logging
from functools import partial

from telegram.error import TelegramError

from bot.framework.api import Api, retry_telegram
from bot.framework.errors import FatalError
from bot.framework.info import BotInfo
from dealer.dealer import Dealer
from dealer.waiting import retry_storage
from storage.store import Store
from table.model import Ending

log = logging.getLogger(__name__)

CHATS_TO_TRY = 8
WRONG_BOT = (
    "the database belongs to {holder}, but the token is that of @{username} (id {bot_id}). No game "
    "has been touched. Put the right token in IGROTEKA_BOT_TOKEN, or give this bot a database of "
    "its own. To move to it on purpose, which keeps the standings and ends the live games, set "
    "IGROTEKA_MOVE_TO_BOT={bot_id}"
)


async def claim_database(
    store: Store, dealer: Dealer, api: Api, bot: BotInfo, move_to_bot: int | None
) -> None:
    """Raises `FatalError` if it is another bot's, unless the operator has named this one."""

    async def look() -> tuple[tuple[int, str] | None, list[int]]:
        async with store.reading() as tx:
            holder = await tx.installation.bot()
            return holder, [] if holder else await tx.installation.chats_in_play(CHATS_TO_TRY)

    async def claim() -> None:
        async with store.writing() as tx:
            holder = await tx.installation.bot()
            if holder[0] != bot.bot_id if holder else a_stranger:
                name = f"@{holder[1]} (id {holder[0]})" if holder else "a bot with other chats"
                if move_to_bot != bot.bot_id:
                    raise FatalError(
                        WRONG_BOT.format(holder=name, username=bot.username, bot_id=bot.bot_id)
                    )
                log.warning("moving the database from %s to @%s", name, bot.username)
                for table in await tx.tables.lock_all_live():
                    await dealer.save(tx, table, table.stopped(Ending.ENDED))
                await tx.installation.forget_the_bots_chats()
            await tx.installation.set_bot(bot.bot_id, bot.username)

    holder, chats = await retry_storage(look)
    if holder != (bot.bot_id, bot.username):
        a_stranger = bool(chats) and await _knows_none_of(api, chats)
        await retry_storage(claim)


async def _knows_none_of(api: Api, chats: list[int]) -> bool:
    """Whether Telegram finds none of these chats, which means that they are another bot's.

    The first release did not store which bot a database belongs to.
    """
    for chat_id in chats:
        try:
            await retry_telegram("getChat", partial(api.bot.get_chat, chat_id))
        except TelegramError as error:
            if "chat not found" in error.message.lower():
                continue
        return False
    return True
