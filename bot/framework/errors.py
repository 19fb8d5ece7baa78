"""Sorts Telegram's errors by what is to be done about them."""

import warnings
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

WRONG_TOKEN = (
    "Telegram does not accept the token. Ask @BotFather for the bot's current token "
    "and put it in IGROTEKA_BOT_TOKEN"
)
OUT_OF_REACH = (
    "Check this machine's network and IGROTEKA_API_URL. Where Telegram is blocked, "
    "set IGROTEKA_PROXY to an HTTP or SOCKS5 proxy"
)


class FatalError(Exception):
    """The bot has to stop. The text tells the operator why, and what to do."""


class SecondCopy(FatalError):
    """Another program was taking this bot's updates when this one started."""


class ErrorKind(Enum):
    TRANSIENT = auto()  # it may even have been carried out; try again
    FLOOD = auto()
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    TOO_OLD_TO_DELETE = auto()
    CHAT_MOVED = auto()
    CHAT_CLOSED = auto()
    TOPIC_CLOSED = auto()
    NO_PHOTOS = auto()
    REJECTED = auto()  # the same request would fail again
    CONFLICT = auto()  # something else is taking this bot's updates
    WRONG_TOKEN = auto()


# The first that matches decides.
BAD_REQUESTS = (
    ("message is not modified", ErrorKind.UNCHANGED),
    ("message to edit not found", ErrorKind.MESSAGE_GONE),
    ("message not found", ErrorKind.MESSAGE_GONE),
    ("message was deleted", ErrorKind.MESSAGE_GONE),
    ("can't be edited", ErrorKind.MESSAGE_GONE),  # the message, or its media
    ("in the message to edit", ErrorKind.MESSAGE_GONE),  # "there is no text in…", or no caption
    ("message_id_invalid", ErrorKind.MESSAGE_GONE),
    ("can't be deleted", ErrorKind.TOO_OLD_TO_DELETE),
    ("thread not found", ErrorKind.TOPIC_CLOSED),
    ("topic_closed", ErrorKind.TOPIC_CLOSED),
    ("topic_deleted", ErrorKind.TOPIC_CLOSED),
    ("rights to send photos", ErrorKind.NO_PHOTOS),
    ("chat_send_photos_forbidden", ErrorKind.NO_PHOTOS),
    ("chat_send_media_forbidden", ErrorKind.NO_PHOTOS),
    ("rights to send documents", ErrorKind.REJECTED),  # the game can go on without them
    ("rights to send", ErrorKind.CHAT_CLOSED),
    ("have no write access", ErrorKind.CHAT_CLOSED),
    ("chat_write_forbidden", ErrorKind.CHAT_CLOSED),
    ("chat_restricted", ErrorKind.CHAT_CLOSED),
    ("channel_private", ErrorKind.CHAT_CLOSED),
    ("user_is_blocked", ErrorKind.CHAT_CLOSED),
    ("chat not found", ErrorKind.CHAT_CLOSED),
    ("peer_id_invalid", ErrorKind.CHAT_CLOSED),
)


@dataclass(frozen=True)
class ApiError:
    kind: ErrorKind
    wait: float = 0.0
    new_chat_id: int = 0


def classify(error: TelegramError) -> ApiError:
    text = error.message.lower()
    match error:
        case RetryAfter():
            return ApiError(ErrorKind.FLOOD, wait=_seconds_to_wait(error))
        case ChatMigrated():
            return ApiError(ErrorKind.CHAT_MOVED, new_chat_id=error.new_chat_id)
        # A proxy on the way may also answer 403 or 404, but not in Telegram's words.
        case Forbidden() if "forbidden:" in text:
            return ApiError(ErrorKind.CHAT_CLOSED)
        case InvalidToken() if text.startswith("unauthorized"):
            return ApiError(ErrorKind.WRONG_TOKEN)
        case Conflict():
            return ApiError(ErrorKind.CONFLICT)
        case BadRequest():
            known = (kind for words, kind in BAD_REQUESTS if words in text)
            return ApiError(next(known, ErrorKind.REJECTED))
    return ApiError(ErrorKind.TRANSIENT)


class Backoff:
    FIRST = 0.5
    LONGEST = 30.0

    def __init__(self) -> None:
        self._last = 0.0

    def next(self) -> float:
        self._last = min(self.LONGEST, 2 * self._last or self.FIRST)
        return self._last


def _seconds_to_wait(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # that the type is about to change
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)
