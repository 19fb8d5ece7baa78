"""What a person can do on the page. Each goes through the dealer, as a tap in the chat does."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from http import HTTPStatus

from bot.framework import rate_limits
from bot.framework.routing.context import Services
from bot.miniapp.limits import too_fast
from bot.miniapp.presence import PagePresence
from bot.miniapp.refusals import PageRefusal, bad_request
from bot.miniapp.snapshots import has_seat, seated_at
from dealer.hints import find_hint
from games.kit.entries import Refusal
from games.kit.game import Json
from storage.store import Store, Transaction
from table import play
from table.model import Kind, PersonId, Phase, Player, Table
from table.view import table_view
from table.written_moves import move_as_written

# Gives the table that the page should now show.
Action = Callable[[int, PersonId, Json], Awaitable[Table]]


class Actions:
    def __init__(self, services: Services, store: Store, presence: PagePresence) -> None:
        self._services = services
        self._dealer = services.dealer
        self._store = store
        self._writing = presence.writing
        self.by_name: Mapping[str, Action] = {
            "moves": self.move,
            "hint": self.hint,
            "undo": self.undo,
            "uncover": self.uncover,
            "pause": self.pause,
            "resume": self.resume,
            "back": self.come_back,
            "rematch": self.rematch,
            "begin": self.begin,
        }

    async def move(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            table, turn = await self._lock(tx, table_id, person), turn_in(body)
            play.seat_to_move(table, person, turn)
            if not isinstance(written := body.get("move"), dict):
                raise bad_request('"move" must be an object, as in "legal"')
            try:
                code = table.rules.move_code(move_as_written(table, written))
            except Refusal as refusal:
                status = HTTPStatus.UNPROCESSABLE_ENTITY
                raise PageRefusal(status, "refused-illegal", str(refusal)) from None
            return await self._dealer.move(tx, table_id, person, turn, code)

    async def hint(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.reading() as tx:
            table, turn = seated_at(await tx.tables.get(table_id), person), turn_in(body)
        play.check_hint(table, person, turn)
        if table.turn.hint is not None:
            return table
        view = table_view(table, person).view
        advice = await find_hint(self._services.thinkers, table.rules, view, self._dealer.rng)
        async with self._writing() as tx:
            return await self._dealer.give_hint(tx, table_id, person, turn, advice)

    async def undo(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            if type(acts := body.get("acts")) is not int:
                raise bad_request('"acts" must be the number that came with the table')
            return await self._dealer.undo(tx, table_id, person, acts)

    async def uncover(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            await self._lock(tx, table_id, person)
            return await self._dealer.uncover(tx, table_id, person, turn_in(body))

    async def pause(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            return await self._dealer.set_paused(tx, table_id, person, True)

    async def resume(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            return await self._dealer.set_paused(tx, table_id, person, False)

    async def come_back(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            return await self._dealer.come_back(tx, table_id, person, from_the_group=False)

    async def rematch(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.reading() as tx:
            played = seated_at(await tx.tables.get(table_id), person)
        if played.kind is Kind.GROUP:
            self._ration(played, person)
            member = await self._services.api.is_member(played.chat_id, person)
            if person in played.barred or member is False:
                raise PageRefusal(HTTPStatus.FORBIDDEN, "not-in-the-group")
        async with self._writing() as tx:
            played = await self._lock(tx, table_id, person)
            second = await tx.tables.lock(played.rematch_id) if played.rematch_id else None
            if second and second.live and has_seat(second, person):
                return second
            me, seat = await tx.people.get(person), played.seat_of(person)
            assert seat is not None
            name, other_name = (me.name, me.other_name) if me else (played.players[seat].name, "")
            caller = Player(
                person, name, other_name=other_name, reachable=bool(me and me.reachable)
            )
            table = await self._dealer.rematch(tx, table_id, caller)
            if second is None and table.phase is Phase.LOBBY:
                self._spend(rate_limits.OPENINGS, table.chat_id, person)
            return table

    async def begin(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            table = await self._dealer.begin(tx, table_id, person)
            if table.kind is Kind.GROUP and (chat := await tx.chats.get(table.chat_id)):
                presets = self._services.bot_info.presets_after(chat, table.options)
                await tx.chats.save(replace(chat, presets=presets))
            return table

    async def _lock(self, tx: Transaction, table_id: int, person: PersonId) -> Table:
        return seated_at(await tx.tables.lock(table_id), person)

    def _ration(self, table: Table, person: PersonId) -> None:
        """It changes other people's messages, so it counts as a tap in the group does."""
        if table.shared:
            self._spend(rate_limits.GROUP_ACTIONS, table.chat_id, person)

    def _spend(self, limit: rate_limits.RateLimit, chat_id: int, whose: int) -> None:
        if not self._services.rate_limits.spend(limit, chat_id, whose):
            raise too_fast()


def turn_in(body: Json) -> int:
    """A value that was never a turn's is as good as one that is over."""
    turn = body.get("turn")
    if type(turn) not in (str, int):
        raise bad_request('"turn" must be the value that came with the table')
    text = str(turn)
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 24 else -1
