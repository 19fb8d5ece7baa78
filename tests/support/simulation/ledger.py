"""Holds what people tapped, and what they were told, against what is stored."""

import json
import re
from collections import Counter, defaultdict

from games.catalogue import GAMES
from games.kit.game import move_entry
from games.kit.record import RecordError, positions
from storage.store import Store
from table.model import LONGEST_LOG
from tests.support.buttons import table_and_turn, table_named_by

MOVE = re.compile(r"m:\d+(-\w+)?:\d+:[^:]*")


async def stored_games(database):
    """Every game and lesson begun, oldest first, as (table, record)."""
    async with database.reading() as connection:
        ids = await connection.rows("SELECT id FROM tables WHERE phase <> 'lobby' ORDER BY id")
    async with Store(database, GAMES).reading() as tx:
        tables = [await tx.tables.get(table_id) for (table_id,) in ids]
        return [(t, await tx.tables.record(t)) for t in tables if t and t.state is not None]


def note_undone_moves(machine):
    """Each entry that leaves a log, with the stamp of the turn that follows its Undo."""
    machine.connection.raw.executescript(
        """CREATE TABLE undone (table_id, number, stamp, entry);
        CREATE TRIGGER note_undone_moves AFTER DELETE ON log BEGIN
            INSERT INTO undone
            SELECT id, old.number, json_extract(document, '$.turn.stamp'), old.entry
            FROM tables WHERE id = old.table_id;
        END"""
    )


def answered_as_made(tap):
    """A refusal always comes with words."""
    return tap.answered and not tap.text and not tap.url


class Ledger:
    def __init__(self):
        self.taps = []  # of the buttons that complete a move
        self._undos = defaultdict(set)  # by table: the different ones that were asked for
        self.typed_undos = Counter()  # by person, since the command names no table

    def note(self, tap):
        if MOVE.fullmatch(tap.data):
            self.taps.append(tap)
        elif tap.data.startswith("undo:"):
            self.note_undo(table_named_by(tap.data), int(tap.data.split(":")[2]))
        return tap

    def note_undo(self, table_id, acts):
        self._undos[table_id].add(acts)

    @property
    def made(self):
        return [tap for tap in self.taps if answered_as_made(tap)]

    def problems(self, games, undone=()):
        """`games` are `stored_games`, read after the last answer came."""
        undone_before = {(table_id, turn): stamp for table_id, turn, stamp in sorted(undone)}
        taps = defaultdict(lambda: defaultdict(list))
        for tap in self.taps:
            table_id, turn = table_and_turn(tap.data)
            _, _, turn_id, code = tap.data.split(":", 3)
            if int(turn_id) // LONGEST_LOG >= undone_before.get((table_id, turn), 0):
                taps[table_id][turn].append((tap, code))
        found = []
        for table, record in games:
            problems = _problems_of(table, record, taps.pop(table.id, {}))
            found += [f"table {table.id}: {problem}" for problem in problems]
            undos = {stamp for table_id, _, stamp in undone if table_id == table.id}
            typed = sum(self.typed_undos[person] for person in table.people)
            if len(undos) > len(self._undos[table.id]) + typed:
                found.append(f"table {table.id}: a move was taken back that nobody asked to be")
        for table_id, turns in taps.items():
            found += [f"table {table_id}: {problem}" for problem in _lost(turns)]
        return found

    def check(self, games, undone=()):
        problems = self.problems(games, undone)
        assert not problems, "\n".join(problems[:20])


def _problems_of(table, record, taps):
    try:
        states = [record.start(), *(state for state, _ in positions(record))]
    except RecordError as error:
        yield f"the record does not replay: entry {error.at}: {error}"
        return
    game = record.game
    if len(record.log) != table.turn.number or states[-1] != table.state:
        yield "the record does not replay to the stored state"

    decided, tapped, answered = Counter(), Counter(), Counter()
    for turn, (state, entry) in enumerate(zip(states, record.log, strict=False)):
        seat = game.to_move(state)
        if seat is None or game.automatic_move(state, table.options) is not None:
            continue
        decided[seat] += 1
        if not (of_this_turn := taps.pop(turn, ())):
            continue
        move = next(m for m in game.legal(state) if move_entry(game, state, m) == entry)
        codes = game.move_code(move), json.dumps(game.move_to_json(move))  # a button's, a page's
        person = table.players[seat].holder
        fitting = [tap for tap, c in of_this_turn if tap.user.id == person and c in codes]
        made = [tap for tap, _ in of_this_turn if answered_as_made(tap)]
        tapped[seat] += bool(fitting)
        answered[seat] += bool(made)
        if len(made) > 1:
            yield f"turn {turn} was answered as made {len(made)} times"
        elif made and made[0] not in fitting:
            yield f"an answered move is lost: {made[0].data}, and the log has {entry}"
    yield from _lost(taps)

    for seat, player in enumerate(table.players):
        if player.holder is None:
            continue
        own_moves = player.own_moves - player.undos
        stand_in_moves = len(player.stand_in_turns) if player.undos else player.stand_in_moves
        if own_moves > tapped[seat]:
            yield f"seat {seat} has {own_moves} moves stored, of {tapped[seat]} tapped"
        if own_moves < answered[seat]:
            yield f"an answered move is lost: seat {seat} has the stand-in's in its place"
        if own_moves + stand_in_moves != decided[seat]:
            yield f"seat {seat} has moves in the log that neither a person nor a stand-in made"


def _lost(turns):
    for taps in turns.values():
        for tap, _ in taps:
            if answered_as_made(tap):
                yield f"an answered move is lost: {tap.data}"
