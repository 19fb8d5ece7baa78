"""Several tables in one group, or in one of its topics. `here` is always all of its live ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.kit.game import Options
from table import clock, lobby
from table.model import PersonId, Phase, Table
from table.options import CLOCK
from table.refusals import TableRefusal, Why

MOST_TABLES_HERE = 4
SLOW_CLOCK = 3600
STANDSTILL = 30 * 60


def is_slow(table: Table, now: float) -> bool:
    """Whether nobody is gathered round the table now, so that its players may join another."""
    if has_slow_clock(table):
        return True
    if table.phase is Phase.LOBBY:
        return clock.meant_to_wait(table) and lobby.is_idle(table, now)
    return now - max(table.times.touched_at, table.turn.began_at) >= STANDSTILL


def sits_at(table: Table, person: PersonId | None) -> bool:
    seat = table.seat_of(person)
    return seat is not None and table.players[seat].stays


def table_of(here: Sequence[Table], person: PersonId | None, now: float) -> Table | None:
    """Where the person sits, slow games aside."""
    return next((t for t in here if sits_at(t, person) and not is_slow(t, now)), None)


def check_one_seat(
    here: Sequence[Table], wanted: Table, person: PersonId | None, now: float
) -> None:
    """A person has one seat here, and may have one more in a slow game."""
    if sits_at(wanted, person) and wanted.id:
        return
    others = [table for table in here if table.id != wanted.id and sits_at(table, person)]
    slow = has_slow_clock(wanted)
    if any(has_slow_clock(table) if slow else not is_slow(table, now) for table in others):
        raise TableRefusal(Why.SEATED_ELSEWHERE)


def open_to(here: Sequence[Table], person: PersonId | None) -> list[Table]:
    return [
        table for table in here if lobby.free_seats(table) and person not in table.admission.barred
    ]


def to_close(here: Sequence[Table], by: PersonId | None, now: float) -> list[Table]:
    """The idle lobbies to close for a new one. Others' full lobby is spared if there is room."""
    idle = (table for table in here if lobby.is_idle(table, now) and not clock.meant_to_wait(table))
    crowded = len(here) >= MOST_TABLES_HERE
    return [table for table in idle if lobby.free_seats(table) or sits_at(table, by) or crowded]


def numbered(table: Table, here: Sequence[Table]) -> Table:
    """The new table, under the lowest number that is free. An only table needs none."""
    if len(here) >= MOST_TABLES_HERE:
        raise TableRefusal(Why.NO_ROOM_FOR_A_TABLE, most=MOST_TABLES_HERE)
    free = set(range(1, MOST_TABLES_HERE + 1)) - {other.number or 1 for other in here}
    return replace(table, number=min(free) if here else 0)


def presets_beside(here: Sequence[Table], presets: Options) -> Options:
    """The group's presets, but with the usual clock if a slow game is running here already."""
    if presets.get(CLOCK.name, 0) >= SLOW_CLOCK and any(map(has_slow_clock, here)):
        return {**presets, CLOCK.name: CLOCK.values[0]}
    return presets


def to_join(here: Sequence[Table], person: PersonId | None, now: float) -> list[Table]:
    """What a bare `/join` may mean."""
    if own := table_of(here, person, now):
        return [own]
    lobbies = preferred(open_to(here, person), lambda table: not is_slow(table, now))
    seated = [table for table in here if table.seats_held_by(person)]
    return lobbies or seated or [max(here, key=lambda table: table.id)]


def preferred(tables: Sequence[Table], *wishes: Callable[[Table], object]) -> list[Table]:
    """Narrows the tables by each wish in turn, unless none would be left."""
    for wish in wishes:
        tables = [table for table in tables if wish(table)] or tables
    return list(tables)


def has_slow_clock(table: Table) -> bool:
    return table.turn_seconds >= SLOW_CLOCK
