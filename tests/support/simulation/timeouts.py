"""Checks that whoever lost a turn to the clock had had the whole of it."""

from dealer.uptime import BEATS_MISSED_IN_AN_OUTAGE
from table.clock import DELIVERY_WAIT

TIMED_OUT = "json_extract(NULLIF({}.document, ''), '$.turn.timed_out')"


def note_timeouts(machine):
    """By a trigger, so that a timeout which is rolled back is not noted."""
    machine.connection.raw.executescript(
        f"""CREATE TABLE timeouts (table_id, turn, at, waited, clock);
        CREATE TRIGGER note_timeouts AFTER UPDATE OF document ON tables
        WHEN {TIMED_OUT.format("new")} AND NOT {TIMED_OUT.format("old")} BEGIN
            INSERT INTO timeouts VALUES (
                new.id, json_extract(new.document, '$.turn.number'), wall(),
                system_clock() - json_extract(new.document, '$.turn.began_at')
                    - (SELECT downtime FROM uptime),
                json_extract(new.document, '$.options.clock')
            );
        END"""
    )


def unfair_timeouts(machine, request_checks, machine_faults, intervals):
    """How many timeouts there were, and what is wrong with any of them."""
    # How long the bot may take to notice each kind of outage.
    unnoticed = {
        "bot": 0,
        "database": (BEATS_MISSED_IN_AN_OUTAGE + 1) * intervals.heartbeat,
        "Telegram": 0,
    }
    outages = [(since + unnoticed[of], until) for of, since, until in machine_faults.outages]
    timeouts, unfair = machine.rows("SELECT * FROM timeouts"), []
    for table_id, turn, at, waited, clock in timeouts:
        came_at = request_checks.buttons_came_at.get((table_id, turn), at)
        had = _time_outside(outages, came_at, at)
        if had < clock - 1 and waited < DELIVERY_WAIT:
            unfair.append(f"table {table_id}: turn {turn} was lost to the clock after {had:.0f} s")
        # A table that rests may come back to the same turn, with a later deadline.
        said = [
            ends_at
            for shown_at, ends_at in request_checks.deadlines[table_id, turn]
            if shown_at <= at
        ]
        if said and (early := said[-1] - at) > 1:
            unfair.append(f"table {table_id}: turn {turn} ran out {early:.0f} s before it said")
    return len(timeouts), unfair


def _time_outside(spans, start, end):
    total = 0
    for since, until in sorted(spans):
        if since < until and start < until and since < end:
            total += max(0, since - start)
            start = until
    return total + max(0, end - start)
