"""Gives our picture to a bot that has none."""

import logging
from functools import partial

from telegram import InputProfilePhotoStatic
from telegram.error import TelegramError

from bot.framework.api import Api, retry_telegram
from games.kit.pictures.canvas import SHARED, Sprite

log = logging.getLogger(__name__)

AVATAR = Sprite(SHARED, "avatar.jpg")


async def register_avatar(api: Api, bot_id: int) -> None:
    try:
        asking = partial(api.bot.get_user_profile_photos, bot_id, limit=1)
        if not (await retry_telegram("getUserProfilePhotos", asking)).total_count:
            await api.bot.set_my_profile_photo(InputProfilePhotoStatic(AVATAR.draw()))
    except TelegramError as error:
        log.info("the bot's picture was not set (%s); the next start tries again", error)
