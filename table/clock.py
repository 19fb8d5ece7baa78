"""The turn clock, and how long an idle table lives."""

from dataclasses import replace

from games.kit.game import Seat
from table.model import Ending, Kind, Pause, PersonId, Phase, Presence, Table
from table.options import CLOCK
from table.outcomes import concede
from table.play import computer_level, seat_kept
from table.refusals import TableRefusal, Why

LOBBY_LIFE = 30 * 60
LONG_LOBBY_LIFE = 24 * 3600
GAME_LIFE = 7 * 24 * 3600
EXPIRY_WARNING = 24 * 3600
DELIVERY_WAIT = 60 * 60  # the longest that a clock waits for a player's buttons to arrive
STALLED_AFTER = 10 * 60
STALLED_AFTER_A_PAUSE = 3 * 3600  # longer than dinner
MISSES_TO_BE_AWAY = 2


def ticking(table: Table) -> bool:
    return (
        table.phase is Phase.PLAYING
        and table.turn_seconds > 0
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
    idle_at = expires_at(table) - (EXPIRY_WARNING if _needs_a_warning(table) else 0)
    return min(idle_at, _next_deadline(table)) if ticking(table) else idle_at


def wake(table: Table, now: float, delivered_at: float | None, mover_warned: bool = False) -> Table:
    """Do what is due. `delivered_at` is when this turn's buttons arrived, if they have, and
    `mover_warned` whether the warning of expiry did."""
    if _needs_a_warning(table) and now >= expires_at(table) - EXPIRY_WARNING:
        return table.with_times(warned_at=now)
    if table.live and now >= expires_at(table):
        if mover_warned and table.to_move is not None and keeps_waiting(table, table.to_move):
            table = concede(table, table.to_move)
        return table.stopped(Ending.IDLE)
    seat, turn = table.to_move, table.turn
    if seat is None or not ticking(table):
        return table

    table = _timed_from_delivery(table, now, delivered_at)
    if now < _next_deadline(table):
        return table
    if not turn.reminded:
        # However late the reminder is, the player gets all the time that it promises.
        seconds = table.turn_seconds
        clock_from = now - seconds + warning(seconds)
        # It comes as a new message, and a notification must not show a shared device's hand.
        return table.with_turn(reminded=True, clock_from=clock_from, uncovered=False)
    misses = table.players[seat].misses + 1
    presence = Presence.AWAY if misses >= MISSES_TO_BE_AWAY else Presence.HERE
    return table.with_player(seat, misses=misses, presence=presence).with_turn(timed_out=True)


def keeps_waiting(table: Table, mover: Seat) -> bool:
    """Whether the game has waited for this player, and nobody else, since the warning."""
    here = table.players[mover].stays and table.players[mover].presence is Presence.HERE
    since_the_warning = table.warned and table.turn.began_at <= table.times.warned_at
    return here and since_the_warning and not table.paused


def set_paused(
    table: Table, by: PersonId | None, paused: bool, now: float, delivered_at: float | None = None
) -> Table:
    """On resuming, the mover gets back the time left, or a whole turn if somebody else resumes."""
    seat = seat_kept(table, by)
    if table.tournament:
        raise TableRefusal(Why.TOURNAMENT_TABLE)
    if not table.turn_seconds:
        raise TableRefusal(Why.NO_CLOCK)
    pause = table.pause
    if paused and pause:
        return replace(table, pause=Pause(pause.since, tuple(sorted({*pause.seats, seat}))))
    if paused:
        table = _timed_from_delivery(table, now, delivered_at)
        return replace(table, pause=Pause(now, (seat,))).touched(now)
    if not pause:
        return table
    table = _resumed(table, now)
    if table.to_move not in table.seats_held_by(by):
        return with_a_whole_turn(table, now)
    return table.with_turn(clock_from=now - max(0.0, pause.since - table.turn.clock_from))


def paused_with_its_tournament(table: Table, paused: bool, now: float) -> Table:
    """No move ends such a pause, and after it the player to move has a whole turn."""
    if paused == table.paused:
        return table
    if paused:
        return replace(table, pause=Pause(now, ())).touched(now)
    return with_a_whole_turn(_resumed(table, now), now)


def with_clock(table: Table, seconds: int, now: float) -> Table:
    """In a game under way. The player to move starts their turn afresh."""
    if seconds == table.turn_seconds:
        return table
    table = replace(table, options={**table.options, CLOCK.name: seconds}).touched(now)
    table = table.with_turn(uncovered=False)
    return with_a_whole_turn(table if seconds else replace(table, pause=None), now)


def with_a_whole_turn(table: Table, now: float) -> Table:
    """The clock of the player to move starts again."""
    return table.with_turn(began_at=now, clock_from=now, reminded=False, timed_out=False)


def stalled(table: Table, now: float) -> bool:
    patience = max(STALLED_AFTER, table.turn_seconds if ticking(table) else 0)
    if table.paused:
        patience = max(STALLED_AFTER_A_PAUSE, table.turn_seconds)
    return now - max(table.times.touched_at, table.turn.began_at) >= patience


def lobby_life(table: Table) -> float:
    turn = table.turn_seconds if table.game else LOBBY_LIFE
    if table.kind is Kind.INVITED or not turn:
        return max(LONG_LOBBY_LIFE, turn)
    return max(LOBBY_LIFE, turn)


def meant_to_wait(table: Table) -> bool:
    return lobby_life(table) > LOBBY_LIFE


def expires_at(table: Table) -> float:
    if table.warned:  # however late the warning was, it promised a day
        return table.times.warned_at + EXPIRY_WARNING
    return table.times.touched_at + (lobby_life(table) if table.phase is Phase.LOBBY else GAME_LIFE)


def _resumed(table: Table, now: float) -> Table:
    """The hand comes as a new message, so on a shared device it is covered again."""
    return replace(table, pause=None).touched(now).with_turn(uncovered=False)


def _timed_from_delivery(table: Table, now: float, delivered_at: float | None) -> Table:
    turn = table.turn
    started = min(now if delivered_at is None else delivered_at, turn.began_at + DELIVERY_WAIT)
    return table.with_turn(clock_from=max(turn.clock_from, started))


def _needs_a_warning(table: Table) -> bool:
    # A deal of the day sends nothing unasked, and expires at no cost.
    quiet = table.daily is not None
    return table.phase is Phase.PLAYING and table.counts and not (quiet or table.warned)


def _next_deadline(table: Table) -> float:
    seconds = table.turn_seconds
    return table.turn.clock_from + seconds - (0 if table.turn.reminded else warning(seconds))
