"""Whether a step would cost anything. However such a step is asked for, it is asked about first."""

from games.kit.game import Seat
from table import clock, lobby, outcomes
from table.model import PersonId, Phase, Table

FEWEST_TURNS = 6  # a game counts as at least this long, so that its first hints cost nothing


def of_ending(table: Table, by: PersonId | None, now: float) -> bool:
    """It may cost a loss, the only try at the deal of the day, or a game that others still play."""
    if table.phase is not Phase.PLAYING:
        return False
    others = any(p.held and at != table.seat_of(by) for at, p in enumerate(table.players))
    others_play = others and not clock.stalled(table, now)
    return ending_is_a_loss(table, by, now) or table.daily is not None or others_play


def ending_is_a_loss(table: Table, by: PersonId | None, now: float) -> bool:
    going_on = table.phase is Phase.PLAYING and not clock.stalled(table, now)
    return going_on and (seat := table.seat_of(by)) is not None and is_a_loss(table, seat)


def of_leaving(table: Table, seat: Seat) -> bool:
    """It may cost a loss, the only try, a seat in a game that goes on, or the guests' seats."""
    company = any(p.stays and at != seat for at, p in enumerate(table.players))
    guests = bool(guests_of(table, seat))
    if table.phase is not Phase.PLAYING:
        return company and guests  # the last person's lobby just closes
    goes_on = company or table.tournament is not None
    return is_a_loss(table, seat) or table.daily is not None or goes_on or guests


def of_removing_a_guest(table: Table, by: PersonId | None, seat: Seat) -> bool:
    """One's own guest in a lobby is easily seated again."""
    return table.phase is not Phase.LOBBY or seat not in table.seats_held_by(by)


def of_beginning(table: Table) -> bool:
    """It costs whoever is still awaited their seat."""
    return table.phase is Phase.LOBBY and bool(lobby.awaited(table))


def of_undoing(table: Table, seat: Seat) -> bool:
    """After the first, the score can no longer be the player's best."""
    return not (table.practice or table.players[seat].undos)


def of_a_hint(table: Table, seat: Seat) -> bool:
    """Only the hint that takes the player over the limit on help costs anything."""
    player = table.players[seat]
    helped, turns = player.hints + player.stand_in_moves, player.own_moves + player.stand_in_moves
    was_over = helped > outcomes.HELPED_SHARE * max(turns, FEWEST_TURNS)
    goes_over = helped + 1 > outcomes.HELPED_SHARE * max(turns + 1, FEWEST_TURNS)
    if was_over or not goes_over or table.turn.hint or table.practice or player.guest:
        return False
    return table.rated or not player.undos  # it costs points, or a best score


def guests_of(table: Table, seat: Seat) -> list[Seat]:
    return [at for at in table.seats_held_by(table.players[seat].person) if at != seat]


def is_a_loss(table: Table, seat: Seat) -> bool:
    gives_up = table.players[seat].stays and outcomes.giving_up_costs(table, seat)
    return gives_up and not outcomes.has_outlasted(table, seat)
