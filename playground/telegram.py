"""The stand-in for Telegram: one bot, and the people and groups around it.

    telegram = Telegram()
    anna = telegram.add_user("Anna", language="ru")
    group = telegram.add_group("Family", [anna])
    anna.add_bot(group)

A bot reaches it through `playground.transport` or `playground.server`.
"""

import itertools
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable

from playground.chats import Chat, Group
from playground.errors import Json, bad_request
from playground.faults import Call, FaultHook
from playground.files import Files
from playground.limits import Flood, Limits
from playground.messages import Message, Tap
from playground.people import User
from playground.profile import Profile
from playground.updates import Updates
from playground.webhook import Poster, Webhook, post_on_loopback

__all__ = ["Limits", "Telegram"]

TOKEN = "7000000001:playground-token-of-no-use-elsewhere"
# Past 32 bits, as real ids are.
FIRST_USER_ID = 5_000_000_001


class Telegram:
    def __init__(
        self,
        clock: Callable[[], float] = time.time,
        limits: Limits | None = None,
        *,
        token: str = TOKEN,
        name: str = "Igroteka",
        username: str = "IgrotekaBot",
        privacy: bool = True,
        poster: Poster = post_on_loopback,
    ) -> None:
        self.clock = clock
        self.limits = limits or Limits()
        self.token = token
        self.username = username
        self.privacy = privacy
        self.bot_id = int(token.partition(":")[0])
        self.bot: Json = {
            "id": self.bot_id,
            "is_bot": True,
            "first_name": name,
            "username": username,
        }
        self.users: dict[int, User] = {}
        self.groups: list[Group] = []
        self.chats: dict[int, Chat] = {}  # an upgraded group is here under both its ids
        self.watchers: list[Callable[[Call], object]] = []
        self.faults: list[FaultHook] = []
        self.flood = Flood(self.limits, clock)
        self.updates = Updates(self.limits, clock)
        self.webhook = Webhook(self.updates, poster, clock)
        self.files = Files()
        self.profile = Profile()
        # DMs and basic groups number their messages from one sequence.
        self.message_ids = itertools.count(1)
        self._tap_ids = itertools.count(4_000_000_000_000_000_001)
        self._open_taps: OrderedDict[str, Tap] = OrderedDict()

    def add_user(
        self,
        name: str,
        language: str | None = "en",
        *,
        last_name: str | None = None,
        username: str | None = None,
    ) -> User:
        user = User(self, FIRST_USER_ID + len(self.users), name, language, last_name, username)
        self.users[user.id] = user
        self.chats[user.id] = user.dm
        return user

    def add_group(
        self, title: str, members: Iterable[User], forum: bool = False, *, supergroup: bool = False
    ) -> Group:
        """The first member owns it. The bot is not in it yet."""
        group = Group(self, len(self.groups) + 1, title, list(members), forum=forum)
        self.groups.append(group)
        self.chats[group.id] = group
        return group.upgrade(announce=False) if forum or supergroup else group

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

    def open_tap(self, user: User, message: Message, data: str) -> Tap:
        self._expire_taps()
        tap = Tap(str(next(self._tap_ids)), user, message, data, self.clock())
        self._open_taps[tap.id] = tap
        return tap

    def unanswered_tap(self, tap_id: str) -> Tap:
        self._expire_taps()
        tap = self._open_taps.get(tap_id)
        if tap is None or tap.answered:
            reason = "query is too old and response timeout expired or query ID is invalid"
            raise bad_request(reason)
        return tap

    def _expire_taps(self) -> None:
        oldest_allowed = self.clock() - self.limits.answer_seconds
        while self._open_taps and next(iter(self._open_taps.values())).made_at < oldest_allowed:
            self._open_taps.popitem(last=False)
