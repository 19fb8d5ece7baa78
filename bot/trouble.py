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


class CannotGoOn(Exception):
    """The bot has to stop. The text tells the operator why, and what to do."""


class Trouble(Enum):
    PASSING = auto()  # it may even have been carried out; try again
    FLOOD = auto()
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    CHAT_MOVED = auto()
    CHAT_CLOSED = auto()
    TOPIC_CLOSED = auto()
    NO_PHOTOS = auto()
    REJECTED = auto()  # the same request would fail again
    RIVAL = auto()  # something else is taking this bot's updates
    WRONG_TOKEN = auto()


# The first that matches decides.
BAD_REQUESTS = (
    ("message is not modified", Trouble.UNCHANGED),
    ("message to edit not found", Trouble.MESSAGE_GONE),
    ("message can't be edited", Trouble.MESSAGE_GONE),
    ("in the message to edit", Trouble.MESSAGE_GONE),  # "there is no text in…", or no caption
    ("message_id_invalid", Trouble.MESSAGE_GONE),
    ("thread not found", Trouble.TOPIC_CLOSED),
    ("topic_closed", Trouble.TOPIC_CLOSED),
    ("topic_deleted", Trouble.TOPIC_CLOSED),
    ("rights to send photos", Trouble.NO_PHOTOS),
    ("chat_send_photos_forbidden", Trouble.NO_PHOTOS),
    ("chat_send_media_forbidden", Trouble.NO_PHOTOS),
    ("rights to send documents", Trouble.REJECTED),  # the game can go on without them
    ("rights to send", Trouble.CHAT_CLOSED),
    ("have no write access", Trouble.CHAT_CLOSED),
    ("chat_write_forbidden", Trouble.CHAT_CLOSED),
    ("chat_restricted", Trouble.CHAT_CLOSED),
    ("channel_private", Trouble.CHAT_CLOSED),
    ("user_is_blocked", Trouble.CHAT_CLOSED),
    ("chat not found", Trouble.CHAT_CLOSED),
    ("peer_id_invalid", Trouble.CHAT_CLOSED),
)


@dataclass(frozen=True)
class Diagnosis:
    trouble: Trouble
    wait: float = 0.0
    new_chat_id: int = 0


def diagnose(error: TelegramError) -> Diagnosis:
    text = error.message.lower()
    match error:
        case RetryAfter():
            return Diagnosis(Trouble.FLOOD, wait=_seconds_to_wait(error))
        case ChatMigrated():
            return Diagnosis(Trouble.CHAT_MOVED, new_chat_id=error.new_chat_id)
        # A proxy on the way may also answer 403 or 404, but not in Telegram's words.
        case Forbidden() if "forbidden:" in text:
            return Diagnosis(Trouble.CHAT_CLOSED)
        case InvalidToken() if text.startswith("unauthorized"):
            return Diagnosis(Trouble.WRONG_TOKEN)
        case Conflict():
            return Diagnosis(Trouble.RIVAL)
        case BadRequest():
            known = (trouble for words, trouble in BAD_REQUESTS if words in text)
            return Diagnosis(next(known, Trouble.REJECTED))
    return Diagnosis(Trouble.PASSING)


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
