"""The ways in which a table comes to be. Its id is 0 until it is stored."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from games.kit.game import AnyGame, Json, Level, Options, Seat
from table import daily, invitations, lobby, options, play
from table.model import (
    NO_CHAT,
    Admission,
    DealOfTheDay,
    Invitee,
    Kind,
    Moment,
    PersonId,
    Player,
    Presence,
    Retry,
    Table,
    Times,
)
from table.options import CLOCK, HINTS

REMATCH_WITHIN = 24 * 3600


def group_lobby(chat_id: int, thread_id: int, host: Player | None, now: float) -> Table:
    table = Table(0, Kind.GROUP, chat_id, thread_id, Times(now, now))
    return lobby.join(table, host, now) if host else table


def invited_lobby(host: Player, now: float) -> Table:
    """It has no link yet, and needs none if all the players are the host's guests."""
    return lobby.join(Table(0, Kind.INVITED, NO_CHAT, 0, Times(now, now)), host, now)


def solo_game(game: AnyGame, player: Player, level: Level, opponents: int, moment: Moment) -> Table:
    table = _against_computers(Kind.SOLO, game, player, [level] * opponents, {}, moment.now)
    return play.start(table, moment.rng.randrange(opponents + 1), moment)


def daily_game(game: AnyGame, player: Player, day: int, seed: str, moment: Moment) -> Table:
    seats = daily.seats_for(game)
    levels = [daily.OPPONENTS] * (seats - 1)
    table = _against_computers(Kind.SOLO, game, player, levels, {HINTS.name: False}, moment.now)
    first = Random(f"{seed} first").randrange(seats)
    return play.start(replace(table, daily=DealOfTheDay(day, seed)), first, moment)


def another_try(
    played: Table, log: Sequence[Json], seat: Seat, player: Player, moment: Moment
) -> Table:
    """Plays on from the start of a past game's log, with computers in all the other seats."""
    levels = [p.level or play.STAND_IN for at, p in enumerate(played.players) if at != seat]
    chosen = {**played.options, HINTS.name: True}
    table = _against_computers(Kind.SOLO, played.rules, player, levels, chosen, moment.now)
    me, *computers = table.players
    players = (*computers[:seat], me, *computers[seat:])
    table = replace(table, players=players, retry=Retry(played.id, len(log)))
    return play.start(table, played.first, moment, log)


def lesson(
    game: AnyGame, learner: Player, players: int, script: Sequence[Json], moment: Moment
) -> Table:
    chosen = {option.name: False for option in (*game.customs, HINTS)}
    levels = [Level.EASY] * (players - 1)
    table = _against_computers(Kind.LESSON, game, learner, levels, chosen, moment.now)
    return play.start(replace(table, script=tuple(script)), 0, moment)


def rematch_is_open(table: Table, now: float) -> bool:
    fresh = now - table.times.touched_at < REMATCH_WITHIN
    return table.over and fresh and not table.tournament


def was_removed(played: Table, person: PersonId | None) -> bool:
    seat = played.seat_of(person)
    return seat is not None and played.players[seat].presence is Presence.REMOVED


def rematch(
    played: Table, caller: Player, moment: Moment, gone: Collection[PersonId] = ()
) -> Table:
    """A table with the same game, options and computers, which invites those who stayed."""
    asked = (
        _asked_again(played, p.person, p.name)
        for p in played.players
        if p.person is not None
        and (p.person == caller.person or (p.stays and p.person not in gone))
    )
    table = Table(
        0,
        played.kind,
        played.chat_id,
        played.thread_id,
        Times(moment.now, moment.now),
        game=played.game,
        options=played.options if played.daily is None else {**played.options, HINTS.name: True},
        series=replace(played.series, rematch_id=None),
        admission=Admission(invitees=tuple(asked)),
    )
    table = lobby.join(table, caller, moment.now)
    computers = tuple(player for player in played.players if player.level)
    table = replace(table, players=table.players + computers)
    alone = played.is_only_for(caller.person)
    if played.kind is not Kind.GROUP and alone and len(table.players) in table.rules.players:
        return lobby.begin(table, caller.person, (), moment)
    return invitations.with_new_link(table, moment.rng) if played.kind is Kind.INVITED else table


def _asked_again(played: Table, person: PersonId, name: str) -> Invitee:
    own_first = sorted(played.seats_held_by(person), key=lambda s: played.players[s].guest)
    guests = [played.players[seat] for seat in own_first if played.players[seat].guest]
    youngest = played.youngest_seat
    return Invitee(
        person,
        name,
        asked=True,
        guests=tuple(guest.name for guest in guests),
        guest_numbers=tuple(guest.guest for guest in guests),
        youngest=own_first.index(youngest) if youngest in own_first else None,
    )


def _against_computers(
    kind: Kind, game: AnyGame, player: Player, levels: Sequence[Level], chosen: Options, now: float
) -> Table:
    assert player.person is not None
    table = lobby.join(Table(0, kind, player.person, 0, Times(now, now)), player, now)
    table = replace(table, game=game, options=options.filled_in(game, {**chosen, CLOCK.name: 0}))
    for level in levels:
        table = lobby.add_computer(table, player.person, level, now)
    return table
