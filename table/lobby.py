"""Gathering the players, choosing the options, and beginning."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count, zip_longest

from games.kit.game import AnyGame, Level, Options, Seat
from table import options, play
from table.model import Admission, Ending, Invitee, Moment, PersonId, Phase, Player, Table, Youngest
from table.refusals import TableRefusal, Why

HOST_WAIT = 60  # after which any seated player may begin
YIELDS_AFTER = 5 * 60  # an idle lobby gives way to a new one
MOST_SEATS = 8  # until a game is chosen
MOST_INVITEES = 50


def choose_game(
    table: Table, by: PersonId | None, game: AnyGame, preset: Options, now: float
) -> Table:
    table = _touched(table, by, now) if table.players else _in_lobby(table)
    if len(table.players) > game.players[-1]:
        raise TableRefusal(Why.TOO_MANY, most=game.players[-1])
    return replace(table, game=game, options=options.filled_in(game, preset))


def reopen_choice(table: Table, by: PersonId | None, now: float) -> Table:
    table = _touched(table, by, now)
    return replace(table, game=None, options={}, options_open=False, youngest=Youngest())


def reserve_seat(table: Table, person: PersonId, name: str) -> Table:
    """Keep a place for someone who has yet to open the private chat."""
    _check_room(table, person)
    if table.invitee(person):
        return table
    invitees = (*table.admission.invitees, Invitee(person, name))
    return table.with_admission(invitees=invitees[-MOST_INVITEES:])


def join(table: Table, player: Player, now: float) -> Table:
    person = player.person
    assert person is not None
    seat = _in_lobby(table).seat_of(person)
    if seat is not None and player.reachable and not table.players[seat].reachable:
        return _touched(table.with_player(seat, reachable=True), person, now)
    _check_room(table, person)
    if guests_left_out(table, person):
        raise TableRefusal(Why.NO_ROOM_FOR_GUESTS)
    invitee, seat = table.invitee(person), len(table.players)
    table = replace(
        turn_away(table, person),
        players=(*table.players, player),
        host=table.host or person,
    )
    for guest in _guests_of(invitee):
        table = _with_guest(table, guest, guest.guest)
    if invitee and invitee.youngest is not None and table.youngest_seat is None:
        for youngest in table.players[seat + invitee.youngest :][:1]:
            table = replace(table, youngest=Youngest(youngest.person, youngest.guest))
    return _touched(table, person, now)


def guests_left_out(table: Table, person: PersonId) -> list[Player]:
    """The guests from the person's last game who would not fit, once the person sits down."""
    free = free_seats(table)
    return _guests_of(table.invitee(person))[free - 1 :] if free else []


def leave_guests_out(table: Table, person: PersonId) -> Table:
    """Drops the guests who would not fit, once their person has agreed to that."""
    if not guests_left_out(table, person):
        return table
    room = free_seats(table) - 1
    invitees = (
        replace(i, guests=i.guests[:room], guest_numbers=i.guest_numbers[:room])
        if i.person == person
        else i
        for i in table.admission.invitees
    )
    return table.with_admission(invitees=tuple(invitees))


def _guests_of(invitee: Invitee | None) -> list[Player]:
    if invitee is None:
        return []
    guests = zip_longest(invitee.guests, invitee.guest_numbers)
    return [Player(name=name, guest=n or 1, guest_of=invitee.person) for name, n in guests]


def add_guest(table: Table, by: PersonId, name: str, now: float, name_later: bool = False) -> Table:
    """A name goes to the person's first guest who awaits one, and otherwise seats another."""
    table = _touched(table, by, now)
    for seat in table.seats_held_by(by):
        if name and table.players[seat].awaits_name:
            return table.with_player(seat, name=name, awaits_name=False)
    _check_room(table, None)
    return _with_guest(table, Player(name=name, guest_of=by, awaits_name=name_later and not name))


def _with_guest(table: Table, guest: Player, numbered_from: int = 1) -> Table:
    number = next(n for n in count(numbered_from) if table.seat_of_guest(n) is None)
    return replace(table, players=(*table.players, replace(guest, guest=number)))


def turn_away(table: Table, person: PersonId) -> Table:
    """Drops the seat that is waiting for the person, if one is."""
    others = tuple(invitee for invitee in table.admission.invitees if invitee.person != person)
    return table.with_admission(invitees=others) if table.invitee(person) else table


def vacate(table: Table, seat: Seat, now: float) -> Table:
    """Take a seat away, and its guests. The next person hosts; with none, the lobby closes."""
    person = table.players[seat].person
    gone = (seat, *table.seats_held_by(person))
    table = _with_players(table, [p for at, p in enumerate(table.players) if at not in gone])
    people = [player.person for player in table.players if player.person is not None]
    if not people:
        return replace(table, host=None).stopped(Ending.DESERTED)
    if table.host == person:
        return replace(table, host=people[0]).with_times(host_seen_at=now)
    return table


def add_computer(table: Table, by: PersonId | None, level: Level, now: float) -> Table:
    table = _touched(table, by, now)
    _check_room(table, None)
    return replace(table, players=(*table.players, next(new_computers(table.players, level))))


def new_computers(players: Collection[Player], level: Level) -> Iterator[Player]:
    """Of that level, under names that none of the players has."""
    taken = {player.character for player in players if player.level is level}
    return (Player(level=level, character=number) for number in count() if number not in taken)


def remove_computer(table: Table, by: PersonId | None, now: float) -> Table:
    table = _touched(table, by, now)
    seats = [seat for seat, player in enumerate(table.players) if player.level]
    if not seats:
        raise TableRefusal(Why.NO_COMPUTER)
    return vacate(table, seats[-1], now)


def claim_youngest(table: Table, by: PersonId, now: float, guest: int = 0) -> Table:
    """For the person, or for one of their guests. A second claim takes the first back."""
    table = _with_game(_touched(table, by, now))
    if not table.rules.youngest_starts:
        raise TableRefusal(Why.NO_SUCH_OPTION)
    if guest and table.seat_of_guest(guest) not in table.seats_held_by(by):
        raise TableRefusal(Why.NO_SUCH_PLAYER)
    claimed = replace(table, youngest=Youngest(None if guest else by, guest))
    again = claimed.youngest_seat == table.youngest_seat
    return replace(table, youngest=Youngest()) if again else claimed


def show_options(table: Table, by: PersonId | None, shown: bool, now: float) -> Table:
    return replace(_with_game(_touched(table, by, now)), options_open=shown)


def set_option(table: Table, by: PersonId, name: str, number: int, now: float) -> Table:
    table = _with_game(_touched(table, by, now))
    for option in options.offered(table.rules):
        if option.name == name and (value := options.value_of(option, number)) is not None:
            return replace(table, options={**table.options, name: value})
    raise TableRefusal(Why.NO_SUCH_OPTION)


def begin(
    table: Table,
    by: PersonId | None,
    newcomers: Collection[PersonId],
    moment: Moment,
    admin: bool = False,
) -> Table:
    seat = _in_lobby(table).seat_of(by) if admin else seat_in(table, by)
    game = _with_game(table).rules
    wait = table.times.host_seen_at + HOST_WAIT - moment.now
    if by != table.host and wait > 0 and not admin:
        raise TableRefusal(Why.HOST_BEGINS, seconds=min(HOST_WAIT, math.ceil(wait)))
    if seat is not None and not table.players[seat].reachable:
        raise TableRefusal(Why.UNREACHABLE)

    # Nobody is dealt a hand that they cannot see.
    unreachable = {player.person for player in table.players if not player.reachable}
    players = tuple(
        replace(player, explained=()) if player.holder in newcomers else player
        for player in table.players
        if player.level or player.holder not in unreachable
    )
    if len(players) < game.players[0]:
        raise TableRefusal(Why.TOO_FEW, missing=game.players[0] - len(players))
    people = [player.person for player in players if player.person is not None]
    if not people:
        raise TableRefusal(Why.TOO_FEW, missing=1)
    if table.shared:
        players = tuple(moment.rng.sample(players, len(players)))
    table = replace(_with_players(table, players), admission=Admission())
    if table.seat_of(table.host) is None:
        table = replace(table, host=by if by in people else people[0])
    first = table.youngest_seat if game.youngest_starts else None
    return play.start(table, moment.rng.randrange(len(players)) if first is None else first, moment)


def awaited(table: Table) -> list[str]:
    """The names of those whom beginning now would leave behind."""
    invitees = table.admission.invitees if free_seats(table) else ()
    return [*(p.name for p in table.players if not p.reachable), *(i.name for i in invitees)]


def is_idle(table: Table, now: float) -> bool:
    return table.phase is Phase.LOBBY and now - table.times.touched_at >= YIELDS_AFTER


def free_seats(table: Table) -> int:
    return _most_seats(table) - len(table.players) if table.phase is Phase.LOBBY else 0


def _most_seats(table: Table) -> int:
    return table.game.players[-1] if table.game else MOST_SEATS


def _with_players(table: Table, players: Collection[Player]) -> Table:
    """Clears `youngest` if they have lost their seat, or /forgetme would miss that id."""
    table = replace(table, players=tuple(players))
    nobody = table.youngest_seat is None
    return replace(table, youngest=Youngest()) if nobody else table


def _in_lobby(table: Table) -> Table:
    if table.phase is not Phase.LOBBY:
        raise TableRefusal(Why.BEGUN if table.live else Why.OVER)
    return table


def _with_game(table: Table) -> Table:
    if table.game is None:
        raise TableRefusal(Why.NO_GAME_CHOSEN)
    return table


def seat_in(table: Table, person: PersonId | None) -> Seat:
    seat = table.seat_of(person)
    if seat is not None and table.phase is Phase.PLAYING:
        raise TableRefusal(Why.UNDER_WAY)
    _in_lobby(table)
    if seat is None:
        raise TableRefusal(Why.NOT_SEATED)
    return seat


def _touched(table: Table, by: PersonId | None, now: float) -> Table:
    seat_in(table, by)
    host_seen_at = now if by == table.host else table.times.host_seen_at
    return table.with_times(touched_at=now, host_seen_at=host_seen_at)


def _check_room(table: Table, person: PersonId | None) -> None:
    if _in_lobby(table).seat_of(person) is not None:
        raise TableRefusal(Why.ALREADY_SEATED)
    if person in table.admission.barred:
        raise TableRefusal(Why.BARRED)
    if not free_seats(table):
        raise TableRefusal(Why.FULL, most=_most_seats(table))
