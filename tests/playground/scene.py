"""A family group with the bot in it, and python-telegram-bot as the fake Telegram's client."""

import asyncio
import io
from contextlib import asynccontextmanager
from dataclasses import dataclass

import httpx
from PIL import Image
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.request import HTTPXRequest

from playground.chats import Group
from playground.people import User
from playground.server import serve_on_unix_socket
from playground.telegram import Limits, Telegram
from tests.playground.validator import Validator


@dataclass
class Scene:
    telegram: Telegram
    bot: Bot
    anna: User  # owns the group, and has started the bot
    boris: User  # has not
    group: Group
    offset: int = 0

    async def updates(self, **options):
        """Those that came since the last call."""
        updates = await self.bot.get_updates(offset=self.offset, **options)
        if updates:
            self.offset = updates[-1].update_id + 1
        return updates

    async def heard(self):
        return [update.effective_message.text for update in await self.updates()]


@asynccontextmanager
async def transport_to(telegram):
    async with serve_on_unix_socket(telegram) as path:
        yield httpx.AsyncHTTPTransport(uds=path, verify=False)  # no TLS, so no certificates to load


@asynccontextmanager
async def client(telegram, token=None):
    async with transport_to(telegram) as transport:
        request = HTTPXRequest(httpx_kwargs={"transport": transport})
        requests = {"request": request, "get_updates_request": request}
        async with Bot(token or telegram.token, "http://localhost/bot", **requests) as bot:
            yield bot


@asynccontextmanager
async def family(limits=None, forum=False, **options):
    """Everything that passes in the scene must suit aiogram's models too."""
    telegram = Telegram(asyncio.get_running_loop().time, limits or Limits.off(), **options)
    validator = Validator(telegram)
    anna, boris = telegram.add_user("Anna", language="ru"), telegram.add_user("Boris")
    group = telegram.add_group("Family", [anna, boris], forum=forum)
    anna.add_bot(group)
    anna.say(anna.dm, "/start")
    async with client(telegram) as bot:
        scene = Scene(telegram, bot, anna, boris, group)
        await scene.updates()
        yield scene
    validator.check()


def keyboard(*data):
    return InlineKeyboardMarkup([[InlineKeyboardButton(d, callback_data=d) for d in data]])


def picture(colour="teal", size=(64, 40)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()
