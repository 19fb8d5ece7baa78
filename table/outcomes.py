"""The one rule for how a game counts. Every screen, total and ladder reads it.

Those who played are placed by the cards. Behind them come the seats whose people never really
played, and last whoever gave up. A game that stops early counts only against those who gave up,
and for the one person who remains.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.kit.game import Level, Seat
from table.model import PersonId, Phase, Player, Presence, Table

FREE_MOVES = 2  # a game may be given up this early at no cost, as when the options were wrong
HELPED_SHARE = 1 / 3


class Note(StrEnum):
    """Why a person's result is not simply what the cards say."""

    GAVE_UP = "gave-up"
    NOT_PLAYED = "not-played"
    REMOVED = "removed"
    HELPED = "helped"
    UNDONE = "undone"


@dataclass(frozen=True)
class Outcome:
    seat: Seat
    person: PersonId | None  # `None` for a computer, a guest, or someone forgotten
    name: str
    place: int  # among all the seats; after an early stop, first place may not be a win
    won: bool
    counts: bool  # it is a game in the person's totals
    score: int | None  # `None` unless it may stand as their best
    opponent: bool  # people are rated against this seat
    may_gain: bool
    may_lose: bool
    note: Note | None


def outcomes(table: Table) -> list[Outcome]:
    """One for each seat. A game that is not finished is judged as if it stopped now."""
    finished = table.phase is Phase.FINISHED
    survivor = None if finished else _survivor(table)
    if finished:
        places = _places(table, table.rules.places(table.state))
    else:
        places = _places(table, [seat != survivor for seat in range(len(table.players))])
    found = []
    for seat, (player, place) in enumerate(zip(table.players, places, strict=True)):
        note, removed = _note(player), player.presence is Presence.REMOVED
        in_the_running = _in_the_running(player)
        decided = in_the_running and (finished or seat == survivor)
        won = decided and place == 1
        personal = player.level is None and not table.practice
        counts = personal and (won if removed else decided or _gave_up(player))
        on_merit = personal and decided and not _helped(player)
        scored = on_merit and finished and not (removed or player.undos)
        found.append(
            Outcome(
                seat,
                player.person,
                player.name,
                place,
                won,
                counts,
                score=table.rules.scores(table.state)[seat] if scored else None,
                opponent=personal and (in_the_running or _gave_up(player)),
                may_gain=counts and on_merit,
                may_lose=counts and not won,
                note=note if personal else None,
            )
        )
    return found


def level_faced(table: Table, seat: Seat) -> Level | None:
    """If all the other seats are computers of one level."""
    level, *others = {player.level for at, player in enumerate(table.players) if at != seat}
    return None if others else level


def winners(table: Table) -> list[Seat]:
    return [outcome.seat for outcome in outcomes(table) if outcome.won]


def concede(table: Table, seat: Seat) -> Table:
    """The seat's player is why the game stops."""
    return table if has_outlasted(table, seat) else table.with_player(seat, conceded=True)


def has_outlasted(table: Table, seat: Seat) -> bool:
    """Whether the others have given up, so that this player may stop and take the win."""
    return _survivor(table) == seat and _contenders(table) == [seat]


def giving_up_costs(table: Table, seat: Seat) -> bool:
    return table.counts and table.players[seat].own_moves > FREE_MOVES


def _places(table: Table, by_the_cards: Sequence[int]) -> list[int]:
    ranks = [
        (0, place) if _in_the_running(player) else (1 + _gave_up(player), 0)
        for player, place in zip(table.players, by_the_cards, strict=True)
    ]
    places = []
    for player, rank in zip(table.players, ranks, strict=True):
        best = 1 if _in_the_running(player) else 2  # even if nobody else is ahead
        ahead = sum(other < rank for other in ranks)
        places.append(len(ranks) if _gave_up(player) else max(best, 1 + ahead))
    return places


def _survivor(table: Table) -> Seat | None:
    if not any(map(_gave_up, table.players)):
        return None
    contenders = _contenders(table)
    # Removed players count if nobody else is left. Otherwise a host could remove the only rival,
    # give up, and deny them the win.
    still_here = [s for s in contenders if table.players[s].presence is not Presence.REMOVED]
    remaining = still_here or contenders
    return remaining[0] if len(remaining) == 1 else None


def _contenders(table: Table) -> list[Seat]:
    people = ((seat, p) for seat, p in enumerate(table.players) if not (p.level or p.guest))
    return [seat for seat, player in people if _in_the_running(player)]


def _in_the_running(player: Player) -> bool:
    return player.level is not None or (_played(player) and not _gave_up(player))


def _played(player: Player) -> bool:
    present = player.presence in (Presence.HERE, Presence.AWAY) and not player.conceded
    return player.own_moves > FREE_MOVES or (present and player.own_moves > player.stand_in_moves)


def _gave_up(player: Player) -> bool:
    return player.own_moves > FREE_MOVES and (player.walked_out or player.conceded)


def _helped(player: Player) -> bool:
    """Whether hints and the stand-in made too many moves. After a removal, only hints count."""
    stood_in = 0 if player.presence is Presence.REMOVED else player.stand_in_moves
    return player.hints + stood_in > HELPED_SHARE * (player.own_moves + player.stand_in_moves)


def _note(player: Player) -> Note | None:
    if player.presence is Presence.REMOVED and player.holder is not None:
        return Note.REMOVED
    if _gave_up(player):
        return Note.GAVE_UP
    if not _played(player):
        return Note.NOT_PLAYED
    if _helped(player):
        return Note.HELPED
    return Note.UNDONE if player.undos else None
