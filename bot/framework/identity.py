"""Follows what can be changed at BotFather while the bot runs, of which Telegram sends no word."""

import asyncio
import logging
from functools import partial

from telegram.error import TelegramError

from bot.framework.api import Api
from bot.framework.info import BotInfo
from dealer.waiting import Clock, retry_storage
from storage.store import Store

log = logging.getLogger(__name__)


async def follow_identity(api: Api, bot: BotInfo, store: Store, wall: Clock, every: float) -> None:
    while True:
        await asyncio.sleep(every)
        try:
            me = await api.bot.get_me()
        except TelegramError as error:
            log.debug("getMe failed: %s", error)
            continue
        told = me.username or "", bool(me.has_main_web_app)
        if told != (bot.username, bot.has_main_app):
            bot.username, bot.has_main_app = told
            log.info("the bot is now @%s; it has a main Mini App: %s", *told)
            await retry_storage(partial(_renew_links, bot, store, wall))


async def _renew_links(bot: BotInfo, store: Store, wall: Clock) -> None:
    async with store.writing() as tx:
        await tx.installation.set_bot(bot.bot_id, bot.username)
        await tx.messages.redraw_all(wall())
