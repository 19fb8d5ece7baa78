"""What a handler has at hand while it deals with one update."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.framework import rate_limits
from bot.framework.api import Answer, Api
from bot.framework.diagnostics import Checkup
from bot.framework.events import Command, Event, Tap
from bot.framework.info import BotInfo
from bot.framework.message_kinds import MessageKind, Remark, Urgency, removal
from bot.framework.rate_limits import RateLimit, RateLimiter
from bot.framework.screens.scene import Scene
from dealer.dealer import Dealer
from dealer.thinking import Thinkers
from games.kit.chat.text import plain
from locales.loader import Words
from storage.chats import Chat
from storage.deliveries import SOME_PICTURE
from storage.messages import MessageClass
from storage.people import Person
from storage.store import Transaction
from table.model import PersonId, Table
from table.view import table_view

Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


class LookupNeeded(Exception):
    """A handler needs something slow, and nothing slow happens inside a transaction.

    So the transaction is undone, `fetch` is awaited, and the handler runs again from the start.
    """

    def __init__(self, key: Hashable, fetch: Callable[[], Awaitable[Any]]) -> None:
        self.key = key
        self.fetch = fetch


class HandlerRefusal(Exception):
    """The handler says no, in the words of this message, and all that it did is undone."""

    def __init__(self, key: str, offer_game: bool = False, **facts: int | str) -> None:
        self.key = key
        self.offer_game = offer_game
        self.facts = facts


class InPrivate(MessageKind, kind="in-private"):
    """The reply in a group to what is done in a private chat."""

    payload: str


@dataclass(frozen=True)
class Services:
    """What stays the same from one update to the next."""

    bot_info: BotInfo
    dealer: Dealer
    thinkers: Thinkers
    api: Api
    rate_limits: RateLimiter
    check_up: Callable[[], Awaitable[Checkup]]


@dataclass
class Context:
    services: Services
    tx: Transaction
    update: Event
    person: Person | None  # the sender, if a person; not stored unless they wrote in private
    chat: Chat | None  # the group, if it is one
    late: bool  # a command that waited while the bot was down
    known: dict[Hashable, Any]  # kept between runs of the handler
    answer: Answer = field(default_factory=Answer)

    @property
    def bot_info(self) -> BotInfo:
        return self.services.bot_info

    @property
    def dealer(self) -> Dealer:
        return self.services.dealer

    @property
    def now(self) -> float:
        """On the table clock."""
        return self.dealer.now()

    @property
    def chat_id(self) -> int:
        return self.chat.id if self.chat else self.update.place.chat_id

    @property
    def thread_id(self) -> int:
        return self.update.place.thread_id

    @property
    def tap(self) -> Tap | None:
        return self.update if isinstance(self.update, Tap) else None

    @property
    def tapped_message_id(self) -> int | None:
        """In the supergroup that a group became, its old number means another message."""
        return self.tap.message_id if self.tap and self.tap.place.chat_id == self.chat_id else None

    @property
    def by(self) -> PersonId | None:
        return self.person.id if self.person else None

    @property
    def me(self) -> Person:
        if self.person is None:
            raise HandlerRefusal("not-a-person")
        return self.person

    @property
    def words(self) -> Words:
        """For the sender's eyes alone."""
        return self.bot_info.locales[self.person.language if self.person else None]

    async def change(
        self,
        table: Table,
        decide: Callable[Concatenate[Table, Arguments], Table],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Table:
        """Has the dealer store, as the sender's doing, what a function of `table/` decides."""
        table = await self.dealer.load(self.tx, table.id)
        return await self.dealer.save(self.tx, table, decide(table, *arguments, **named), self.by)

    def scene(self, table: Table) -> Scene:
        confirm_moves = self.person.confirm_moves if self.person else False
        view = table_view(table, self.by)
        return Scene(self.bot_info, view, self.words, viewer=self.by, confirm_moves=confirm_moves)

    def look_up(self, key: Hashable, fetch: Callable[[], Awaitable[Found]]) -> Found:
        if key not in self.known:
            raise LookupNeeded(key, fetch)
        found: Found = self.known[key]
        return found

    def is_admin(self, chat_id: int) -> bool | None:
        """`None` if Telegram won't say."""
        if isinstance(self.update, Command) and self.update.by_anonymous_admin:
            return True
        if self.person is None or chat_id > 0:
            return False
        person = self.person.id
        return self._ask("admin", chat_id, lambda: self.services.api.is_admin(chat_id, person))

    def is_known_admin(self, chat_id: int) -> bool:
        """False, and no refusal, if Telegram won't say or has been asked too often."""
        try:
            return bool(self.is_admin(chat_id))
        except HandlerRefusal:
            return False

    def is_member(self, chat_id: int) -> bool | None:
        """`None` if Telegram won't say."""
        person = self.me.id
        return self._ask("member", chat_id, lambda: self.services.api.is_member(chat_id, person))

    def _ask(
        self, what: str, chat_id: int, fetch: Callable[[], Awaitable[bool | None]]
    ) -> bool | None:
        """Asks Telegram.

        The table stays locked meanwhile, so repeated failures are rate-limited.
        """
        ration, key = rate_limits.FAILED_LOOKUPS, (what, chat_id)
        if key not in self.known and self.services.rate_limits.used_up(ration, chat_id, self.me.id):
            raise HandlerRefusal("slow-down")
        found = self.look_up(key, fetch)
        if not found:
            self.spend(ration, chat_id)
        return found

    def spend(self, limit: RateLimit, chat_id: int) -> bool:
        """Charged once an update, however often the handler runs."""
        key = (limit, chat_id)
        if key not in self.known:
            person = 0 if limit is rate_limits.LATE_REPLIES else self.by or 0
            self.known[key] = self.services.rate_limits.spend(limit, chat_id, person)
        return bool(self.known[key])

    def spend_or_refuse(self, limit: RateLimit, chat_id: int) -> None:
        if not self.spend(limit, chat_id):
            raise HandlerRefusal("slow-down")

    def may_reply(self, chat_id: int | None = None) -> bool:
        chat_id = chat_id or self.chat_id
        usual = rate_limits.PRIVATE_REPLIES if chat_id > 0 else rate_limits.GROUP_REPLIES
        allowed = self.spend(rate_limits.LATE_REPLIES if self.late else usual, chat_id)
        if not allowed:
            self.toast("slow-down")
        return allowed

    def toast(self, key: str, **facts: int | str) -> None:
        """Seen only if the update is a tap."""
        self.answer = Answer(plain(self.words(key, **facts)))

    async def say(self, key: str, offer_game: bool = False, **facts: int | str) -> None:
        """A toast for a tap, a short reply to a command."""
        if self.tap:
            self.toast(key, **facts)
        else:
            await self.reply(Remark(key, facts, offer_game), key=key)

    async def reply(
        self,
        message: MessageKind,
        table: Table | None = None,
        *,
        key: str = "",
        in_place: bool = False,
    ) -> None:
        """Ask the courier for a message in this chat.

        Replies of one kind and key that are still waiting become one, and a new one takes the
        place of one that is kept. With `in_place`, the tapped message turns into the reply.
        """
        if table is None and self.tap and self.tap.topic_unknown:
            self.toast("topic-unknown")
            return
        if not self.may_reply():
            return
        message_id = self.tapped_message_id if in_place else None
        # A tap on a deleted message does not say which topic it came from.
        thread_id = table.thread_id if table and table.chat_id == self.chat_id else self.thread_id
        key = f"{message.kind}:{table and table.id}:{key}"
        if message_id:
            thread_id, key = await self._place_of(message_id, thread_id)
        request = message.request(
            self.chat_id,
            key,
            self.dealer.wall() + self._patience(),
            thread_id=thread_id,
            table_id=table.id if table else None,
            person_id=self.by,
            language=self.words.language,
            anew=message_id is None,
            message_id=message_id,
            picture=SOME_PICTURE if message_id and self.tap and self.tap.on_photo else None,
            message_class=MessageClass.GREETING if self.late and not table else None,
        )
        await self.tx.messages.request(request)

    async def send_to_private(self, payload: str) -> None:
        """A tap opens the private chat at once; a command gets a button that does."""
        if self.tap:
            self.answer = Answer(url=self.bot_info.link(payload))
        else:
            await self.reply(InPrivate(payload), key=payload)

    async def redraw_tapped_message(self, message: MessageKind) -> None:
        """This is never rate-limited, since a menu must show what its button has just changed."""
        if message_id := self.tapped_message_id:
            thread_id, key = await self._place_of(message_id, self.thread_id)
            request = message.request(
                self.chat_id,
                key,
                self.dealer.wall() + Urgency.REPLY,
                thread_id=thread_id,
                message_id=message_id,
            )
            await self.tx.messages.request(request)

    async def ask_first(self, question: MessageKind, table: Table) -> None:
        """The question takes the place of a tapped menu, but never of a hand or a lobby."""
        tapped = self.tapped_message_id
        on_a_menu = tapped and await self.tx.messages.kept_as(self.chat_id, tapped)
        await self.reply(question, table, key=str(self.by), in_place=bool(on_a_menu))

    async def acknowledge(self, key: str) -> None:
        """Confirms an action, unless it was typed in a group, whose table's message shows it."""
        if self.tap or self.chat is None:
            await self.say(key)

    async def _place_of(self, message_id: int, thread_id: int) -> tuple[int, str]:
        """The topic and the key under which to request a change to a message in this chat."""
        kept = await self.tx.messages.kept_as(self.chat_id, message_id)
        return (kept.thread_id, kept.key) if kept else (thread_id, f"message:{message_id}")

    async def remove_tapped_message(self) -> None:
        if message_id := self.tapped_message_id:
            await self.tx.messages.forget(self.chat_id, message_id)
            await self.tx.messages.request(removal(self.chat_id, message_id, self.dealer.wall()))

    def _patience(self) -> float:
        """The delay for a reply. In a group it grows with each reply to the same person."""
        if self.chat is None:
            return Urgency.REPLY
        ration = rate_limits.GROUP_REPLIES
        debt = self.services.rate_limits.debt(ration, self.chat_id, self.by or 0)
        return Urgency.GROUP + max(0.0, debt - ration.cost)
