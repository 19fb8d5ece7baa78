"""The private chats' menu button, which opens my tables."""

import logging
from functools import partial

from telegram import MenuButtonDefault, MenuButtonWebApp, WebAppInfo
from telegram.error import TelegramError

from bot.framework.api import Api, retry_telegram
from bot.framework.info import BotInfo
from locales.loader import FALLBACK

log = logging.getLogger(__name__)


async def register_menu_button(api: Api, bot_info: BotInfo) -> None:
    """Without a Mini App it takes away a button that we once set, and leaves any other alone."""
    label, url = bot_info.locales[FALLBACK]("app-menu-button"), bot_info.app_url
    try:
        shown = await retry_telegram("getChatMenuButton", api.bot.get_chat_menu_button)
        ours = shown if isinstance(shown, MenuButtonWebApp) and shown.text == label else None
        if url != (ours.web_app.url if ours else None):
            wanted = MenuButtonWebApp(label, WebAppInfo(url)) if url else MenuButtonDefault()
            setting = partial(api.bot.set_chat_menu_button, menu_button=wanted)
            await retry_telegram("setChatMenuButton", setting)
    except TelegramError as error:
        level = logging.WARNING if url else logging.DEBUG
        log.log(level, "the menu button was not set (%s); games work without it", error)
