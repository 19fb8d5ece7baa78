"""From one round to the next, and to the end."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace

from table import lobby, play
from table.model import Kind, Moment, PersonId, Phase, Presence, Table, Times, TournamentRound
from table.outcomes import outcomes
from table.refusals import TableRefusal, Why
from table.tournaments import entering, seating, standings
from table.tournaments.model import Match, Stage, Tournament

BREAK = 45  # seconds
LIFE = 24 * 3600  # of a tournament in which nothing happens
LIFE_WITH_NOBODY = 30 * 60


def due_at(tournament: Tournament) -> float | None:
    """When its break ends, or else when it is given up."""
    if not tournament.live:
        return None
    if counts_down(tournament):
        return tournament.break_ends_at
    deserted = tournament.stage is Stage.BREAK and not tournament.paused
    return tournament.touched_at + (LIFE_WITH_NOBODY if deserted else LIFE)


def counts_down(tournament: Tournament) -> bool:
    on_a_break = tournament.stage is Stage.BREAK and not tournament.paused
    return on_a_break and bool(tournament.people_ready)


def gives_way(tournament: Tournament, now: float) -> bool:
    """To a new one, if nobody has joined its organiser."""
    unwanted = tournament.stage is Stage.SIGN_UP and len(tournament.people) == 1
    return unwanted and now - tournament.touched_at >= lobby.YIELDS_AFTER


def check_may_begin(tournament: Tournament, by: PersonId | None, admin: bool, now: float) -> None:
    """Any of its people may begin a sign-up that has stood still, but not cut a break short."""
    if entering.live(tournament).stage is Stage.ROUND:
        raise TableRefusal(Why.ROUND_UNDER_WAY)
    signing_up = tournament.stage is Stage.SIGN_UP
    if admin or not signing_up or by == tournament.organiser or not tournament.household(by):
        entering.check_in_charge(tournament, by, admin)
    elif (wait := tournament.touched_at + lobby.HOST_WAIT - now) > 0:
        raise TableRefusal(Why.ORGANISER_BEGINS, seconds=math.ceil(wait))
    missing = tournament.game.players[0] - len(tournament.ready) if signing_up else 0
    if missing > 0 or not tournament.people_ready:
        raise TableRefusal(Why.TOO_FEW, missing=max(1, missing))


def reseated(before: Tournament, tournament: Tournament, moment: Moment) -> Tournament:
    """During a break, the coming tables follow whoever comes and goes."""
    if tournament.stage is not Stage.BREAK:
        return tournament
    if before.stage is Stage.BREAK and not counts_down(before) and counts_down(tournament):
        tournament = replace(tournament, break_ends_at=moment.now + BREAK)
    if sorted(e for match in tournament.coming for e in match.entrants) == tournament.ready:
        return tournament
    return replace(tournament, coming=seating.next_round(tournament, moment.rng))


def table_for(
    tournament: Tournament,
    match: Match,
    number: int,
    newcomers: Collection[PersonId],
    moment: Moment,
) -> Table:
    """Of the next round, with its cards dealt. It has no host: the organiser may sit elsewhere."""
    spares = lobby.new_computers(tournament.entrants, play.STAND_IN)
    players = (next(spares) if at is None else tournament.entrants[at] for at in match.seats)
    table = Table(
        0,
        Kind.GROUP,
        tournament.chat_id,
        tournament.thread_id,
        Times(moment.now, moment.now),
        number=number,
        players=tuple(replace(p, explained=()) if p.holder in newcomers else p for p in players),
        game=tournament.game,
        options=tournament.options,
        tournament=TournamentRound(tournament.id, len(tournament.dealt) + 1),
    )
    return play.start(table, match.first, moment)


def with_results(tournament: Tournament, tables: Mapping[int, Table], now: float) -> Tournament:
    """Takes in those of the round's tables that have ended. After the last comes the break."""
    if tournament.stage is not Stage.ROUND:
        return tournament
    matches = []
    for match in tournament.dealt[-1]:
        table = tables.get(match.table_id)
        if match.over or (table and table.live):
            matches.append(match)
        elif table and table.phase is Phase.FINISHED:
            places = standings.places_at(table.players, outcomes(table))
            matches.append(replace(match, over=True, places=places))
            tournament = _without_the_absent(tournament, table)
        else:
            matches.append(replace(match, over=True))
    tournament = replace(tournament, dealt=(*tournament.dealt[:-1], tuple(matches)))
    if tournament.in_play:
        return tournament
    if tournament.in_its_last_round:
        return ended(tournament)
    return replace(tournament, stage=Stage.BREAK, break_ends_at=now + BREAK)


def set_paused(tournament: Tournament, paused: bool) -> Tournament:
    if entering.live(tournament).stage is Stage.SIGN_UP:
        raise TableRefusal(Why.NOT_BEGUN)
    return replace(tournament, paused=paused)


def ended(tournament: Tournament) -> Tournament:
    """The games that were finished stand, and those still in play count for nothing."""
    stage = Stage.FINISHED if standings.has_results(entering.live(tournament)) else Stage.CLOSED
    dealt = tuple(tuple(replace(match, over=True) for match in each) for each in tournament.dealt)
    tournament = replace(tournament, stage=stage, dealt=dealt, coming=(), paused=False)
    seated = {entrant for each in dealt for match in each for entrant in match.entrants}
    for entrant, player in enumerate(tournament.entrants):
        if player.person and not player.reachable and entrant not in seated:  # they never came
            tournament = entering.without_person(tournament, player.person)
    return tournament


def _without_the_absent(tournament: Tournament, table: Table) -> Tournament:
    """Sits out each person and their guests, if none of them is still present at the table."""
    for player in table.players:
        seats = table.seats_held_by(player.person)
        at_the_phone = any(table.players[seat].presence is Presence.HERE for seat in seats)
        household = [
            entrant
            for entrant in tournament.household(player.person)
            if tournament.entrants[entrant].presence is Presence.HERE
        ]
        if not at_the_phone:
            tournament = tournament.with_entrants(household, presence=player.presence)
    return tournament
