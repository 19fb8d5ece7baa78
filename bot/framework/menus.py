"""Tells Telegram the bot's command menus and descriptions, in each language."""

import logging
from functools import partial

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from bot.framework.api import Api, retry_telegram
from bot.framework.routing.catalogue import catalogue
from locales.loader import FALLBACK, Locales, Words

log = logging.getLogger(__name__)


async def register_menus(api: Api, locales: Locales) -> None:
    """Only what differs is written: Telegram punishes a bot that writes these often."""
    try:
        # `None` is the default, for every language that we lack.
        for code in (None, *locales.languages):
            await _register_commands(api.bot, code, locales[code or FALLBACK])
            await _register_descriptions(api.bot, code, locales[code or FALLBACK])
    except TelegramError as error:
        log.warning("the command menus were not registered (%s); games work without them", error)


async def _register_commands(bot: Bot, code: str | None, words: Words) -> None:
    for scope, private in (
        (BotCommandScopeAllGroupChats(), False),
        (BotCommandScopeAllPrivateChats(), True),
    ):
        names = catalogue().menu(private=private)
        wanted = tuple(BotCommand(name, words(f"command-{name}")) for name in names)
        shown = await retry_telegram("getMyCommands", partial(bot.get_my_commands, scope, code))
        if shown != wanted:
            await retry_telegram("setMyCommands", partial(bot.set_my_commands, wanted, scope, code))


async def _register_descriptions(bot: Bot, code: str | None, words: Words) -> None:
    long = await retry_telegram("getMyDescription", partial(bot.get_my_description, code))
    if long.description != (text := words("bot-description")):
        await retry_telegram("setMyDescription", partial(bot.set_my_description, text, code))
    short = await retry_telegram(
        "getMyShortDescription", partial(bot.get_my_short_description, code)
    )
    if short.short_description != (text := words("bot-short-description")):
        await retry_telegram(
            "setMyShortDescription", partial(bot.set_my_short_description, text, code)
        )
