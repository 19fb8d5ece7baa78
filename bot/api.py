"""Our requests to the Bot API, through python-telegram-bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx
from telegram import Bot, InputFile, InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import InvalidToken, TelegramError

from bot.errors import OUT_OF_REACH, WRONG_TOKEN, Backoff, ErrorKind, FatalError, classify
from bot.metrics import Metrics
from bot.request import TIMEOUT, BotRequest
from bot.screens.screen import Button, Screen, cut
from games.protocol import Json

log = logging.getLogger(__name__)

Result = TypeVar("Result")

TELEGRAM_URL = "https://api.telegram.org"
# Telegram remembers the last list that it was given, so every request names it.
ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member", "chat_member")
LOOKUP_TIMEOUT = 4.0  # a tap's spinner is turning meanwhile
LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Answer:
    """What a tap is answered with."""

    text: str | None = None
    alert: bool = False
    url: str | None = None


class _Bot(Bot):
    async def call(self, method: str, read_timeout: float = TIMEOUT, /, **parameters: Any) -> Any:
        """Plain JSON both ways, for the frequent calls: the library's objects cost more to build
        than a move does to play, and an update which it cannot read would spoil the others."""
        return await self._post(method, parameters, read_timeout=read_timeout)


class Api:
    """Methods raise `TelegramError`, which `classify` sorts, unless they say otherwise."""

    def __init__(
        self,
        token: str,
        url: str = TELEGRAM_URL,
        proxy: str | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        self.metrics = Metrics()
        self._own_server = url != TELEGRAM_URL
        self._request = BotRequest(url, proxy, transport, self.metrics)
        self.bot = _Bot(
            token,
            base_url=f"{url.rstrip('/')}/bot",
            request=self._request,
            get_updates_request=self._request,
        )

    async def identify(self) -> tuple[int, str]:
        """The bot's id and username. Waits for as long as Telegram is out of reach."""

        async def ask() -> tuple[int, str]:
            try:
                me = await self.bot.get_me()
            except InvalidToken:  # also a 404, which is how Telegram meets a misshapen token
                mark_unknown = (
                    ". If it is right, check IGROTEKA_API_URL" if self._own_server else ""
                )
                raise FatalError(WRONG_TOKEN + mark_unknown) from None
            return me.id, me.username or ""

        try:
            return await retry_telegram("getMe", ask, advice=f". {OUT_OF_REACH}")
        except TelegramError as error:  # such as "Logged out", after a move to another server
            raise FatalError(
                f"Telegram turns this bot away ({error}). Check IGROTEKA_API_URL and the token"
            ) from None

    async def close(self) -> None:
        await self._request.shutdown()

    async def updates(self, offset: int | None, seconds: int) -> Sequence[Json]:
        data = {"offset": offset, "timeout": seconds, "allowed_updates": ALLOWED_UPDATES}
        updates = await self.bot.call("getUpdates", seconds + TIMEOUT, **data)
        if not isinstance(updates, list):
            raise TelegramError("getUpdates did not return a list")
        return updates

    async def send(
        self, chat_id: int, thread_id: int, screen: Screen, image: bytes | None, ring: bool
    ) -> int:
        if screen.file:
            document = InputFile(screen.file.content, screen.file.name)
            method, content = "sendDocument", {"document": document, **_caption(screen)}
        elif image:
            method, content = "sendPhoto", {"photo": InputFile(image), **_caption(screen)}
        else:
            method, content = "sendMessage", _text(screen)
        message = await self.bot.call(
            method,
            chat_id=chat_id,
            message_thread_id=thread_id or None,
            disable_notification=not ring,
            reply_markup=_keyboard(screen),
            **content,
        )
        return int(message["message_id"])

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, image: bytes | None
    ) -> None:
        """`image` is given only if the picture has changed."""
        if image:
            media = InputMediaPhoto(image, **_caption(screen))
            method, content = "editMessageMedia", {"media": media}
        elif screen.picture:
            method, content = "editMessageCaption", _caption(screen)
        else:
            method, content = "editMessageText", _text(screen)
        await self.bot.call(
            method,
            chat_id=chat_id,
            message_id=message_id,
            reply_markup=_keyboard(screen),
            **content,
        )

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self.bot.call("deleteMessage", chat_id=chat_id, message_id=message_id)

    async def answer(self, tap_id: str, answer: Answer) -> None:
        """Never raises: an answer that is late is of no use, so it gets one more try at most."""
        text = answer.text and cut(answer.text, LONGEST_ANSWER)
        for _ in range(2):
            try:
                await self.bot.answer_callback_query(
                    tap_id, text, answer.alert or None, answer.url, read_timeout=LOOKUP_TIMEOUT
                )
            except TelegramError as error:
                if classify(error).kind is ErrorKind.TRANSIENT:
                    continue
            return

    async def is_admin(self, chat_id: int, person: int) -> bool | None:
        """`None` if Telegram won't say."""
        try:
            admins = await self.bot.get_chat_administrators(chat_id, read_timeout=LOOKUP_TIMEOUT)
        except TelegramError:
            return None
        return any(admin.user.id == person for admin in admins)

    async def is_member(self, chat_id: int, person: int) -> bool | None:
        """`None` if Telegram won't say, which it need not to a bot that is no admin."""
        try:
            member = await self.bot.get_chat_member(chat_id, person, read_timeout=LOOKUP_TIMEOUT)
        except TelegramError:
            return None
        return member.status not in ("left", "kicked") and getattr(member, "is_member", True)


async def retry_telegram(
    what: str, request: Callable[[], Awaitable[Result]], advice: str = ""
) -> Result:
    """Repeat a request through outages and flood waits. Other errors are raised."""
    backoff = Backoff()
    while True:
        try:
            return await request()
        except TelegramError as error:
            found = classify(error)
            if found.kind is ErrorKind.WRONG_TOKEN:
                raise FatalError(WRONG_TOKEN) from None
            if found.kind not in (ErrorKind.TRANSIENT, ErrorKind.FLOOD):
                raise
            wait = found.wait or backoff.next()
            log.warning("%s failed (%s); trying again in %.1f s%s", what, error, wait, advice)
            advice = ""
            await asyncio.sleep(wait)


def _caption(screen: Screen) -> Json:
    return {"caption": screen.text, "parse_mode": ParseMode.HTML}


def _text(screen: Screen) -> Json:
    no_preview = {"is_disabled": True}
    return {"text": screen.text, "parse_mode": ParseMode.HTML, "link_preview_options": no_preview}


def _keyboard(screen: Screen) -> Json | None:
    rows = [[_button(button) for button in row] for row in screen.rows if row]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> Json:
    given = {"callback_data": button.data, "url": button.url, "style": button.style}
    return {"text": button.label, **{name: value for name, value in given.items() if value}}
