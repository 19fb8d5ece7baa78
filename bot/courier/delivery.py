"""One attempt to bring one message up to date, and what follows from its success or failure."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from telegram.error import TelegramError

from bot.api import Api
from bot.courier.marks import Marks, Work
from bot.courier.painter import Painter
from bot.drafts.draft import Draft
from bot.drafts.kinds import draft_of
from bot.house import House
from bot.screens.screen import Picture, Screen
from bot.trouble import WRONG_TOKEN, CannotGoOn, Diagnosis, Trouble, diagnose
from dealer import upheavals
from dealer.announcements import removal
from dealer.dealer import Dealer
from dealer.waiting import patiently
from storage.database import StorageAway
from storage.messages import Owed, Shown, Want
from storage.store import Store, Transaction

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    next_due_at: float = inf  # of the chat's next message
    answered_at: float | None = None  # on the loop's clock, if a request counted against the limits
    failed: bool = False
    wait: float = 0.0


class Delivery:
    def __init__(
        self, house: House, store: Store, dealer: Dealer, api: Api, painter: Painter
    ) -> None:
        self._house = house
        self._store = store
        self._dealer = dealer
        self._api = api
        self._painter = painter
        self._marks = Marks(store)

    async def attempt(
        self, chat_id: int, failed_before: bool, on_sending: Callable[[], None]
    ) -> Outcome:
        """Deal with the chat's most urgent message. Raises `StorageAway` only before sending."""
        async with self._store.reading() as tx:
            queue = await tx.messages.owed_to(chat_id)
        if not queue:
            return Outcome()
        owed = queue[0]
        try:
            outcome = await self._deliver(owed, on_sending)
        except TelegramError as error:
            return await self._recover(owed, error, failed_before)
        except (StorageAway, CannotGoOn):
            raise
        except Exception:
            log.exception("table=%s: a message of kind %s was dropped", owed.table_id, owed.kind)
            await self._record(lambda tx: self._drop(tx, owed))
            outcome = Outcome()
        return replace(outcome, next_due_at=queue[1].due_at) if queue[1:] else outcome

    async def _deliver(self, owed: Owed, on_sending: Callable[[], None]) -> Outcome:
        draft = None
        if owed.kind == "removal":
            on_sending()
            await self._api.delete(owed.chat_id, owed.facts["message_id"])
        else:
            async with self._store.reading() as tx:
                draft = await draft_of(self._house, tx, owed)
        if draft is None:
            await self._marks.make(owed.table_id, lambda tx: tx.messages.finish(owed))
            return Outcome()

        shown, answered_at, digest = owed.shown, None, _digest(draft.screen)
        if owed.anew or shown.message_id is None or shown.digest != digest:
            shown = await self._show(owed, draft, digest, on_sending)
            answered_at = asyncio.get_running_loop().time()
            self._api.metrics.delivery_seconds.observe(max(0, self._dealer.wall() - owed.due_at))
        await self._marks.make(owed.table_id, lambda tx: self._mark(tx, owed, draft, shown))
        replaced = owed.shown.message_id not in (None, shown.message_id)
        wait = await self._remove_old(owed) if replaced else 0
        return Outcome(answered_at=answered_at, wait=wait)

    async def _show(
        self, owed: Owed, draft: Draft, digest: str, on_sending: Callable[[], None]
    ) -> Shown:
        screen, old = draft.screen, owed.shown
        picture = _digest(screen.picture) if screen.picture else None
        # A text message cannot become a photo, nor a photo a text.
        same_sort = (old.picture is None) == (picture is None) and not screen.file
        message_id = old.message_id if same_sort and not owed.anew else None
        image = None
        if screen.picture and (message_id is None or picture != old.picture):
            image = await self._painter.draw(screen.picture)
        on_sending()
        if message_id is None:
            message_id = await self._api.send(
                owed.chat_id, owed.thread_id, screen, image, draft.ring
            )
        else:
            try:
                await self._api.edit(owed.chat_id, message_id, screen, image)
            except TelegramError as error:
                if diagnose(error).trouble is not Trouble.UNCHANGED:
                    raise
        return Shown(message_id, digest, picture)

    async def _mark(self, tx: Transaction, owed: Owed, draft: Draft, shown: Shown) -> None:
        if not (draft.final and await tx.messages.finish(owed)):
            turn = None if draft.turn is None else (draft.turn, self._dealer.now())
            await tx.messages.mark_shown(owed, shown, self._dealer.wall(), turn)

    async def _drop(self, tx: Transaction, owed: Owed) -> None:
        """Give up on this version of a message that cannot be sent. The next may fare better."""
        if owed.lasting:
            await tx.messages.mark_shown(owed, owed.shown, self._dealer.wall())
        else:
            await tx.messages.finish(owed)

    async def _remove_old(self, owed: Owed) -> float:
        """Gives the seconds for which Telegram wants the chat left alone."""
        assert owed.shown.message_id is not None
        try:
            await self._api.delete(owed.chat_id, owed.shown.message_id)
        except TelegramError as error:
            # One too old to delete stays, and its buttons say that they are out of date.
            found = diagnose(error)
            if found.trouble in (Trouble.PASSING, Trouble.FLOOD):
                later = removal(owed.chat_id, owed.shown.message_id, self._dealer.wall())
                await self._record(lambda tx: self._put_off(tx, later, found.wait))
            return found.wait
        return 0

    async def _put_off(self, tx: Transaction, want: Want, wait: float) -> None:
        await tx.messages.want(want)
        if wait:
            await tx.messages.pause(want.chat_id, self._dealer.wall() + wait)

    async def _recover(self, owed: Owed, error: TelegramError, failed_before: bool) -> Outcome:
        answered_at = asyncio.get_running_loop().time()
        found = diagnose(error)
        if found.trouble is Trouble.WRONG_TOKEN:
            raise CannotGoOn(WRONG_TOKEN) from None
        ours = found.trouble is Trouble.REJECTED and owed.kind != "removal"
        level = logging.ERROR if ours else logging.INFO
        log.log(level, "table=%s: %s not delivered: %s", owed.table_id, owed.kind, error)
        await self._record(lambda tx: self._mend(tx, owed, found, failed_before))
        failed = found.trouble in (Trouble.PASSING, Trouble.RIVAL)
        return Outcome(owed.due_at, answered_at, failed, found.wait)

    async def _mend(
        self, tx: Transaction, owed: Owed, found: Diagnosis, failed_before: bool
    ) -> None:
        dealer, chat_id = self._dealer, owed.chat_id
        match found.trouble:
            case Trouble.PASSING | Trouble.RIVAL:
                await tx.messages.doubt(owed)
                if failed_before:  # one mishap is no reason to change the order
                    await tx.messages.put_behind(owed)
            case Trouble.FLOOD:
                await tx.messages.pause(chat_id, dealer.wall() + found.wait)
            case Trouble.MESSAGE_GONE if owed.shown.message_id is not None:
                await tx.messages.lose(owed)
            case Trouble.CHAT_MOVED:
                await upheavals.group_moved(dealer, tx, chat_id, found.new_chat_id)
                await tx.messages.give_up(chat_id)
            case Trouble.CHAT_CLOSED if chat_id > 0:
                await upheavals.person_unreachable(dealer, tx, chat_id)
            case Trouble.CHAT_CLOSED:
                await upheavals.group_cut_off(dealer, tx, chat_id)
            case Trouble.TOPIC_CLOSED:
                await upheavals.group_cut_off(dealer, tx, chat_id, owed.thread_id)
            case Trouble.NO_PHOTOS if chat := await tx.chats.get(chat_id):
                await tx.chats.save(replace(chat, photos_refused=True))
            case _:
                await self._drop(tx, owed)

    async def _record(self, work: Work) -> None:
        async def once() -> None:
            async with self._store.writing() as tx:
                await work(tx)

        await patiently(once)


def _digest(drawn: Screen | Picture) -> str:
    return hashlib.blake2b(repr(drawn).encode(), digest_size=12).hexdigest()
