"""What a person can do on the page. Each goes through the dealer, as a tap in the chat does."""

from dataclasses import replace
from http import HTTPStatus

from bot.framework import rate_limits
from bot.framework.routing.context import Services
from bot.framework.screens.scene import Scene
from bot.miniapp.limits import Limits
from bot.miniapp.refusals import PageRefusal, bad_request
from bot.miniapp.snapshots import has_seat, seated_at
from bot.wording.advice import new_situation
from dealer import lobbies, rematches, seating, turns
from dealer.dealer import Origin
from games.kit.entries import Refusal
from games.kit.game import Json
from storage.store import Store, Transaction
from table import play
from table.model import Kind, PersonId, Player, Table
from table.view import table_view

# Those that change other people's messages are limited, like a tap in the group.
LIMITED = ("pause", "resume", "back", "begin")
ACTIONS = ("moves", "hint", "undo", "uncover", "rematch", *LIMITED)


class Actions:
    def __init__(self, services: Services, store: Store, limits: Limits) -> None:
        self._services = services
        self._dealer = replace(services.dealer, origin=Origin.PAGE)
        self._store = store
        self._limits = limits

    async def carry_out(self, action: str, table_id: int, person: PersonId, body: Json) -> Table:
        """Gives the table that the page should now show."""
        dealer, agreed = self._dealer, body.get("agreed") is True
        # These two do slow work first, and so must not begin by locking the table.
        if action == "hint":
            return await self._hint(await self._read(table_id, person), person, body, agreed)
        if action == "rematch":
            return await self._rematch(await self._read(table_id, person), person)
        async with self._store.writing() as tx:
            table = seated_at(await tx.tables.lock(table_id), person)
            if action in LIMITED and table.shared:
                self._limits.spend(rate_limits.GROUP_ACTIONS, person, table.chat_id)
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

    async def _read(self, table_id: int, person: PersonId) -> Table:
        async with self._store.reading() as tx:
            return seated_at(await tx.tables.get(table_id), person)

    async def _move(self, tx: Transaction, table: Table, person: PersonId, body: Json) -> Table:
        turn, bot_info = _turn_in(body), self._services.bot_info
        play.seat_to_move(table, person, turn)
        if not isinstance(written := body.get("move"), dict):
            raise bad_request('"move" must be an object, as in "legal"')
        try:
            code = table.rules.move_code(play.move_as_written(table, written))
        except Refusal as refusal:
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            raise PageRefusal(status, "refused-illegal", str(refusal)) from None
        scene = Scene(bot_info, table_view(table, person), bot_info.locales[None])
        explained = new_situation(scene)
        moved = await turns.move(self._dealer, tx, table, person, turn, code, explained)
        self._limits.moved(person)
        return moved

    async def _hint(self, table: Table, person: PersonId, body: Json, agreed: bool) -> Table:
        turn = _turn_in(body)
        if not turns.needs_search(table, person, turn, agreed):
            return table
        advice = await turns.find_hint(self._services.thinkers, table, self._dealer.rng)
        async with self._store.writing() as tx:
            table = await self._dealer.load(tx, table.id)
            return await turns.give_hint(self._dealer, tx, table, person, turn, advice)

    async def _rematch(self, played: Table, person: PersonId) -> Table:
        member: bool | None = True
        if played.kind is Kind.GROUP:
            self._limits.spend(rate_limits.GROUP_ACTIONS, person, played.chat_id)
            member = await self._services.api.is_member(played.chat_id, person)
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
                self._limits.spend(rate_limits.OPENINGS, person, table.chat_id)
            return table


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
