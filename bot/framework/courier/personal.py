"""Delivers a personal message: one in a group that only one person sees.

An older server posts such a message to the whole group. So what is sent is only a cover with
nothing on it, and the content follows by an edit that has no public form.
"""

import logging
from dataclasses import replace

from telegram.error import EndPointNotFound, TelegramError

from bot.framework.api import Api
from bot.framework.courier.painter import Painter
from bot.framework.courier.receipts import Work, commit
from bot.framework.courier.slot import Slot
from bot.framework.errors import ErrorKind, classify
from bot.framework.message_kinds import removal
from bot.framework.screens.card_backs import CardBacks
from bot.framework.screens.screen import Screen, digest_of
from dealer.waiting import Clock
from storage.deliveries import SOME_PICTURE, PendingMessage, Personal, Shown
from storage.messages import MessageClass
from storage.personal_messages import WHOLE_SERVER
from storage.store import Store

log = logging.getLogger(__name__)

TAP_LASTS = 14.0  # Telegram allows 15 seconds
ASK_A_GROUP_AGAIN = 3600
ASK_THE_SERVER_AGAIN = 24 * 3600  # it may have been upgraded
COVER = "🃏 …"
ABOUT_ONE_SEND = ("query", "user")  # a refusal with one of these words is not about the whole group
# These errors are handled as for any message. After any other, the message is given up.
RECOVERABLE = (
    ErrorKind.TRANSIENT,
    ErrorKind.FLOOD,
    ErrorKind.CHAT_MOVED,
    ErrorKind.NO_PHOTOS,
    ErrorKind.WRONG_TOKEN,
)


class PersonalDelivery:
    def __init__(self, store: Store, api: Api, painter: Painter, wall: Clock) -> None:
        self._store = store
        self._api = api
        self._painter = painter
        self._wall = wall
        self._picture_refused: set[int] = set()  # the messages whose next try goes without it

    async def deliver(
        self, pending: PendingMessage, personal: Personal, screen: Screen | None, slot: Slot
    ) -> Shown | None:
        """Sends the cover, or else the content. Returns what is shown once the content is."""
        in_words = pending.id in self._picture_refused
        self._picture_refused.discard(pending.id)
        if screen and in_words:
            screen = screen.without_picture()
        try:
            if screen and personal.tap_id:
                await self._send_cover(pending, personal, screen, slot)
                return None
            if screen and personal.ephemeral_id is not None:
                return await self._fill(pending, personal, screen, slot)
            slot.release()
            await self._delete(pending.chat_id, personal)
        except EndPointNotFound:
            await self._stop_trying(WHOLE_SERVER, ASK_THE_SERVER_AGAIN)
        except TelegramError as error:
            if classify(error).kind in RECOVERABLE:
                raise
            log.info("table=%s: %s not delivered: %s", pending.table_id, pending.kind, error)
            if _is_about_the_picture(error) and not in_words:
                self._picture_refused.add(pending.id)
                return None
        await self._record(lambda tx: tx.personal.give_up(pending))
        return None

    async def _send_cover(
        self, pending: PendingMessage, personal: Personal, screen: Screen, slot: Slot
    ) -> None:
        async with self._store.reading() as tx:
            refused = await tx.personal.are_refused(pending.chat_id, self._wall())
        if refused or self._wall() > personal.tapped_at + TAP_LASTS:
            await self._record(lambda tx: tx.personal.spend_tap(pending))
            return
        image = await self._painter.draw(CardBacks(), urgent=True) if screen.picture else None
        try:
            async with slot.use(first=True, upload=bool(image)):
                sent = await self._api.send_personal(
                    pending.chat_id, pending.thread_id, personal, COVER, image
                )
        except TelegramError as error:
            if classify(error).kind in RECOVERABLE or _is_about_the_picture(error):
                raise
            log.info("table=%s: %s was refused: %s", pending.table_id, pending.kind, error)
            about_this_one = any(word in error.message.lower() for word in ABOUT_ONE_SEND)
            if classify(error).kind is ErrorKind.REJECTED and not about_this_one:
                await self._stop_trying(pending.chat_id, ASK_A_GROUP_AGAIN)
            await self._record(lambda tx: tx.personal.spend_tap(pending))
            return
        if (new_id := sent.ephemeral_id) is None:
            log.info("this Bot API server has no ephemeral messages: private chats are used")
            if sent.public_id:
                unwanted = removal(pending.chat_id, sent.public_id, self._wall())
                await self._record(lambda tx: tx.messages.request(unwanted))
            await self._stop_trying(WHOLE_SERVER, ASK_THE_SERVER_AGAIN)
            await self._record(lambda tx: tx.personal.spend_tap(pending))
            return
        picture = SOME_PICTURE if image else None
        await self._record(lambda tx: tx.personal.mark_sent(pending, new_id, picture))
        if personal.ephemeral_id != new_id:  # else the old one had expired
            await self._delete(pending.chat_id, personal)

    async def _fill(
        self, pending: PendingMessage, personal: Personal, screen: Screen, slot: Slot
    ) -> Shown:
        old = pending.shown
        if old.digest == digest_of(screen):
            return old
        if screen.picture is None and old.picture:
            screen = _in_words(screen)
        image = None
        if screen.picture and digest_of(screen.picture) != old.picture:
            image = await self._painter.draw(screen.picture, urgent=True)
            if image is None:
                self._api.metrics.pictures_missed.inc()
                screen = _in_words(screen) if old.picture else screen.without_picture()
                image = CardBacks().draw() if old.picture else None
        async with slot.use(first=pending.message_class is MessageClass.TURN, upload=bool(image)):
            await self._api.edit_personal(pending.chat_id, personal, screen, image)
        self._api.metrics.count_delivery(pending, self._wall())
        picture = digest_of(screen.picture) if screen.picture else None
        return Shown(None, digest_of(screen), picture)

    async def _delete(self, chat_id: int, personal: Personal) -> None:
        """One that stays does no harm: only its reader sees it, and it expires."""
        if personal.ephemeral_id is None:
            return
        try:
            await self._api.delete_personal(chat_id, personal)
        except TelegramError as error:
            if classify(error).kind is ErrorKind.FLOOD:
                raise

    async def _stop_trying(self, chat_id: int, seconds: float) -> None:
        await self._record(lambda tx: tx.personal.note_refusal(chat_id, self._wall() + seconds))

    async def _record(self, work: Work) -> None:
        await commit(self._store, work, durable=False)


def _is_about_the_picture(error: TelegramError) -> bool:
    return "image_process_failed" in error.message.lower()


def _in_words(screen: Screen) -> Screen:
    """The screen as text, over card backs: an edit cannot remove the old, outdated picture."""
    return replace(screen.without_picture(), picture=CardBacks())
