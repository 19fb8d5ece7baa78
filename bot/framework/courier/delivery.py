"""One attempt to bring one message up to date, and what follows from its success or failure."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from telegram.error import TelegramError

from bot.framework.api import Api
from bot.framework.courier.in_view import Pins, is_buried, note_place
from bot.framework.courier.painter import Painter
from bot.framework.courier.personal import PersonalDelivery
from bot.framework.courier.plainer import Form, after_a_refusal, in_form
from bot.framework.courier.receipts import Receipts, commit
from bot.framework.courier.slot import Slot
from bot.framework.errors import WRONG_TOKEN, ApiError, ErrorKind, FatalError, classify
from bot.framework.info import BotInfo
from bot.framework.message_kinds import ButtonRemoval, Pinning, Remark, Removal, Urgency, removal
from bot.framework.screens.drawing import screen_of
from bot.framework.screens.screen import Screen, digest_of
from dealer import chat_events
from dealer.dealer import Dealer
from storage.database import StorageUnavailable
from storage.deliveries import PendingMessage, Shown
from storage.messages import MessageClass, MessageRequest
from storage.store import Store, Transaction
from storage.subjects import About, subject

log = logging.getLogger(__name__)

# Seconds after which a group's lasting message no longer waits for the turns that are played there.
LONGEST_BEHIND = 8.0


@dataclass(frozen=True)
class Outcome:
    still_pending: Sequence[tuple[MessageClass, float]] = ()  # in the chat, with their due times
    failed: bool = False
    wait: float = 0.0


class Delivery:
    def __init__(
        self, bot_info: BotInfo, store: Store, dealer: Dealer, api: Api, painter: Painter
    ) -> None:
        self._bot_info = bot_info
        self._store = store
        self._dealer = dealer
        self._api = api
        self._painter = painter
        self._receipts = Receipts(store)
        self._personal = PersonalDelivery(store, api, painter, dealer.wall)
        self._pins = Pins(store, api, bot_info.bot_id)
        self._refused: dict[int, Form] = {}  # by the message's id: the form to try next

    async def attempt(self, chat_id: int, failed_before: bool, slot: Slot) -> Outcome:
        """Send the chat's most urgent message. Raises `StorageUnavailable` only before sending."""
        async with self._store.reading() as tx:
            queue = await tx.deliveries.pending_in(chat_id)
        if not queue:
            return Outcome()
        if queue[0].personal:
            queue.sort(key=lambda each: not self._is_left_behind(each))
        pending, places = queue[0], [(each.message_class, each.due_at) for each in queue]
        try:
            outcome = await self._deliver(pending, slot)
        except TelegramError as error:
            return replace(await self._recover(pending, error, failed_before), still_pending=places)
        except (StorageUnavailable, FatalError):
            raise
        except Exception:
            log.exception(
                "table=%s: a message of kind %s was dropped", pending.table_id, pending.kind
            )
            await commit(self._store, lambda tx: self._drop(tx, pending))
            outcome = Outcome()
        return replace(outcome, still_pending=[*outcome.still_pending, *places[1:]])

    def _is_left_behind(self, pending: PendingMessage) -> bool:
        for_the_group = pending.chat_id < 0 and pending.lasting and not pending.personal
        return for_the_group and self._dealer.wall() - pending.due_at > LONGEST_BEHIND

    async def _deliver(self, pending: PendingMessage, slot: Slot) -> Outcome:
        screen = None
        if pending.kind == Removal.kind:
            slot.release()  # Telegram does not count deletions
            await self._api.delete(pending.chat_id, pending.facts["message_id"])
        elif pending.kind == ButtonRemoval.kind:
            async with slot.use(first=False, upload=False):
                await self._api.remove_buttons(pending.chat_id, pending.facts["message_id"])
        elif pending.kind == Pinning.kind:
            await self._pins.deliver(pending, slot)
        else:
            screen = await self._draw(pending)
        if pending.personal:
            shown = await self._personal.deliver(pending, pending.personal, screen, slot)
            if screen is None or shown is None:
                return Outcome([(pending.message_class, pending.due_at)])
            await self._mark(pending, screen, shown, slot)
            return Outcome()
        if screen is None:
            slot.release()
            if pending.shown.message_id is not None and (pending.kept or pending.anew):
                await commit(self._store, lambda tx: self._withdraw(tx, pending))
                return Outcome()
            await self._receipts.make(pending.table_id, lambda tx: tx.deliveries.finish(pending))
            return Outcome()

        form = self._refused.pop(pending.id, Form.WHOLE)
        screen = in_form(screen, form)
        if form is Form.BARE_AND_NEW:
            pending = replace(pending, anew=True)
        shown, digest = pending.shown, digest_of(screen)
        if shown.digest != digest and is_buried(pending, screen, self._dealer.wall()):
            pending, screen = replace(pending, anew=True), replace(screen, ring=False)
        if pending.anew or shown.message_id is None or shown.digest != digest:
            try:
                shown = await self._show(pending, screen, digest, slot)
            except TelegramError as error:
                if classify(error).kind is not ErrorKind.REJECTED:
                    raise
                return await self._try_plainer(pending, screen, form, error)
            self._api.metrics.count_delivery(pending, self._dealer.wall())
        await self._mark(pending, screen, shown, slot)
        replaced = pending.shown.message_id not in (None, shown.message_id)
        wait = await self._remove_old(pending) if replaced else 0
        return Outcome(wait=wait)

    async def _try_plainer(
        self, pending: PendingMessage, screen: Screen, form: Form, error: TelegramError
    ) -> Outcome:
        """Tries a refused message again in a plainer form, within the flood limits."""
        edited = pending.shown.message_id is not None and not pending.anew
        plainer = None if screen.file else after_a_refusal(screen, form, edited)
        # BARE means that our own text is at fault.
        level = logging.ERROR if plainer is Form.BARE else logging.WARNING
        log.log(level, "table=%s: %s was refused: %s", pending.table_id, pending.kind, error)
        if plainer is None:
            give_up = self._say_file_refused if screen.file else self._drop
            await commit(self._store, lambda tx: give_up(tx, pending))
            return Outcome()
        if screen.picture:
            self._api.metrics.pictures_missed.inc()
        self._refused[pending.id] = plainer
        return Outcome([(pending.message_class, pending.due_at)])

    async def _draw(self, pending: PendingMessage) -> Screen | None:
        """Draws the message, and notes what it read if it is to be kept.

        After noting something new it draws again, since a change just before the note would be
        missed. Changes to its own table need no note.
        """
        noted = pending.reads
        while True:
            async with self._store.reading() as tx:
                screen = await screen_of(self._bot_info, tx, pending)
            read = frozenset(tx.tracked.read) - {subject(About.TABLE, pending.table_id)}
            if screen is None or screen.final or (noted is not None and read <= noted):
                return screen
            noted = read.union(noted or ())
            async with self._store.writing(durable=False) as tx:
                await tx.deliveries.note_reads(pending, noted)

    async def _show(
        self, pending: PendingMessage, screen: Screen, digest: str, slot: Slot
    ) -> Shown:
        old = pending.shown
        picture = digest_of(screen.picture) if screen.picture else None
        # An edit can give a message a picture, but cannot take one away.
        editable = (picture or not old.picture) and not screen.file
        message_id = old.message_id if editable and not pending.anew else None
        if message_id is None and (anew := screen.if_sent_anew):
            return await self._show(replace(pending, anew=True), anew, digest_of(anew), slot)
        image = None
        if screen.picture and (message_id is None or picture != old.picture):
            image = await self._painter.draw(screen.picture, urgent=not screen.final)
            if image is None:
                self._api.metrics.pictures_missed.inc()
                screen = screen.without_picture()
                return await self._show(pending, screen, digest_of(screen), slot)
        first = pending.message_class is MessageClass.TURN
        async with slot.use(first=first, upload=bool(image or screen.file)):
            if message_id is None:
                message_id = await self._api.send(
                    pending.chat_id, pending.thread_id, screen, image, screen.ring
                )
            else:
                await self._api.edit(pending.chat_id, message_id, screen, image)
        return Shown(message_id, digest, picture)

    async def _mark(
        self, pending: PendingMessage, screen: Screen, shown: Shown, slot: Slot
    ) -> None:
        async def note(tx: Transaction) -> None:
            if not (screen.final and await tx.deliveries.finish(pending)):
                turn = None if screen.turn is None else (screen.turn, self._dealer.now())
                await tx.deliveries.mark_shown(pending, shown, self._dealer.wall(), turn)
            await note_place(tx, pending, screen, shown, self._dealer.wall())

        slot.release()
        await self._receipts.make(pending.table_id, note)

    async def _withdraw(self, tx: Transaction, pending: PendingMessage) -> None:
        """What the chat shows has stopped being true, and there is nothing to say instead."""
        if await tx.deliveries.finish(pending) and (message_id := pending.shown.message_id):
            await tx.messages.request(removal(pending.chat_id, message_id, self._dealer.wall()))

    async def _drop(self, tx: Transaction, pending: PendingMessage) -> None:
        """Give up on this version of a message that cannot be sent. The next may fare better."""
        if pending.lasting:
            await tx.deliveries.mark_shown(pending, pending.shown, self._dealer.wall())
        else:
            await tx.deliveries.finish(pending)

    async def _say_file_refused(self, tx: Transaction, pending: PendingMessage) -> None:
        await tx.deliveries.finish(pending)
        remark = Remark("file-refused").request(
            pending.chat_id, "file-refused", self._dealer.wall(), thread_id=pending.thread_id
        )
        await tx.messages.request(remark)

    async def _remove_old(self, pending: PendingMessage) -> float:
        """Gives the seconds for which Telegram wants the chat left alone."""
        assert pending.shown.message_id is not None
        try:
            await self._api.delete(pending.chat_id, pending.shown.message_id)
        except TelegramError as error:
            found = classify(error)
            if found.kind is ErrorKind.TOO_OLD_TO_DELETE:
                request = self._button_removal(pending.chat_id, pending.shown.message_id)
                await commit(self._store, lambda tx: tx.messages.request(request))
            if found.kind in (ErrorKind.TRANSIENT, ErrorKind.FLOOD):
                later = removal(pending.chat_id, pending.shown.message_id, self._dealer.wall())
                await commit(self._store, lambda tx: self._put_off(tx, later, found.wait))
            return found.wait
        return 0

    def _button_removal(self, chat_id: int, message_id: int) -> MessageRequest:
        key = f"{ButtonRemoval.kind}:{message_id}"
        return ButtonRemoval(message_id).request(chat_id, key, self._dealer.wall() + Urgency.GROUP)

    async def _put_off(self, tx: Transaction, want: MessageRequest, wait: float) -> None:
        await tx.messages.request(want)
        if wait:
            await tx.deliveries.pause(want.chat_id, self._dealer.wall() + wait)

    async def _recover(
        self, pending: PendingMessage, error: TelegramError, failed_before: bool
    ) -> Outcome:
        found = classify(error)
        if found.kind is ErrorKind.WRONG_TOKEN:
            raise FatalError(WRONG_TOKEN) from None
        if found.kind is ErrorKind.TOPIC_CLOSED and await self._has_no_topics(pending):
            await commit(self._store, lambda tx: self._leave_topics(tx, pending.chat_id))
            return Outcome()
        ours = found.kind is ErrorKind.REJECTED and pending.kind not in (
            Removal.kind,
            ButtonRemoval.kind,
        )
        level = logging.ERROR if ours else logging.INFO
        log.log(level, "table=%s: %s not delivered: %s", pending.table_id, pending.kind, error)
        await commit(self._store, lambda tx: self._apply_error(tx, pending, found, failed_before))
        failed = found.kind in (ErrorKind.TRANSIENT, ErrorKind.CONFLICT)
        return Outcome(failed=failed, wait=found.wait)

    async def _has_no_topics(self, pending: PendingMessage) -> bool:
        """Telegram words it the same when one topic is deleted and when all are switched off."""
        chat_id = pending.chat_id
        return bool(pending.thread_id) and (
            chat_id > 0 or await self._api.is_forum(chat_id) is False
        )

    async def _leave_topics(self, tx: Transaction, chat_id: int) -> None:
        if chat_id > 0:
            await tx.messages.leave_topics(chat_id)
        else:
            await chat_events.topics_switched_off(self._dealer, tx, chat_id)

    async def _apply_error(
        self, tx: Transaction, pending: PendingMessage, found: ApiError, failed_before: bool
    ) -> None:
        dealer, chat_id = self._dealer, pending.chat_id
        match found.kind:
            case ErrorKind.TRANSIENT | ErrorKind.CONFLICT:
                await tx.deliveries.mark_unknown(pending)
                if failed_before:  # only a repeated failure sends it to the back of the queue
                    await tx.deliveries.put_behind(pending)
            case ErrorKind.FLOOD:
                await tx.deliveries.pause(chat_id, dealer.wall() + found.wait)
            case ErrorKind.TOO_OLD_TO_DELETE:
                await tx.deliveries.finish(pending)
                await tx.messages.request(
                    self._button_removal(chat_id, pending.facts["message_id"])
                )
            case ErrorKind.MESSAGE_GONE if pending.kept:  # whoever deleted it wants no other
                await tx.deliveries.finish(pending)
            case ErrorKind.MESSAGE_GONE if pending.shown.message_id is not None:
                await tx.deliveries.lose(pending)
            case ErrorKind.CHAT_MOVED:
                await chat_events.group_moved(dealer, tx, chat_id, found.new_chat_id)
                await tx.messages.give_up(chat_id)
            case ErrorKind.CHAT_CLOSED if chat_id > 0:
                await chat_events.person_unreachable(dealer, tx, chat_id)
            case ErrorKind.CHAT_CLOSED:
                await chat_events.group_cut_off(dealer, tx, chat_id)
            case ErrorKind.TOPIC_CLOSED:
                await chat_events.group_cut_off(dealer, tx, chat_id, pending.thread_id)
            case ErrorKind.NO_PHOTOS if chat := await tx.chats.get(chat_id):
                await tx.chats.save(replace(chat, photos_refused=True))
            case _:
                await self._drop(tx, pending)
