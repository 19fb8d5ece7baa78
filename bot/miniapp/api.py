"""The routes under /app/api/, for a visitor whose launch data has been checked."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress

from bot.framework.routing.context import Services
from bot.framework.screens.scene import Scene
from bot.miniapp import limits
from bot.miniapp.actions import Actions
from bot.miniapp.launch_data import Visitor
from bot.miniapp.limits import Limits
from bot.miniapp.presence import PagePresence
from bot.miniapp.refusals import PageRefusal, bad_request
from bot.miniapp.snapshots import has_seat, seated_at, snapshot_of, words_for
from bot.miniapp.streams import Stream, Streams
from bot.miniapp.view import home_seat, listing_json, steps_json, table_json, told
from games.kit.game import Json
from games.kit.record import RecordError, positions
from locales.loader import FALLBACK
from storage.database import StorageUnavailable
from storage.pages import PageKey
from storage.store import Store
from table import daily
from table.view import table_view

PAGE_NAME = re.compile(r"[a-z0-9]{1,16}")


class PageApi:
    def __init__(
        self, services: Services, store: Store, presence: PagePresence, streams: Streams
    ) -> None:
        self.limits = Limits(services.rate_limits)
        self.actions = Actions(services, store)
        self._bot_info = services.bot_info
        self._dealer = services.dealer
        self._store = store
        self._presence = presence
        self._streams = streams

    async def tables(self, visitor: Visitor) -> Json:
        async with self._store.reading() as tx:
            words = await words_for(tx, self._bot_info, visitor)
            named = await tx.tables.lock_live_of(visitor.id)
            snapshots = [await snapshot_of(tx, t) for t in named if has_seat(t, visitor.id)]
        listed = [listing_json(s.scene(self._bot_info, visitor.id, words)) for s in snapshots]
        listed.sort(key=lambda table: (not table["awaited"], -table["id"]))
        return {"language": words.language, "tables": listed}

    async def table(self, visitor: Visitor, table_id: int) -> Json:
        async with self._store.reading() as tx:
            snapshot = await snapshot_of(tx, seated_at(await tx.tables.get(table_id), visitor.id))
            words = await words_for(tx, self._bot_info, visitor)
        return table_json(snapshot.scene(self._bot_info, visitor.id, words), self._dealer.now())

    async def moves(self, visitor: Visitor, table_id: int) -> Json:
        self.limits.spend(limits.REPLAYS, visitor.id)
        async with self._store.reading() as tx:
            table = seated_at(await tx.tables.get(table_id), visitor.id)
            if table.state is None:
                return {"moves": []}
            words = await words_for(tx, self._bot_info, visitor)
            record = await tx.tables.record(table)
        if not table.live:
            daily.check_unlocked(table, self._dealer.today())
        scene, moves = Scene(self._bot_info, table_view(table, visitor.id), words), []
        with suppress(RecordError):  # played under a rule since mended
            for _, events in positions(record):
                moves += told(scene, events)
        return {"moves": moves}

    async def act(self, visitor: Visitor, table_id: int, action: str, body: Json) -> Json:
        table = await self.actions.by_name[action](table_id, visitor.id, body)
        if action == "moves":
            self.limits.moved(visitor.id)
        return {"table": table.id, "turn": str(table.turn.id)}

    async def seen(self, visitor: Visitor, table_id: int, body: Json) -> Json:
        key = page_key(visitor, table_id, body.get("page"))
        stream = self._streams.find(key)
        table = stream.table.known if stream else None
        if table is None:  # its stream is with another process
            async with self._store.reading() as tx:
                table = await tx.tables.get(table_id)
        table = seated_at(table, visitor.id)
        theirs = table.to_move in table.seats_held_by(visitor.id)
        shown = theirs and body.get("turn") == str(table.turn.id)
        self._presence.seen(key, table.turn.number if shown else None)
        return {}

    async def react(self, visitor: Visitor, table_id: int, body: Json) -> Json:
        async with self._store.reading() as tx:
            seat = seated_at(await tx.tables.get(table_id), visitor.id).seat_of(visitor.id)
        signs = self._bot_info.locales[FALLBACK]("app-reactions").split()
        if body.get("sign") not in signs:
            raise bad_request(f'"sign" must be one of {" ".join(signs)}')
        self.limits.spend(limits.REACTIONS, visitor.id)
        assert seat is not None
        await self._streams.react(table_id, seat, body["sign"])
        return {}

    async def check_seat(self, visitor: Visitor, table_id: int) -> None:
        async with self._store.reading() as tx:
            seated_at(await tx.tables.get(table_id), visitor.id)

    async def events(self, visitor: Visitor, stream: Stream) -> AsyncIterator[bytes]:
        """Server-sent events: the table at once and at each change, and the reactions."""
        async with self._store.reading() as tx:
            words = await words_for(tx, self._bot_info, visitor)
        sent = None
        while not stream.ended:
            stream.wake.clear()
            try:
                snapshot = await stream.table.snapshot()
                scene = snapshot.scene(self._bot_info, visitor.id, words)
            except (PageRefusal, StorageUnavailable):
                if sent is None:
                    raise
                return  # the page comes back, and is told why
            events = [{"reaction": reaction} for reaction in stream.reactions]
            stream.reactions = []
            if snapshot is not sent:
                table, recent = snapshot.table, stream.table.positions
                view = table_json(scene, self._dealer.now())
                if sent:
                    after = sent.table.turn.number
                elif not table.live and daily.is_locked(table, self._dealer.today()):
                    after = table.turn.number
                else:  # a page that opens starts from the position after its last move
                    after = max(0, recent.last_choice(table, home_seat(scene)) - 1)
                steps = [] if table.state is None else recent.steps(table, scene.seat, after)
                events.append({"view": view | {"steps": steps_json(scene, steps)}})
                sent = snapshot
            stream.written_at = asyncio.get_running_loop().time()
            yield b"".join(b"data:%s\n\n" % encoded(event) for event in events) or b":\n\n"
            await stream.wake.wait()


def page_key(visitor: Visitor, table_id: int, page: object) -> PageKey:
    if not isinstance(page, str) or not PAGE_NAME.fullmatch(page):
        raise bad_request('"page" must be 1 to 16 small letters and digits')
    return PageKey(table_id, visitor.id, page)


def encoded(answer: Json) -> bytes:
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")  # a cause may quote half of an emoji
