"""What the chats and the people of one fake Telegram share, and a person's account in it."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from playground.errors import Json
from playground.updates import Updates


@dataclass(eq=False, repr=False)
class Account:
    id: int
    name: str
    language: str | None = None
    last_name: str | None = None
    started: bool = False
    blocked: bool = False
    deleted: bool = False
    shows_ephemeral: bool = True  # whether their app does

    def names(self) -> Json:
        names = {"first_name": self.name}
        return {**names, "last_name": self.last_name} if self.last_name else names

    def to_json(self) -> Json:
        user = {"id": self.id, "is_bot": False, **self.names()}
        return {**user, "language_code": self.language} if self.language else user


class Backend:
    def __init__(self, clock: Callable[[], float], bot: Json) -> None:
        self.clock = clock
        self.updates = Updates(clock)
        self.bot = bot
        self.bot_id: int = bot["id"]
        self.private_topics = False  # as set in BotFather
        # DMs and basic groups number their messages from one sequence.
        self.message_ids = itertools.count(1)

    @property
    def username(self) -> str:
        return str(self.bot["username"])

    def rename_bot(self, username: str) -> None:
        """The bot is not told, and links to its old name lead nowhere."""
        self.bot = {**self.bot, "username": username}
