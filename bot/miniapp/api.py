"""The routes under /app/api/, for a visitor whose launch data has been checked."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from bot.framework import rate_limits
from bot.framework.routing.context import Services
from bot.framework.screens.names import tidy
from bot.framework.screens.scene import Scene
from bot.miniapp import limits
from bot.miniapp.launch_data import Visitor
from bot.miniapp.limits import Limits
from bot.miniapp.presence import PagePresence
from bot.miniapp.refusals import PageRefusal, bad_request, no_seat
from bot.miniapp.snapshots import Snapshot, has_seat, seated_at, snapshot_of, words_for
from bot.miniapp.streams import Stream, Streams
from bot.miniapp.view import home_seat, listing_json, steps_json, table_json, told
from bot.wording.advice import new_situation
from dealer import hints, lobbies, rematches, seating, turns, watching
from dealer.dealer import Origin
from games.kit.entries import Refusal
from games.kit.game import Json
from games.kit.record import RecordError, positions
from locales.loader import FALLBACK, Words
from storage.database import StorageUnavailable
from storage.pages import PageKey
from storage.store import Store, Transaction
from table import daily, play
from table.model import Kind, PersonId, Player, Table
from table.steps import RecentPositions
from table.view import table_view

PAGE_NAME = re.compile(r"[a-z0-9]{1,16}")
# Those that change other people's messages are limited, like a tap in the group.
LIMITED = ("pause", "resume", "back", "begin")
ACTIONS = ("moves", "hint", "undo", "uncover", "rematch", *LIMITED)


class PageApi:
    def __init__(
        self, services: Services, store: Store, presence: PagePresence, streams: Streams
    ) -> None:
        self.limits = Limits(services.rate_limits)
        self._telegram = services.api
        self._asking_telegram = asyncio.Semaphore(limits.LOOKUPS_AT_ONCE)
        self._bot_info = services.bot_info
        self._thinkers = services.thinkers
        self._dealer = replace(services.dealer, origin=Origin.PAGE)
        self._store = store
        self._presence = presence
        self._streams = streams

    async def viewer(self, person: PersonId, table_id: int) -> PersonId | None:
        """The person, if they have a seat, and `None` if they may watch. Else it refuses."""
        async with self.limits.working(person), self._store.reading() as tx:
            table = await tx.tables.get(table_id)
            if table and has_seat(table, person):
                return person
            if table is None or not watching.has_watchers(table):
                raise no_seat()
            if await watching.was_just_admitted(self._dealer, tx, table, person):
                return None
        if self.limits.may_look_up(person):
            async with self._asking_telegram:  # a queue of its own, so it holds up no player
                member = await self._telegram.is_member(table.chat_id, person)
                async with self._store.writing(durable=False) as tx:
                    if await watching.admit(self._dealer, tx, table, person, member):
                        return None
        raise no_seat()

    async def tables(self, visitor: Visitor) -> Json:
        async with self._store.reading() as tx:
            words = await words_for(tx, self._bot_info, visitor)
            named = await tx.tables.lock_live_of(visitor.id)
            snapshots = [await snapshot_of(tx, t) for t in named if has_seat(t, visitor.id)]
        listed = [listing_json(s.scene(self._bot_info, visitor.id, words)) for s in snapshots]
        listed.sort(key=lambda table: (not table["awaited"], -table["id"]))
        return {"language": words.language, "tables": listed}

    async def table(self, visitor: Visitor, viewer: PersonId | None, table_id: int) -> Json:
        async with self._store.reading() as tx:
            snapshot = await snapshot_of(tx, await tx.tables.get(table_id))
            words = await words_for(tx, self._bot_info, visitor)
        return table_json(snapshot.scene(self._bot_info, viewer, words), self._dealer.now())

    async def moves(self, visitor: Visitor, table_id: int) -> Json:
        self.limits.spend(limits.REPLAYS, visitor.id)
        async with self._store.reading() as tx:
            table = await tx.tables.get(table_id)
            if table is None or table.state is None:
                return {"moves": [], "number": 0}
            words = await words_for(tx, self._bot_info, visitor)
            record = await tx.tables.record(table)
        if not table.live:
            daily.check_unlocked(table, self._dealer.today())
        scene, moves = Scene(self._bot_info, table_view(table, None), words), []
        with suppress(RecordError):  # played under a rule since mended
            for at, (_, events) in enumerate(positions(record)):
                moves += told(scene, at, events)
        return {"moves": moves, "number": len(record.log)}

    async def seen(self, visitor: Visitor, table_id: int, body: Json) -> Json:
        key = page_key(visitor, table_id, body.get("page"))
        stream = self._streams.find(key)
        known = stream.table.known if stream else None  # none, if another process has the stream
        table = seated_at(known, visitor.id) if known else await self._read(table_id, visitor.id)
        theirs = table.to_move in table.seats_held_by(visitor.id)
        shown = theirs and body.get("turn") == str(table.turn.id)
        self._presence.seen(key, table.turn.number if shown else None)
        return {}

    async def react(self, visitor: Visitor, watcher: bool, table_id: int, body: Json) -> Json:
        signs = self._bot_info.locales[FALLBACK]("app-reactions").split()
        if body.get("sign") not in signs:
            raise bad_request(f'"sign" must be one of {" ".join(signs)}')
        self.limits.spend(limits.REACTIONS, visitor.id)
        if watcher:
            self.limits.spend(limits.WATCHERS_REACTIONS, limits.EVERYONE, table_id)
            whose: Json = {"seat": None, "name": tidy(visitor.name)}
        else:
            table = await self._read(table_id, visitor.id)
            whose = {"seat": table.seat_of(visitor.id)}
        await self._streams.react(table_id, whose | {"sign": body["sign"]})
        return {}

    async def carry_out(self, action: str, table_id: int, person: PersonId, body: Json) -> Table:
        """Goes through the dealer, as a tap does. Gives the table that the page should now show."""
        dealer, agreed = self._dealer, body.get("agreed") is True
        # These two do slow work first, and so must not begin by locking the table.
        if action == "hint":
            return await self._hint(await self._read(table_id, person), person, body, agreed)
        if action == "rematch":
            return await self._rematch(await self._read(table_id, person), person)
        async with self._store.writing() as tx:
            table = seated_at(await tx.tables.lock(table_id), person)
            if action in LIMITED and table.shared:
                self.limits.spend(rate_limits.GROUP_ACTIONS, person, table.chat_id)
            match action:
                case "moves":
                    return await self._move(tx, table, person, body)
                case "undo":
                    return await turns.undo(dealer, tx, table, person, _acts_in(body), agreed)
                case "uncover":
                    uncovered = play.uncover(table, person, _turn_in(body))
                    return await dealer.save(tx, table, uncovered, person)
                case "back":
                    return await seating.come_back(dealer, tx, table, person, False)
                case "begin":
                    return await lobbies.begin(dealer, tx, table, person, False, agreed)
                case _:
                    return await turns.set_paused(dealer, tx, table, person, action == "pause")

    async def events(self, visitor: Visitor, stream: Stream) -> AsyncIterator[bytes]:
        """Server-sent events: the table at once and at each change, and the reactions."""
        async with self._store.reading() as tx:
            words = await words_for(tx, self._bot_info, visitor)
        sent, sent_a_hand = None, False
        while not stream.ended:
            stream.wake.clear()
            try:
                snapshot = await stream.table.snapshot()
                seated = not stream.watcher or has_seat(snapshot.table, visitor.id)
                if seated:
                    seated_at(snapshot.table, visitor.id)
            except (PageRefusal, StorageUnavailable):
                if sent is None:
                    raise
                return  # the page comes back, and is told why
            if stream.ended and stream.watcher:
                return
            events = [_event({"reaction": reaction}) for reaction in stream.reactions]
            stream.reactions = []
            view = partial(self._view, snapshot, sent, stream.table.positions, words)
            if seated:
                events += [] if snapshot is sent else [view(visitor.id)]
            elif sent is None or sent_a_hand:
                events.append(view(None))
            elif snapshot.in_public != sent.in_public:
                alike = words.language, sent.table.turn.number
                events.append(stream.table.for_watchers(alike, partial(view, None)))
            sent, sent_a_hand = snapshot, seated
            stream.written_at = asyncio.get_running_loop().time()
            yield b"".join(events) or b":\n\n"
            await stream.wake.wait()

    async def _read(self, table_id: int, person: PersonId) -> Table:
        async with self._store.reading() as tx:
            return seated_at(await tx.tables.get(table_id), person)

    async def _move(self, tx: Transaction, table: Table, person: PersonId, body: Json) -> Table:
        turn = _turn_in(body)
        play.seat_to_move(table, person, turn)
        if not isinstance(written := body.get("move"), dict):
            raise bad_request('"move" must be an object, as in "legal"')
        try:
            code = table.rules.move_code(play.move_as_written(table, written))
        except Refusal as refusal:
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            raise PageRefusal(status, "refused-illegal", str(refusal)) from None
        scene = Scene(self._bot_info, table_view(table, person), self._bot_info.locales[None])
        moved = await turns.move(self._dealer, tx, table, person, turn, code, new_situation(scene))
        self.limits.moved(person)
        return moved

    async def _hint(self, table: Table, person: PersonId, body: Json, agreed: bool) -> Table:
        turn = _turn_in(body)
        if not hints.needs_search(table, person, turn, agreed):
            return table
        advice = await hints.find_hint(self._thinkers, table, self._dealer.rng)
        async with self._store.writing() as tx:
            table = await self._dealer.load(tx, table.id)
            return await hints.give_hint(self._dealer, tx, table, person, turn, advice)

    async def _rematch(self, played: Table, person: PersonId) -> Table:
        member: bool | None = True
        if played.kind is Kind.GROUP:
            self.limits.spend(rate_limits.GROUP_ACTIONS, person, played.chat_id)
            member = await self._telegram.is_member(played.chat_id, person)
        async with self._store.writing() as tx:
            if await rematches.has_left_the_group(tx, played, person, member):
                raise PageRefusal(HTTPStatus.FORBIDDEN, "not-in-the-group")
            played = seated_at(await tx.tables.lock(played.id), person)
            if (second := await rematches.next_table(tx, played)) and has_seat(second, person):
                return second
            me, seat = await tx.people.get(person), played.seat_of(person)
            assert seat is not None
            caller = me.player if me else Player(person, played.players[seat].name, reachable=False)
            table, opened_a_lobby = await rematches.call(self._dealer, tx, played, caller)
            if opened_a_lobby:
                self.limits.spend(rate_limits.OPENINGS, person, table.chat_id)
            return table

    def _view(
        self,
        snapshot: Snapshot,
        sent: Snapshot | None,
        recent: RecentPositions,
        words: Words,
        viewer: PersonId | None,
    ) -> bytes:
        """The table, with the steps that have led to it from the one that was `sent`."""
        table, scene = snapshot.table, snapshot.scene(self._bot_info, viewer, words)
        if sent:
            after = sent.table.turn.number
        elif viewer is None or (not table.live and daily.is_locked(table, self._dealer.today())):
            after = table.turn.number
        else:  # a page that opens starts from the position after its last move
            after = max(0, recent.last_choice(table, home_seat(scene)) - 1)
        steps = [] if table.state is None else recent.steps(table, scene.seat, after)
        view = table_json(scene, self._dealer.now())
        return _event({"view": view | {"steps": steps_json(scene, steps)}})


def _event(event: Json) -> bytes:
    return b"data:%s\n\n" % encoded(event)


def page_key(visitor: Visitor, table_id: int, page: object) -> PageKey:
    if not isinstance(page, str) or not PAGE_NAME.fullmatch(page):
        raise bad_request('"page" must be 1 to 16 small letters and digits')
    return PageKey(table_id, visitor.id, page)


def encoded(answer: Json) -> bytes:
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")  # a cause may quote half of an emoji


def _acts_in(body: Json) -> int:
    if type(acts := body.get("acts")) is not int:
        raise bad_request('"acts" must be the number that came with the table')
    return acts


def _turn_in(body: Json) -> int:
    """The request's turn. A malformed one gives -1, and so is refused like a turn that is over."""
    turn = body.get("turn")
    if type(turn) not in (str, int):
        raise bad_request('"turn" must be the value that came with the table')
    text = str(turn)
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 24 else -1
