"""Tells Telegram the bot's command menus and descriptions, in each language."""

import logging
from functools import partial

from telegram import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from bot.api import Api, retry_telegram
from bot.routing.catalogue import catalogue
from locales.loader import FALLBACK, Locales

log = logging.getLogger(__name__)


async def register_menus(api: Api, locales: Locales) -> None:
    bot = api.bot
    scopes = (
        (BotCommandScopeAllGroupChats(), catalogue().menu(private=False)),
        (BotCommandScopeAllPrivateChats(), catalogue().menu(private=True)),
    )
    try:
        # No code stands for every language that we lack.
        for code in (None, *locales.languages):
            words = locales[code or FALLBACK]
            for scope, names in scopes:
                commands = [BotCommand(name, words(f"command-{name}")) for name in names]
                await retry_telegram(
                    "setMyCommands", partial(bot.set_my_commands, commands, scope, code)
                )
            long = partial(bot.set_my_description, words("bot-description"), code)
            await retry_telegram("setMyDescription", long)
            short = partial(bot.set_my_short_description, words("bot-short-description"), code)
            await retry_telegram("setMyShortDescription", short)
    except TelegramError as error:
        log.warning("the command menus were not registered (%s); games work without them", error)
