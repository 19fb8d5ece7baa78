"""Opening a tournament, its options, and who is in it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from games.kit.game import AnyGame, Level, Options
from table import lobby, options
from table.model import PersonId, Player, Presence
from table.options import CLOCK, HINTS
from table.refusals import TableRefusal, Why
from table.tournaments.model import CLOCKS, MOST_ENTRANTS, ROUNDS, Entrant, Stage, Tournament


def sign_up(
    chat_id: int, thread_id: int, game: AnyGame, presets: Options, rounds: int, now: float
) -> Tournament:
    """Nobody is in it yet. The first person to join organises it."""
    chosen = _options(game, presets, CLOCKS[0])
    return set_rounds(Tournament(0, chat_id, thread_id, game, chosen, rounds, now, now), rounds)


def check_in_charge(tournament: Tournament, by: PersonId | None, admin: bool) -> None:
    if not (admin or (by is not None and by == live(tournament).organiser)):
        raise TableRefusal(Why.NOT_THE_ORGANISER)


def show_options(tournament: Tournament, by: PersonId | None, shown: bool) -> Tournament:
    _own(_signing_up(tournament), by)
    return replace(tournament, options_open=shown)


def set_game(tournament: Tournament, game: AnyGame, presets: Options) -> Tournament:
    for person in _signing_up(tournament).people:
        if len(tournament.household(person)) > game.players[-1]:
            raise TableRefusal(Why.HOUSEHOLD_TOO_LARGE, most=game.players[-1])
    return replace(tournament, game=game, options=_options(game, presets, tournament.turn_seconds))


def set_rounds(tournament: Tournament, rounds: int) -> Tournament:
    if rounds not in ROUNDS:
        raise TableRefusal(Why.NO_SUCH_ROUNDS, most=ROUNDS[-1])
    return replace(_signing_up(tournament), rounds=rounds)


def set_clock(tournament: Tournament, seconds: int) -> Tournament:
    if seconds not in CLOCKS:
        raise TableRefusal(Why.NO_SUCH_OPTION)
    return replace(_signing_up(tournament), options={**tournament.options, CLOCK.name: seconds})


def join(tournament: Tournament, player: Player) -> Tournament:
    """For the first time, or after sitting out. Their guests come back with them."""
    entrant = live(tournament).entrant_of(player.person)
    if entrant is not None and tournament.entrants[entrant].presence is Presence.REMOVED:
        raise TableRefusal(Why.OUT_OF_THE_TOURNAMENT)
    if tournament.in_its_last_round and tournament.table_of(player.person) is None:
        raise TableRefusal(Why.LAST_ROUND)
    if entrant is None:
        tournament = _with_another(tournament, player)
    household = tournament.household(player.person)
    back = tournament.with_entrants(household, presence=Presence.HERE, reachable=player.reachable)
    return replace(back, organiser=tournament.organiser or player.person)


def join_with(tournament: Tournament, players: Sequence[Player]) -> Tournament:
    """A company from a lobby or from an earlier tournament. Guests follow their people."""
    for player in sorted(players, key=lambda player: player.person is None):
        if player.person is not None:
            tournament = join(tournament, replace(player, presence=Presence.HERE))
        elif player.guest_of is not None:
            tournament = add_guest(tournament, player.guest_of, player.name)
        elif player.level:
            tournament = add_computer(tournament, tournament.organiser, player.level)
    return tournament


def add_guest(
    tournament: Tournament, by: PersonId, name: str, name_later: bool = False
) -> Tournament:
    """A name goes to the person's first guest who awaits one, and otherwise enters another."""
    keeper = tournament.entrants[_own(tournament, by)]
    household, most = tournament.household(by), tournament.game.players[-1]
    for entrant in household:
        if name and tournament.entrants[entrant].awaits_name:
            return tournament.with_entrants([entrant], name=name, awaits_name=False)
    if tournament.in_its_last_round:
        raise TableRefusal(Why.LAST_ROUND)
    if len(household) >= most:
        raise TableRefusal(Why.HOUSEHOLD_TOO_LARGE, most=most)
    number = next(n for n in count(1) if all(p.guest != n for p in tournament.entrants))
    guest = Player(name=name, guest=number, guest_of=by, awaits_name=name_later and not name)
    guest = replace(guest, presence=keeper.presence, reachable=keeper.reachable)
    return _with_another(tournament, guest)


def remove_guest(tournament: Tournament, by: PersonId | None) -> Tournament:
    """The one whom they brought last."""
    own = _own(_signing_up(tournament), by)
    if not (guests := [entrant for entrant in tournament.household(by) if entrant != own]):
        raise TableRefusal(Why.NO_GUEST)
    return _without(tournament, guests[-1:])


def add_computer(tournament: Tournament, by: PersonId | None, level: Level) -> Tournament:
    _own(_signing_up(tournament), by)
    return _with_another(tournament, next(lobby.new_computers(tournament.entrants, level)))


def remove_computer(tournament: Tournament, by: PersonId | None) -> Tournament:
    _own(_signing_up(tournament), by)
    if not (computers := [at for at, player in enumerate(tournament.entrants) if player.level]):
        raise TableRefusal(Why.NO_COMPUTER)
    return _without(tournament, computers[-1:])


def leave(tournament: Tournament, person: PersonId | None) -> Tournament:
    _own(tournament, person)
    return gone(tournament, person, Presence.LEFT)


def gone(tournament: Tournament, person: PersonId | None, presence: Presence) -> Tournament:
    """Takes a person and their guests out. Once play has begun, they keep their points.

    An organiser who only sits out stays the organiser.
    """
    household, signing_up = tournament.household(person), tournament.stage is Stage.SIGN_UP
    if signing_up and presence is not Presence.REMOVED:
        tournament = _without(tournament, household)
    else:
        tournament = tournament.with_entrants(household, presence=presence)
    staying = [p.person for p in tournament.entrants if p.stays]
    if tournament.organiser == person and (signing_up or presence is not Presence.LEFT):
        tournament = replace(tournament, organiser=next(iter(staying), None))
    return replace(tournament, stage=Stage.CLOSED) if signing_up and not staying else tournament


def remove(tournament: Tournament, entrant: Entrant) -> Tournament:
    """For whoever is in charge. A person who is removed cannot join again."""
    if person := live(tournament).entrants[entrant].person:
        return gone(tournament, person, Presence.REMOVED)
    return tournament.with_entrants([entrant], presence=Presence.REMOVED)


def set_reachable(tournament: Tournament, person: PersonId, reachable: bool) -> Tournament:
    return tournament.with_entrants(tournament.household(person), reachable=reachable)


def renamed(tournament: Tournament, player: Player) -> Tournament:
    own = [at for at, p in enumerate(tournament.entrants) if p.person == player.person]
    return tournament.with_entrants(own, name=player.name, other_name=player.other_name)


def without_person(tournament: Tournament, person: PersonId) -> Tournament:
    """Their results stay, and their guests', unnamed."""
    theirs = [at for at, player in enumerate(tournament.entrants) if player.holder == person]
    return gone(tournament, person, Presence.REMOVED).with_entrants(
        theirs, person=None, guest_of=None, name="", other_name=""
    )


def live(tournament: Tournament) -> Tournament:
    if not tournament.live:
        raise TableRefusal(Why.TOURNAMENT_OVER)
    return tournament


def _signing_up(tournament: Tournament) -> Tournament:
    if live(tournament).stage is not Stage.SIGN_UP:
        raise TableRefusal(Why.TOURNAMENT_BEGUN)
    return tournament


def _own(tournament: Tournament, person: PersonId | None) -> Entrant:
    entrant = live(tournament).entrant_of(person)
    if entrant is None or entrant not in tournament.listed:
        raise TableRefusal(Why.NOT_ENTERED)
    return entrant


def _options(game: AnyGame, presets: Options, seconds: int) -> Options:
    return options.filled_in(game, {**presets, CLOCK.name: seconds, HINTS.name: False})


def _with_another(tournament: Tournament, player: Player) -> Tournament:
    if len(tournament.listed) >= MOST_ENTRANTS:
        raise TableRefusal(Why.TOURNAMENT_FULL, most=MOST_ENTRANTS)
    return replace(tournament, entrants=(*tournament.entrants, player))


def _without(tournament: Tournament, which: Sequence[Entrant]) -> Tournament:
    kept = (player for at, player in enumerate(tournament.entrants) if at not in which)
    return replace(tournament, entrants=tuple(kept))
