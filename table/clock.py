"""The turn clock, and how long an idle table lives."""

from dataclasses import replace

from table.model import Ending, Kind, PersonId, Phase, Presence, Table
from table.play import computer_level, seat_kept
from table.refusals import TableRefusal, Why

LOBBY_LIFE = 30 * 60
LONG_LOBBY_LIFE = 24 * 3600
GAME_LIFE = 7 * 24 * 3600
DELIVERY_WAIT = 60 * 60  # the longest that a clock waits for a player's buttons to arrive
STALLED_AFTER = 10 * 60
STALLED_AFTER_A_PAUSE = 3 * 3600  # longer than dinner
MISSES_TO_BE_AWAY = 2


def ticking(table: Table) -> bool:
    return (
        table.phase is Phase.PLAYING
        and table.options["clock"] > 0
        and not (table.paused or table.resting)
        and computer_level(table) is None
    )


def warning(seconds: int) -> float:
    """How long before the end of a turn the reminder comes."""
    return next((left for left in (3 * 3600, 600, 60, 20) if 3 * left <= seconds), seconds / 3)


def due_at(table: Table) -> float | None:
    """When the table next needs `wake`."""
    if not table.live:
        return None
    return min(expires_at(table), _rings_at(table)) if ticking(table) else expires_at(table)


def wake(table: Table, now: float, delivered_at: float | None) -> Table:
    """Do what is due. `delivered_at` is when this turn's buttons arrived, if they have."""
    if table.live and now >= expires_at(table):
        return table.stopped(Ending.IDLE)
    seat, turn = table.to_move, table.turn
    if seat is None or not ticking(table):
        return table

    started = min(now if delivered_at is None else delivered_at, turn.began_at + DELIVERY_WAIT)
    table = table.with_turn(clock_from=max(turn.clock_from, started))
    if now < _rings_at(table):
        return table
    if not turn.reminded:
        # However late the reminder is, the player gets all the time that it promises.
        seconds = table.options["clock"]
        clock_from = now - seconds + warning(seconds)
        # It comes as a new message, and a notification must not show a shared device's hand.
        return table.with_turn(reminded=True, clock_from=clock_from, uncovered=False)
    misses = table.players[seat].misses + 1
    presence = Presence.AWAY if misses >= MISSES_TO_BE_AWAY else Presence.HERE
    return table.with_player(seat, misses=misses, presence=presence).with_turn(timed_out=True)


def set_paused(table: Table, by: PersonId | None, paused: bool, now: float) -> Table:
    seat_kept(table, by)
    if not table.options["clock"]:
        raise TableRefusal(Why.NO_CLOCK)
    return table if paused == table.paused else rewound(replace(table, paused=paused), now)


def rewound(table: Table, now: float) -> Table:
    """Give the player to move a whole turn again."""
    return table.with_turn(began_at=now, clock_from=now, reminded=False, timed_out=False)


def stalled(table: Table, now: float) -> bool:
    patience = max(STALLED_AFTER, table.options["clock"] if ticking(table) else 0)
    if table.paused:
        # Never less than a turn, or a pause would be a way to hand the mover a loss overnight.
        patience = max(STALLED_AFTER_A_PAUSE, table.options["clock"])
    return now - max(table.touched_at, table.turn.began_at) >= patience


def lobby_life(table: Table) -> float:
    turn = table.options.get("clock", LOBBY_LIFE)  # it has no options until a game is chosen
    if table.kind is Kind.INVITED or not turn:
        return max(LONG_LOBBY_LIFE, turn)
    return max(LOBBY_LIFE, turn)


def meant_to_wait(table: Table) -> bool:
    return lobby_life(table) > LOBBY_LIFE


def expires_at(table: Table) -> float:
    return table.touched_at + (lobby_life(table) if table.phase is Phase.LOBBY else GAME_LIFE)


def _rings_at(table: Table) -> float:
    seconds = table.options["clock"]
    return table.turn.clock_from + seconds - (0 if table.turn.reminded else warning(seconds))
