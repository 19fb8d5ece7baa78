"""Private chats and groups: what the bot may do in them, and what it gets to hear."""

import itertools
from collections.abc import Callable
from typing import Self

from playground import members
from playground.backend import Account, Backend
from playground.errors import Json, bad_request, forbidden
from playground.markup import COMMAND
from playground.messages import Chat, Message


class PrivateChat(Chat):
    def __init__(self, telegram: Backend, user: Account) -> None:
        super().__init__(telegram, user.id)
        self.user = user

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", **self.user.names()}

    def has(self, user: Account) -> bool:
        return user is self.user

    def bot_hears(self, message: Message) -> bool:
        return True

    def check_access(self, *, write: bool) -> None:
        if not write:
            return
        if self.user.deleted:
            raise forbidden("user is deactivated")
        if self.user.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.user.started:
            raise forbidden("bot can't initiate conversation with a user")

    def add_topic(self, name: str) -> int:
        """Open a topic, and give the id to pass as `thread`."""
        assert self.telegram.private_topics, "the bot has topics switched off"
        return self._open_topic(self.user, name)


class Group(Chat):
    def __init__(
        self,
        telegram: Backend,
        number: int,
        title: str,
        people: list[Account],
        *,
        forum: bool,
        on_new_id: Callable[[Chat], None],
    ) -> None:
        super().__init__(telegram, -4_000_000_000 - number)
        self.title = title
        self.forum = forum
        self.supergroup = False
        self.old_id: int | None = None
        self.deleted = False
        self.statuses = {person.id: "member" for person in people} | {people[0].id: "creator"}
        self.bot_status = "left"
        self.bot_may_pin = True  # once it is an admin
        self.muted = False
        self.photos_allowed = True
        self.hides_members = False  # getChatMember is promised only to an admin
        self.bot_spoke_last = False  # among bots
        self.closed_topics: set[int] = set()
        self._people = {person.id: person for person in people}
        self._on_new_id = on_new_id

    @property
    def members(self) -> list[Account]:
        return [person for person in self._people.values() if self.has(person)]

    @property
    def owner(self) -> Account:
        return next(iter(self._people.values()))

    @property
    def has_bot(self) -> bool:
        return self.bot_status in members.PRESENT and not self.deleted

    def to_json(self) -> Json:
        kind = "supergroup" if self.supergroup else "group"
        chat = {"id": self.id, "type": kind, "title": self.title}
        return {**chat, "is_forum": True} if self.forum else chat

    def has(self, user: Account) -> bool:
        return self.statuses.get(user.id) in members.PRESENT

    def member_json(self, user: Account) -> Json:
        return members.describe(user.to_json(), self.statuses.get(user.id, "left"))

    def bot_json(self) -> Json:
        status = self.bot_status
        if status == "member" and (self.muted or not self.photos_allowed):
            return members.restricted(
                self.telegram.bot, text=not self.muted, photos=self.photos_allowed
            )
        member = members.describe(self.telegram.bot, status)
        if status == "administrator":
            member["can_pin_messages"] = self.bot_may_pin
        return member

    def bot_hears(self, message: Message) -> bool:
        """In privacy mode, which is every bot's default."""
        if not self.has_bot:
            return False
        if message.service:
            return True
        if message.sender["is_bot"] and not message.sender_chat:
            return False
        if self.bot_status == "administrator":
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        command = COMMAND.match(message.text)
        if command and command[2]:
            return command[2].lower() == self.telegram.username.lower()
        return bool(command) and self.bot_spoke_last

    def check_access(self, *, write: bool) -> None:
        kind = "supergroup" if self.supergroup else "group"
        if self.deleted:
            raise forbidden("the group chat was deleted")
        if self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {kind} chat")
        if self.bot_status == "left":
            raise forbidden(f"bot is not a member of the {kind} chat")

    def check_sending(self, kind: str, thread: int | None) -> None:
        super().check_sending(kind, thread)
        if self.bot_status == "administrator":
            return
        if thread in self.closed_topics:
            raise bad_request("TOPIC_CLOSED")
        if self.muted or (kind == "photo" and not self.photos_allowed):
            raise bad_request(f"not enough rights to send {kind}s to the chat")

    def set_status(self, user: Account, status: str, by: Account | None = None) -> None:
        """Someone joins, leaves, is banned or is promoted."""
        actor = (by or user).to_json()
        old, was_here = self.member_json(user), self.has(user)
        self.statuses[user.id] = status
        self._people[user.id] = user
        if self.bot_status == "administrator":
            self.report_member("chat_member", actor, old, self.member_json(user))
        self._announce(actor, user.to_json(), was_here, self.has(user))

    def set_bot_status(self, status: str, by: Account | None, *, may_pin: bool = True) -> None:
        """`by` is None for the bot itself."""
        actor = by.to_json() if by else self.telegram.bot
        old, was_here = self.bot_json(), self.has_bot
        self.bot_status, self.bot_may_pin = status, may_pin
        self.report_member("my_chat_member", actor, old, self.bot_json())
        notice = self._announce(actor, self.telegram.bot, was_here, self.has_bot)
        if notice and was_here:
            self.telegram.updates.add("message", notice.to_json(), self.id)

    def _announce(self, actor: Json, who: Json, was_here: bool, is_here: bool) -> Message | None:
        if was_here == is_here:
            return None
        service = {"new_chat_members": [who]} if is_here else {"left_chat_member": who}
        return self.post(actor, service=service)

    def promote(self, user: Account) -> None:
        self.set_status(user, "administrator", self.owner)

    def promote_bot(self, *, may_pin: bool = True) -> None:
        self.set_bot_status("administrator", self.owner, may_pin=may_pin)

    def demote_bot(self) -> None:
        self.set_bot_status("member", self.owner)

    def mute_bot(self, muted: bool = True) -> None:
        old, self.muted = self.bot_json(), muted
        if self.has_bot:
            self.report_member("my_chat_member", self.owner.to_json(), old, self.bot_json())

    def forbid_photos(self, forbidden: bool = True) -> None:
        """A setting of the whole group, so the bot is not told."""
        self.photos_allowed = not forbidden

    def other_bot_says(self, text: str) -> Message:
        """From now on a bare command goes to that bot, until ours speaks again."""
        self.bot_spoke_last = False
        return self.post(members.OTHER_BOT, text=text)

    def rename(self, title: str) -> None:
        self.title = title
        self.post(self.owner.to_json(), service={"new_chat_title": title})

    def upgrade(self, *, announce: bool = True, member_first: bool = False) -> Self:
        """Become a supergroup: this same object gets a new id, and the old messages are void.

        Without `announce`, the bot finds out only from an error. With `member_first`, it hears
        that it is in the supergroup before either message tells it which group that was.
        """
        old_id, old_place, owner = self.id, self.to_json(), self.owner.to_json()
        self.id, self.old_id, self.supergroup = old_id - 1_000_000_000_000, old_id, True
        self._on_new_id(self)
        self._messages, self._message_ids = {}, itertools.count(1)
        self.expire_ephemeral()
        if not announce:
            return self
        if self.has_bot:
            number, now = next(self.telegram.message_ids), self.telegram.clock()
            moved = {"migrate_to_chat_id": self.id}
            farewell = Message(number, self, old_place, owner, now, service=moved).to_json()
            if not member_first:
                self.telegram.updates.add("message", farewell, old_id)
            absent = members.describe(self.telegram.bot, "left")
            self.report_member("my_chat_member", owner, absent, self.bot_json())
            if member_first:
                self.telegram.updates.add("message", farewell, old_id)
        self.post(
            members.ANONYMOUS_ADMIN,
            sender_chat=self.to_json(),
            service={"migrate_from_chat_id": old_id},
        )
        return self

    def add_topic(self, name: str) -> int:
        """Open a forum topic, and give the id to pass as `thread`."""
        assert self.forum, "only a forum has topics"
        if not self._messages:
            next(self._message_ids)  # 1 is the General topic
        return self._open_topic(self.owner, name)

    def close_topic(self, thread: int) -> None:
        self.closed_topics.add(thread)
        self.post(self.owner.to_json(), thread=thread, service={"forum_topic_closed": {}})

    def reopen_topic(self, thread: int) -> None:
        self.closed_topics.discard(thread)
        self.post(self.owner.to_json(), thread=thread, service={"forum_topic_reopened": {}})

    def switch_topics_off(self) -> None:
        """All messages are in the one chat from now on. The bot is not told."""
        self.forum = False
        self.topics.clear()
        self.closed_topics.clear()
        for message in self.messages:
            message.thread = None
