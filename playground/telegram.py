"""The fake Telegram: one bot, and the people and groups around it.

    telegram = Telegram()
    anna = telegram.add_user("Anna", language="ru")
    group = telegram.add_group("Family", [anna])
    anna.add_bot(group)

A bot reaches it through `playground.server`.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from playground.backend import Backend
from playground.chats import Group
from playground.errors import Impossible, bad_request
from playground.faults import Call, FaultHook
from playground.files import Files
from playground.latency import Latency
from playground.launch_data import launch_data
from playground.limits import Flood, Limits
from playground.messages import Chat
from playground.people import User, deep_link
from playground.profile import Profile
from playground.taps import OpenTaps
from playground.webhook import Poster, Webhook, post_on_loopback

__all__ = ["Latency", "Limits", "Telegram"]

TOKEN = "7000000001:playground-token-of-no-use-elsewhere"
# Past 32 bits, as real ids are.
FIRST_USER_ID = 5_000_000_001


@dataclass
class EphemeralSupport:
    """How the server treats messages in a group that one member alone sees.

    An older server `ignores` the parameters, and so posts to the whole group.
    """

    server: Literal["supports", "ignores", "refuses"] = "supports"
    loss: float = 0  # the share of sends and edits that are answered as done, and never arrive
    rng: Random = field(default_factory=lambda: Random(0))

    def arrives(self) -> bool:
        return self.rng.random() >= self.loss


class Telegram(Backend):
    def __init__(
        self,
        clock: Callable[[], float] = time.time,
        limits: Limits | None = None,
        *,
        token: str = TOKEN,
        username: str = "IgrotekaBot",
        latency: Latency | None = None,
        poster: Poster = post_on_loopback,
    ) -> None:
        self.limits = limits or Limits()
        self.latency = latency
        self.token = token
        bot_id = int(token.partition(":")[0])
        bot = {"id": bot_id, "is_bot": True, "first_name": "Igroteka", "username": username}
        super().__init__(clock, bot)
        self.users: dict[int, User] = {}
        self.groups: list[Group] = []
        self.chats: dict[int, Chat] = {}  # an upgraded group is here under both its ids
        self.watchers: list[Callable[[Call], object]] = []
        self.faults: list[FaultHook] = []
        self.flood = Flood(self.limits, clock)
        self.webhook = Webhook(self.updates, poster, clock)
        self.files = Files()
        self.profile = Profile()
        self.ephemeral = EphemeralSupport()
        self.main_app_url: str | None = None  # of the Main Mini App, as set in BotFather
        self.taps = OpenTaps(clock)

    def add_user(
        self, name: str, language: str | None = "en", last_name: str | None = None
    ) -> User:
        user_id = FIRST_USER_ID + len(self.users)
        user = User(self, self.taps, user_id, name, language, last_name)
        self.users[user.id] = user
        self._register(user.dm)
        return user

    def add_group(
        self, title: str, members: Iterable[User], forum: bool = False, *, supergroup: bool = False
    ) -> Group:
        """The first member owns it. The bot is not in it yet."""
        number = len(self.groups) + 1
        group = Group(self, number, title, list(members), forum=forum, on_new_id=self._register)
        self.groups.append(group)
        self._register(group)
        return group.upgrade(announce=False) if forum or supergroup else group

    def open_app(self, user: User, url: str) -> str:
        """Follow a `?startapp=` link, and give the launch data that the page gets."""
        kind, payload = deep_link(url, self.username) or ("", "")
        if kind != "startapp" or not self.main_app_url:
            raise Impossible(f"{url} opens no Mini App of @{self.username}")
        return launch_data(self.token, user, self.clock(), payload)

    def chat_for_bot(self, chat_id: object, *, write: bool) -> Chat:
        if not chat_id:
            raise bad_request("chat_id is empty")
        chat = self.chats.get(chat_id) if isinstance(chat_id, int) else None
        if chat is None:
            raise bad_request("chat not found")
        if chat.id != chat_id:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=chat.id)
        chat.check_access(write=write)
        return chat

    def _register(self, chat: Chat) -> None:
        self.chats[chat.id] = chat
