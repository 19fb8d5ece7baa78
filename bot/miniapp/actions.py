"""What a person can do on the page. Each goes through the dealer, as a tap in the chat does."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from bot.framework import rate_limits
from bot.framework.routing.context import Services
from bot.framework.screens.scene import Scene
from bot.miniapp.limits import too_fast
from bot.miniapp.refusals import PageRefusal, bad_request
from bot.miniapp.snapshots import has_seat, seated_at
from bot.wording.advice import new_situation
from dealer import hints, lobbies, rematches, seating, turns
from dealer.dealer import Origin
from games.kit.entries import Refusal
from games.kit.game import Json
from storage.store import Store, Transaction
from table import play
from table.model import Kind, PersonId, Player, Table
from table.view import table_view

# Gives the table that the page should now show.
Action = Callable[[int, PersonId, Json], Awaitable[Table]]


class Actions:
    def __init__(self, services: Services, store: Store) -> None:
        self._services = services
        self._dealer = replace(services.dealer, origin=Origin.PAGE)
        self._store = store
        self.by_name: Mapping[str, Action] = {
            "moves": self.move,
            "hint": self.hint,
            "undo": self.undo,
            "uncover": self.uncover,
            "pause": partial(self.set_paused, True),
            "resume": partial(self.set_paused, False),
            "back": self.come_back,
            "rematch": self.rematch,
            "begin": self.begin,
        }

    async def move(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.writing() as tx:
            table, turn = await self._lock(tx, table_id, person), turn_in(body)
            play.seat_to_move(table, person, turn)
            if not isinstance(written := body.get("move"), dict):
                raise bad_request('"move" must be an object, as in "legal"')
            try:
                code = table.rules.move_code(play.move_as_written(table, written))
            except Refusal as refusal:
                status = HTTPStatus.UNPROCESSABLE_ENTITY
                raise PageRefusal(status, "refused-illegal", str(refusal)) from None
            bot_info = self._services.bot_info
            scene = Scene(bot_info, table_view(table, person), bot_info.locales[None])
            explained = new_situation(scene)
            return await turns.move(self._dealer, tx, table_id, person, turn, code, explained)

    async def hint(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.reading() as tx:
            table, turn = seated_at(await tx.tables.get(table_id), person), turn_in(body)
        play.check_hint(table, person, turn)
        if table.turn.hint is not None:
            return table
        advice = await hints.find_hint(self._services.thinkers, table, self._dealer.rng)
        async with self._store.writing() as tx:
            return await hints.give_hint(self._dealer, tx, table_id, person, turn, advice)

    async def undo(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.writing() as tx:
            await self._lock(tx, table_id, person)
            if type(acts := body.get("acts")) is not int:
                raise bad_request('"acts" must be the number that came with the table')
            return await turns.undo(self._dealer, tx, table_id, person, acts)

    async def uncover(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.writing() as tx:
            await self._lock(tx, table_id, person)
            return await self._dealer.change(
                tx, table_id, person, play.uncover, person, turn_in(body)
            )

    async def set_paused(self, paused: bool, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            return await turns.set_paused(self._dealer, tx, table_id, person, paused)

    async def come_back(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            return await seating.come_back(self._dealer, tx, table_id, person, from_the_group=False)

    async def rematch(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.reading() as tx:
            played = seated_at(await tx.tables.get(table_id), person)
        if played.kind is Kind.GROUP:
            self._ration(played, person)
            member = await self._services.api.is_member(played.chat_id, person)
            async with self._store.reading() as tx:
                outsider = await rematches.has_left_the_group(tx, played, person, member)
            if outsider:
                raise PageRefusal(HTTPStatus.FORBIDDEN, "not-in-the-group")
        async with self._store.writing() as tx:
            played = await self._lock(tx, table_id, person)
            if (second := await rematches.next_table(tx, played)) and has_seat(second, person):
                return second
            me, seat = await tx.people.get(person), played.seat_of(person)
            assert seat is not None
            caller = me.player if me else Player(person, played.players[seat].name, reachable=False)
            table, opened_a_lobby = await rematches.call(self._dealer, tx, table_id, caller)
            if opened_a_lobby:
                self._spend(rate_limits.OPENINGS, table.chat_id, person)
            return table

    async def begin(self, table_id: int, person: PersonId, body: Json) -> Table:
        async with self._store.writing() as tx:
            self._ration(await self._lock(tx, table_id, person), person)
            return await lobbies.begin(self._dealer, tx, table_id, person)

    async def _lock(self, tx: Transaction, table_id: int, person: PersonId) -> Table:
        return seated_at(await tx.tables.lock(table_id), person)

    def _ration(self, table: Table, person: PersonId) -> None:
        """Limits an action that changes other people's messages, like a tap in the group."""
        if table.shared:
            self._spend(rate_limits.GROUP_ACTIONS, table.chat_id, person)

    def _spend(self, limit: rate_limits.RateLimit, chat_id: int, whose: int) -> None:
        if not self._services.rate_limits.spend(limit, chat_id, whose):
            raise too_fast()


def turn_in(body: Json) -> int:
    """The request's turn. A malformed one gives -1, and so is refused like a turn that is over."""
    turn = body.get("turn")
    if type(turn) not in (str, int):
        raise bad_request('"turn" must be the value that came with the table')
    text = str(turn)
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 24 else -1
