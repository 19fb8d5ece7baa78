"""Our requests to the Bot API, through python-telegram-bot."""

import asyncio
import logging
import re
import warnings
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.framework.errors import OUT_OF_REACH, WRONG_TOKEN, Backoff, ErrorKind, FatalError, classify
from bot.framework.events import ALLOWED_UPDATES
from bot.framework.metrics import Metrics
from bot.framework.request import TIMEOUT, BotRequest, MakeSession, open_session
from bot.framework.screens.screen import Button, Screen
from games.kit.chat.text import cut
from games.kit.game import Json
from storage.deliveries import Personal

log = logging.getLogger(__name__)

Result = TypeVar("Result")

TELEGRAM_URL = "https://api.telegram.org"
LOOKUP_TIMEOUT = 4.0  # a tap's spinner is turning meanwhile
# Telegram may hold a message back for seconds and still send it. To give up early and try again
# would send it twice.
WRITE_TIMEOUT = 30.0
LONGEST_ANSWER = 200
LIVE_TIME_TAG = re.compile(r"</?tg-time[^>]*>")
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True)
class Answer:
    """What a tap is answered with."""

    text: str | None = None
    alert: bool = False
    url: str | None = None


@dataclass(frozen=True)
class SentPersonal:
    """What became of a message that was meant for one person."""

    ephemeral_id: int | None  # set only if Telegram confirms that nobody else sees it
    public_id: int  # its id if it went to the whole group instead, or else 0


class Api:
    """Methods raise `TelegramError`, which `classify` sorts, unless they say otherwise."""

    def __init__(
        self,
        token: str,
        url: str = TELEGRAM_URL,
        proxy: str | None = None,
        make_session: MakeSession | None = None,
    ) -> None:
        self.metrics = Metrics()
        self._knows_live_times = True
        self._own_server = url != TELEGRAM_URL
        session = make_session() if make_session else open_session(url, proxy)
        self._request = BotRequest(session, self.metrics)
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # see `updates`
        self.bot = Bot(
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
                advice = ". If it is right, check IGROTEKA_API_URL" if self._own_server else ""
                raise FatalError(WRONG_TOKEN + advice) from None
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
        """As plain JSON, to be stored and read one by one: in `Bot.get_updates`, one update that
        the library cannot read would spoil its whole batch, for ever."""
        data = {"offset": offset, "timeout": seconds, "allowed_updates": ALLOWED_UPDATES}
        try:
            updates = await self.bot.do_api_request(
                "getUpdates", data, read_timeout=seconds + TIMEOUT
            )
        except TelegramError as error:
            # The library words a 401 and a 404 alike, and only a 401 means a wrong token.
            raise (
                error.__cause__ if isinstance(error.__cause__, InvalidToken) else error
            ) from None
        if not isinstance(updates, list):
            raise TelegramError("getUpdates did not return a list")
        return updates

    async def send(
        self, chat_id: int, thread_id: int, screen: Screen, image: bytes | None, ring: bool
    ) -> int:
        return await self._write(
            screen, lambda fit: self._send(chat_id, thread_id, fit, image, ring)
        )

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, image: bytes | None
    ) -> None:
        """`image` is given only if the picture has changed."""
        with _unless_unchanged():
            await self._write(screen, lambda fit: self._edit(chat_id, message_id, fit, image))

    async def _write(self, screen: Screen, write: Callable[[Screen], Awaitable[Result]]) -> Result:
        """An operator's own server may be too old for live times. Their plain text will do."""
        if self._knows_live_times:
            try:
                return await write(screen)
            except BadRequest as error:
                if 'start tag "tg-time"' not in error.message:
                    raise
                self._knows_live_times = False
        return await write(replace(screen, text=LIVE_TIME_TAG.sub("", screen.text)))

    async def _send(
        self, chat_id: int, thread_id: int, screen: Screen, image: bytes | None, ring: bool
    ) -> int:
        how: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "api_kwargs": _keyboard(screen),
            "message_thread_id": thread_id or None,
            "disable_notification": not ring,
            "read_timeout": WRITE_TIMEOUT,
        }
        if screen.file:
            message = await self.bot.send_document(
                chat_id, screen.file.content, screen.text, filename=screen.file.name, **how
            )
        elif image:
            message = await self.bot.send_photo(chat_id, image, screen.text, **how)
        else:
            message = await self.bot.send_message(
                chat_id, screen.text, link_preview_options=NO_PREVIEW, **how
            )
        return message.message_id

    async def _edit(
        self, chat_id: int, message_id: int, screen: Screen, image: bytes | None
    ) -> None:
        how: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": message_id,
            "api_kwargs": _keyboard(screen),
            "read_timeout": WRITE_TIMEOUT,
        }
        if image:
            media = InputMediaPhoto(image, screen.text, ParseMode.HTML)
            await self.bot.edit_message_media(media, **how)
        elif screen.picture:
            await self.bot.edit_message_caption(
                caption=screen.text, parse_mode=ParseMode.HTML, **how
            )
        else:
            await self.bot.edit_message_text(
                screen.text, parse_mode=ParseMode.HTML, link_preview_options=NO_PREVIEW, **how
            )

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self.bot.delete_message(chat_id, message_id)

    async def send_personal(
        self, chat_id: int, thread_id: int, to: Personal, text: str, image: bytes | None
    ) -> SentPersonal:
        """An older server posts it to the whole group, so it must hold nothing private."""
        only_for = {"receiver_user_id": to.person, "callback_query_id": to.tap_id}
        how: dict[str, Any] = {
            "message_thread_id": thread_id or None,
            "disable_notification": True,
            "read_timeout": WRITE_TIMEOUT,
            "api_kwargs": {"ephemeral_message_parameters": only_for},
        }
        if image:
            message = await self.bot.send_photo(chat_id, image, text, **how)
        else:
            message = await self.bot.send_message(chat_id, text, **how)
        match dict(message.api_kwargs):
            case {"ephemeral_message_id": int(number), "receiver_user": {"id": to.person}}:
                return SentPersonal(number, 0)
        return SentPersonal(None, message.message_id)

    async def edit_personal(
        self, chat_id: int, to: Personal, screen: Screen, image: bytes | None
    ) -> None:
        async def edit(fit: Screen) -> None:
            content: dict[str, Any] = {"parse_mode": ParseMode.HTML}
            if image:
                part, content = "Media", {"media": InputMediaPhoto(image, fit.text, ParseMode.HTML)}
            elif fit.picture:
                part, content["caption"] = "Caption", fit.text
            else:
                part, content["text"] = "Text", fit.text
                content["link_preview_options"] = NO_PREVIEW
            content |= _keyboard(fit)
            await self._call_personal(f"editEphemeralMessage{part}", chat_id, to, content)

        with _unless_unchanged():
            await self._write(screen, edit)

    async def delete_personal(self, chat_id: int, to: Personal) -> None:
        await self._call_personal("deleteEphemeralMessage", chat_id, to, {})

    async def _call_personal(self, method: str, chat_id: int, to: Personal, content: Json) -> None:
        names = {"receiver_user_id": to.person, "ephemeral_message_id": to.ephemeral_id}
        data = {"chat_id": chat_id, **names, **content}
        await self.bot.do_api_request(method, data, read_timeout=WRITE_TIMEOUT)

    async def remove_buttons(self, chat_id: int, message_id: int) -> None:
        await self.bot.edit_message_reply_markup(chat_id, message_id)

    async def pin(self, chat_id: int, message_id: int) -> None:
        await self.bot.pin_chat_message(
            chat_id, message_id, disable_notification=True, read_timeout=WRITE_TIMEOUT
        )

    async def unpin(self, chat_id: int, message_id: int) -> None:
        await self.bot.unpin_chat_message(chat_id, message_id)

    async def leave(self, chat_id: int) -> bool:
        """Whether the bot is out of the group now."""
        try:
            return await self.bot.leave_chat(chat_id, read_timeout=LOOKUP_TIMEOUT)
        except TelegramError as error:
            return classify(error).kind is ErrorKind.CHAT_CLOSED

    async def may_pin(self, chat_id: int, bot_id: int) -> bool:
        """False, too, if Telegram won't say."""
        try:
            member = await self.bot.get_chat_member(chat_id, bot_id, read_timeout=LOOKUP_TIMEOUT)
        except TelegramError:
            return False
        return member.status == "administrator" and bool(getattr(member, "can_pin_messages", False))

    async def answer(self, tap_id: str, answer: Answer) -> bool:
        """Whether Telegram took it. A late answer is of no use, so it gets one more try at most."""
        text = answer.text and cut(answer.text, LONGEST_ANSWER)
        for last_try in (False, True):
            try:
                return await self.bot.answer_callback_query(
                    tap_id, text, answer.alert or None, answer.url, read_timeout=LOOKUP_TIMEOUT
                )
            except TelegramError as error:
                if last_try or classify(error).kind is not ErrorKind.TRANSIENT:
                    log.warning("the answer to a tap was not delivered: %s", error)
                    break
        return False

    async def is_admin(self, chat_id: int, person: int) -> bool | None:
        """`None` if Telegram won't say."""
        try:
            admins = await self.bot.get_chat_administrators(chat_id, read_timeout=LOOKUP_TIMEOUT)
        except TelegramError:
            return None
        return any(admin.user.id == person for admin in admins)

    async def is_forum(self, chat_id: int) -> bool | None:
        """`None` if Telegram won't say."""
        try:
            return bool((await self.bot.get_chat(chat_id, read_timeout=LOOKUP_TIMEOUT)).is_forum)
        except TelegramError:
            return None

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


@contextmanager
def _unless_unchanged() -> Iterator[None]:
    """Telegram refuses an edit that changes nothing, which for us is a success."""
    try:
        yield
    except TelegramError as error:
        if classify(error).kind is not ErrorKind.UNCHANGED:
            raise


def _keyboard(screen: Screen) -> Json:
    """As plain JSON, since the library's objects for it took a tenth of a move's time."""
    rows = [[_button(button) for button in row] for row in screen.rows if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> Json:
    given = {name: value for name, value in button._asdict().items() if value is not None}
    if "app_url" in given:
        given["web_app"] = {"url": given.pop("app_url")}
    return given
