"""People, and all that they can do in a Telegram app."""

import re
from urllib.parse import parse_qsl, urlsplit

from playground import members
from playground.backend import Account, Backend
from playground.chats import Group, PrivateChat
from playground.errors import Impossible
from playground.keyboards import Button
from playground.markup import typed
from playground.messages import Chat, Message
from playground.taps import OpenTaps, Tap

PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")
APP_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,512}")


def deep_link(url: str, username: str) -> tuple[str, str] | None:
    """`start`, `startgroup` or `startapp` and the payload, if the link leads to this bot."""
    parts = urlsplit(url if "://" in url else f"https://{url}")
    if parts.netloc != "t.me" or parts.path.strip("/").lower() != username.lower():
        return None
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    for kind in ("start", "startgroup"):
        if kind in query:
            return (kind, query[kind]) if PAYLOAD.fullmatch(query[kind]) else None
    if "startapp" in query:
        return ("startapp", query["startapp"]) if APP_PAYLOAD.fullmatch(query["startapp"]) else None
    return "open", ""


class User(Account):
    def __init__(
        self,
        telegram: Backend,
        taps: OpenTaps,
        user_id: int,
        name: str,
        language: str | None,
        last_name: str | None,
    ) -> None:
        super().__init__(user_id, name, language, last_name)
        self.telegram = telegram
        self.dm = PrivateChat(telegram, self)
        self._taps = taps

    def __repr__(self) -> str:
        return f"User({self.name!r})"

    def rename(self, name: str, last_name: str | None = None) -> None:
        """The bot learns of it from this person's next message or tap."""
        self.name, self.last_name = name, last_name

    def say(
        self,
        chat: Chat,
        text: str,
        thread: int | None = None,
        reply_to: Message | None = None,
        *,
        anonymously: bool = False,
        as_channel: bool = False,
    ) -> Message:
        """Writing in the DM starts the bot, and unblocks it."""
        self._must_be_in(chat)
        sender, sender_chat = self.to_json(), None
        thread = thread or (reply_to.thread if reply_to else None)
        if thread and thread not in chat.topics:
            raise Impossible(f"that chat has no topic {thread}")
        if thread and not reply_to:
            # To a bot, every message in a topic replies to the topic's first.
            reply_to = chat.topics[thread]
        if isinstance(chat, Group):
            if anonymously:
                sender, sender_chat = members.ANONYMOUS_ADMIN, chat.to_json()
            elif as_channel:
                sender, sender_chat = members.CHANNEL_SENDER, members.CHANNEL
        else:
            self.unblock()
            self.started = True
        return chat.post(
            sender,
            text=text,
            entities=typed(text).entities,
            thread=thread,
            reply_to=reply_to,
            sender_chat=sender_chat,
        )

    def edit(self, message: Message, text: str) -> None:
        message.text, message.entities = text, typed(text).entities
        message.edited_at = self.telegram.clock()
        message.edits += 1
        if message.chat.bot_hears(message):
            self.telegram.updates.add("edited_message", message.to_json(), message.chat.id)

    def delete(self, message: Message) -> None:
        message.chat.delete(message)

    def pin(self, message: Message) -> Message:
        self._must_be_in(message.chat)
        return message.chat.pin(message, self.to_json())

    def allow_writing(self) -> Message:
        """Let the bot write without pressing Start, as a Mini App may ask."""
        self.started = True
        allowed = {"write_access_allowed": {"from_request": True}}
        return self.dm.post(self.to_json(), service=allowed)

    def tap(self, message: Message, button: Button | str, *, inaccessible: bool = False) -> Tap:
        """Press a button, or send any `callback_data`, as a changed app could.

        A deleted message may still be on someone's screen; the bot gets it as inaccessible.
        """
        data = button.data if isinstance(button, Button) else button
        if data is None:
            raise Impossible("that button is a link: use open_link(button.url)")
        if message.receiver and (message.receiver is not self or message.lost):
            raise Impossible(f"{self.name} has never seen that message")
        tap = self._taps.add(self, message, data)
        if inaccessible or message.deleted:
            seen = {"message_id": message.id, "chat": message.place, "date": 0}
        else:
            seen = message.to_json()
        query = {
            "id": tap.id,
            "from": self.to_json(),
            "message": seen,
            "chat_instance": str(abs(message.place["id"])),
            "data": data,
        }
        self.telegram.updates.add("callback_query", query, self.id)
        return tap

    def open_link(self, url: str, group: Group | None = None) -> Message | None:
        """Follow a link to the bot and press Start; a `startgroup` link needs the group chosen."""
        link = deep_link(url, self.telegram.username)
        if link is None:
            raise Impossible(f"{url} is not a valid link to @{self.telegram.username}")
        kind, payload = link
        if kind == "startapp":
            raise Impossible("that link opens a Mini App: use telegram.open_app(person, url)")
        if kind == "startgroup":
            if group is None:
                raise Impossible("a startgroup link needs a group to add the bot to")
            self.add_bot(group)
            return self.say(group, f"/start@{self.telegram.username} {payload}".strip())
        if kind == "open" and self.started and not self.blocked:
            return None
        return self.say(self.dm, f"/start {payload}".strip())

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def delete_account(self) -> None:
        """The bot is not told."""
        self.deleted = True

    def add_bot(self, group: Group) -> None:
        self._must_be_in(group)
        if not group.has_bot:
            group.set_bot_status("member", self)

    def remove_bot(self, group: Group) -> None:
        self._must_be_in(group)
        if group.has_bot:
            group.set_bot_status("kicked", self)

    def join(self, group: Group) -> None:
        if group.statuses.get(self.id) == "kicked":
            raise Impossible(f"{self.name} is banned from {group.title}")
        if not group.has(self):
            group.set_status(self, "member")

    def leave(self, group: Group) -> None:
        self._must_be_in(group)
        group.set_status(self, "left")

    def ban(self, group: Group, user: Account) -> None:
        self._must_be_in(group)
        group.set_status(user, "kicked", self)

    def _set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            self.blocked = blocked
            old, new = (members.describe(self.telegram.bot, s) for s in ("member", "kicked"))
            if not blocked:
                old, new = new, old
            self.dm.report_member("my_chat_member", self.to_json(), old, new)

    def _must_be_in(self, chat: Chat) -> None:
        if not chat.has(self):
            raise Impossible(f"{self.name} is not in that chat")
