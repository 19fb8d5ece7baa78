"""Who leads a tournament: by points, then by wins, then by the later rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from table import points
from table.model import Player, Presence
from table.outcomes import Outcome
from table.tournaments.model import Entrant, Round, Tournament


@dataclass(frozen=True)
class Standing:
    entrant: Entrant
    place: int  # shared by those whom nothing tells apart
    points: Fraction


def places_at(players: Sequence[Player], outcomes: Sequence[Outcome]) -> tuple[int, ...]:
    """At a finished table. Whoever left it comes last, however early they went."""
    ranks = [
        (True, 0) if player.walked_out or player.conceded else (False, outcome.place)
        for player, outcome in zip(players, outcomes, strict=True)
    ]
    if all(left for left, _ in ranks):
        return (len(ranks),) * len(ranks)
    return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)


def points_at(places: Sequence[int]) -> list[Fraction]:
    """A table that everyone left has no first place, and gives no points."""
    return points.for_places(places) if 1 in places else [Fraction(0)] * len(places)


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone who has a result or a seat, or is waiting for one, the best first."""
    results = [_results(each) for each in tournament.dealt]
    merits = {}
    for entrant, player in enumerate(tournament.entrants):
        seated = any(entrant in match.entrants for match in tournament.in_play)
        waiting = tournament.live and player.presence is Presence.HERE and player.reachable
        if seated or waiting or any(entrant in result for result in results):
            own = [result.get(entrant, (Fraction(0), False)) for result in results]
            gained = [gain for gain, _ in own]
            merits[entrant] = (sum(gained, Fraction(0)), sum(won for _, won in own), gained[::-1])
    return [
        Standing(entrant, 1 + sum(other > merit for other in merits.values()), merit[0])
        for entrant, merit in sorted(merits.items(), key=lambda item: item[1], reverse=True)
    ]


def has_results(tournament: Tournament) -> bool:
    return any(match.places for each in tournament.dealt for match in each)


def _results(matches: Round) -> dict[Entrant, tuple[Fraction, bool]]:
    """Each entrant's points in the round, and whether they won."""
    return {
        entrant: (gain, place == 1 and max(match.places) > 1)
        for match in matches
        if match.places
        for entrant, place, gain in zip(
            match.seats, match.places, points_at(match.places), strict=True
        )
        if entrant is not None
    }
