"""Coming and going, and who may do what."""

from dataclasses import replace

from games.kit.game import Seat
from table import clock, lobby, options, outcomes, play
from table.model import Ending, PersonId, Phase, Presence, Table
from table.refusals import TableRefusal, Why


def leave(table: Table, person: PersonId | None, now: float) -> Table:
    seat = (lobby.seat_in if table.phase is Phase.LOBBY else play.seat_kept)(table, person)
    return _give_up(table, seat, Presence.LEFT, now)


def lose_touch(table: Table, person: PersonId, now: float) -> Table:
    """The bot may no longer write to the person: they blocked it, or their account is gone."""
    seat = table.seat_of(person)
    if seat is None:
        return lobby.turn_away(table, person)
    table = table.with_player(seat, reachable=False)
    return _give_up(table, seat, Presence.LEFT, now) if table.players[seat].stays else table


def leave_group(table: Table, person: PersonId, now: float) -> Table:
    seat = table.seat_of(person)
    if seat is None or table.players[seat].presence is Presence.REMOVED:
        return lobby.turn_away(table, person)
    return _give_up(table, seat, Presence.OUTSIDE, now)


def come_back(table: Table, person: PersonId, from_the_group: bool, now: float) -> Table:
    seat = _live(table).seat_of(person)
    if seat is None:
        raise TableRefusal(Why.BEGUN)
    presence = table.players[seat].presence
    absent = [s for s in table.seats_held_by(person) if table.players[s].presence != Presence.HERE]
    if presence is Presence.HERE and not absent:
        raise TableRefusal(Why.ALREADY_SEATED)
    if presence is Presence.REMOVED:
        raise TableRefusal(Why.BARRED)
    if presence is Presence.OUTSIDE and not from_the_group:
        raise TableRefusal(Why.OUTSIDE)
    for seat in absent:
        table = table.with_player(seat, presence=Presence.HERE, misses=0, reachable=True)
    if table.to_move in absent:
        table = clock.with_a_whole_turn(table, now)
    return play.cover(table.touched(now), person)  # the hand comes as a new message


def seen_in_group(table: Table, person: PersonId) -> Table:
    """Someone who had left the group is in it again, so may come back from their private chat."""
    seat = table.seat_of(person)
    if seat is None or table.players[seat].presence is not Presence.OUTSIDE:
        return table
    for seat in table.seats_held_by(person):
        table = table.with_player(seat, presence=Presence.LEFT)
    return table


def in_charge(table: Table, by: PersonId | None, admin: bool) -> Table:
    """The table, if this is its host or an admin of its group."""
    hosts = _live(table).host == by and by is not None
    if not (hosts or admin):
        raise TableRefusal(Why.NOT_IN_CHARGE)
    return table


def kick(table: Table, by: PersonId | None, admin: bool, person: PersonId, now: float) -> Table:
    in_charge(table, by, admin)
    seat = table.seat_of(person)
    if seat is None or table.players[seat].presence is Presence.REMOVED:
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    if person == by:
        return leave(table, person, now)
    if table.phase is Phase.LOBBY:
        table = table.with_admission(barred=(*table.admission.barred, person))
    return remove(table, person, now)


def remove(table: Table, person: PersonId, now: float) -> Table:
    """Takes away their seat, or the one that is waiting for them."""
    seat = table.seat_of(person)
    if seat is None:
        return lobby.turn_away(table, person)
    if table.players[seat].walked_out:  # removing them must not put them back among the places
        for held in table.seats_held_by(person):
            table = table.with_player(held, conceded=True)
    return _give_up(table, seat, Presence.REMOVED, now)


def remove_guest(table: Table, by: PersonId | None, admin: bool, guest: int, now: float) -> Table:
    """For the guest's own person, and for whoever is in charge."""
    seat = _live(table).seat_of_guest(guest)
    if seat is None or table.players[seat].presence is Presence.REMOVED:
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    if seat not in table.seats_held_by(by):
        in_charge(table, by, admin)
    return _give_up(table, seat, Presence.REMOVED, now)


def end(table: Table, by: PersonId | None, admin: bool, now: float, name: str = "") -> Table:
    """A player who ends a game that has not stalled gives it up."""
    seat = _outside_a_tournament(table).seat_of(by)
    stays = seat is not None and table.players[seat].stays
    stalled = clock.stalled(table, now)
    if not (stays and stalled):
        in_charge(table, by, admin)
    if seat is not None and stays and not stalled and table.phase is Phase.PLAYING:
        table = outcomes.concede(table, seat)
    ending = Ending.STALLED if stalled else Ending.ENDED
    return table.touched(now).stopped(ending, by, name if seat is None else "")


def set_clock(table: Table, by: PersonId | None, admin: bool, seconds: int, now: float) -> Table:
    if in_charge(_outside_a_tournament(table), by, admin).phase is not Phase.PLAYING:
        raise TableRefusal(Why.NOT_BEGUN)
    if seconds not in options.CLOCK.values or not table.shared:
        raise TableRefusal(Why.NO_SUCH_OPTION)
    return clock.with_clock(table, seconds, now)


def cut_off(table: Table) -> Table:
    """The bot cannot write in the group. A game goes on in the private chats; a lobby cannot."""
    table = replace(table, cut_off=True).with_turn(uncovered=False)  # hands are sent anew
    return table.stopped(Ending.CUT_OFF) if table.phase is Phase.LOBBY else table


def _live(table: Table) -> Table:
    if not table.live:
        raise TableRefusal(Why.OVER)
    return table


def _outside_a_tournament(table: Table) -> Table:
    """Refuses for a tournament's table, since those end and keep time together."""
    if _live(table).tournament:
        raise TableRefusal(Why.TOURNAMENT_TABLE)
    return table


def _may_take_the_win(table: Table, seat: Seat) -> bool:
    last = [at for at, player in enumerate(table.players) if player.stays] == [seat]
    return last and outcomes.has_outlasted(table, seat) and not table.tournament


def _give_up(table: Table, seat: Seat, presence: Presence, now: float) -> Table:
    if table.phase is Phase.LOBBY:
        return lobby.vacate(table, seat, now)
    if presence is not Presence.REMOVED and _may_take_the_win(table, seat):
        return table.stopped(Ending.DESERTED)
    person = table.players[seat].person
    going = (seat, *table.seats_held_by(person))  # guests go with their person
    for gone in going:
        table = table.with_player(gone, presence=presence)
    if table.to_move in going:
        table = table.with_turn(choice="", lifted=None, hint=None, uncovered=False)
    if table.players[seat].guest or table.tournament:
        return table
    after = (table.players[seat:] + table.players[:seat])[1:]
    staying = [player for player in after if player.stays]
    if not staying:
        return table.stopped(Ending.DESERTED)
    next_host = next((player for player in staying if player.presence is Presence.HERE), staying[0])
    return replace(table, host=next_host.person) if table.host == person else table
