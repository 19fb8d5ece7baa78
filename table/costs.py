"""What a step would cost. However it is asked for, one that costs anything is asked about first."""

from enum import Enum, auto

from games.kit.game import Seat
from table import clock, lobby, outcomes
from table.model import PersonId, Phase, Table

FEWEST_TURNS = 6  # a game counts as at least this long, so that its first hints cost nothing


class Cost(Enum):
    LOSS = auto()
    ONLY_TRY = auto()  # at the deal of the day
    OTHERS_GAME = auto()  # it stops for people who are still playing
    SEAT = auto()
    GUESTS = auto()  # their seats go with their person's
    BEST_SCORE = auto()
    POINTS = auto()  # on the ladder, which the game can no longer gain


def of_ending(table: Table, by: PersonId | None, now: float) -> set[Cost]:
    if table.phase is not Phase.PLAYING:
        return set()
    if clock.stalled(table, now):
        return _those({Cost.ONLY_TRY: table.daily is not None})
    seat = table.seat_of(by)
    return _those(
        {
            Cost.LOSS: seat is not None and is_a_loss(table, seat),
            Cost.ONLY_TRY: table.daily is not None,
            Cost.OTHERS_GAME: any(p.held and at != seat for at, p in enumerate(table.players)),
        }
    )


def of_leaving(table: Table, seat: Seat) -> set[Cost]:
    """What leaving would cost. It is nothing for the last person in a lobby, which just closes."""
    playing = table.phase is Phase.PLAYING
    company = any(p.stays and at != seat for at, p in enumerate(table.players))
    return _those(
        {
            Cost.LOSS: playing and is_a_loss(table, seat),
            Cost.ONLY_TRY: table.daily is not None,
            Cost.SEAT: playing and (company or table.tournament is not None),
            Cost.GUESTS: bool(guests_of(table, seat)) and (playing or company),
        }
    )


def of_removing(table: Table, by: PersonId | None, seat: Seat) -> set[Cost]:
    """What removing that seat would cost. One's own guest in a lobby is easily seated again."""
    own_guest = table.phase is Phase.LOBBY and seat in table.seats_held_by(by)
    return _those({Cost.SEAT: not own_guest, Cost.GUESTS: bool(guests_of(table, seat))})


def of_beginning(table: Table) -> set[Cost]:
    return _those({Cost.SEAT: table.phase is Phase.LOBBY and bool(lobby.awaited(table))})


def of_undoing(table: Table, seat: Seat) -> set[Cost]:
    return _those({Cost.BEST_SCORE: not (table.practice or table.players[seat].undos)})


def of_a_hint(table: Table, seat: Seat) -> set[Cost]:
    """Only the hint that takes the player over the limit on help costs anything."""
    player = table.players[seat]
    helped, turns = player.hints + player.stand_in_moves, player.own_moves + player.stand_in_moves
    was_over = helped > outcomes.HELPED_SHARE * max(turns, FEWEST_TURNS)
    goes_over = helped + 1 > outcomes.HELPED_SHARE * max(turns + 1, FEWEST_TURNS)
    if was_over or not goes_over or table.turn.hint or table.practice or player.guest:
        return set()
    return _those({Cost.BEST_SCORE: not player.undos, Cost.POINTS: table.rated})


def guests_of(table: Table, seat: Seat) -> list[Seat]:
    return [at for at in table.seats_held_by(table.players[seat].person) if at != seat]


def is_a_loss(table: Table, seat: Seat) -> bool:
    gives_up = table.players[seat].stays and outcomes.giving_up_costs(table, seat)
    return gives_up and not outcomes.has_outlasted(table, seat)


def _those(applies: dict[Cost, bool]) -> set[Cost]:
    return {cost for cost, so in applies.items() if so}
