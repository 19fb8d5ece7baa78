"""Who sits with whom. A household is a person with their guests, or one computer."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

from table.tournaments.model import Entrant, Match, Round, Tournament
from table.tournaments.standings import standings

Household = tuple[Entrant, ...]
Party = list[Household]  # those at one table

BEST_SIZE = 4
SWAPS_TRIED = 3000


def next_round(tournament: Tournament, rng: Random) -> Round:
    """The first is by lot, the last seats the leaders together, and those between keep apart
    those who have met."""
    households, legal = households_of(tournament), tournament.game.players
    rng.shuffle(households)
    played = [match for each in tournament.dealt for match in each]
    firsts = Counter(match.seats[match.first] for match in played)
    last = len(tournament.dealt) + 1 == tournament.rounds
    if played and last:
        place = {standing.entrant: standing.place for standing in standings(tournament)}
        households.sort(key=lambda household: min(place[entrant] for entrant in household))
    parties = _filled_in_order(table_sizes([len(h) for h in households], legal), households)
    if played and not last and len(parties) > 1:
        _keep_apart(parties, meetings(played), firsts, rng)
    return tuple(_match(party, legal[0], firsts, rng) for party in parties)


def households_of(tournament: Tournament) -> list[Household]:
    found: dict[tuple[bool, int], Household] = {}
    for entrant in tournament.ready:
        holder = tournament.entrants[entrant].holder
        key = (False, entrant) if holder is None else (True, holder)
        found[key] = (*found.get(key, ()), entrant)
    return list(found.values())


def table_sizes(households: Sequence[int], legal: range) -> list[int]:
    """Without the computers that fill a table up: as few of those as can be, then nearest to four.

    >>> table_sizes([1] * 7, range(2, 7)), table_sizes([6, 1, 1], range(3, 9))
    ([4, 3], [8])
    """

    def spread_over(tables: int) -> list[int]:
        sizes = [0] * tables
        for household in sorted(households, reverse=True):
            sizes[sizes.index(min(sizes))] += household
        return sorted(sizes, reverse=True)

    def faults(sizes: list[int]) -> tuple[int, Fraction]:
        missing = sum(max(0, legal[0] - size) for size in sizes)
        return missing, abs(Fraction(sum(sizes), len(sizes)) - BEST_SIZE)

    plans = map(spread_over, range(1, len(households) + 1))
    return min((sizes for sizes in plans if sizes[0] <= legal[-1]), key=faults, default=[])


def meetings(matches: Sequence[Match]) -> Counter[tuple[Entrant, Entrant]]:
    """How often each pair has shared a table, the lower number first."""
    return Counter(pair for match in matches for pair in combinations(sorted(match.entrants), 2))


def _filled_in_order(sizes: Sequence[int], households: Sequence[Household]) -> list[Party]:
    """Each household takes the first table at which it leaves room for all the others."""

    @cache
    def can_seat(waiting: tuple[int, ...], free: tuple[int, ...]) -> bool:
        return not waiting or any(
            can_seat(waiting[1:], _after_seating(free, free.index(room), waiting[0]))
            for room in set(free)
            if room >= waiting[0]
        )

    free = list(sizes)
    parties: list[Party] = [[] for _ in sizes]
    for at, household in enumerate(households):
        size = len(household)
        # Those who come alone fit into whatever is left.
        later = tuple(sorted((len(h) for h in households[at + 1 :] if len(h) > 1), reverse=True))
        table = next(
            table
            for table, room in enumerate(free)
            if room >= size and can_seat(later, _after_seating(free, table, size))
        )
        free[table] -= size
        parties[table].append(household)
    return parties


def _after_seating(free: Sequence[int], table: int, size: int) -> tuple[int, ...]:
    return tuple(sorted(room - size * (at == table) for at, room in enumerate(free)))


def _keep_apart(
    parties: list[Party],
    met: Counter[tuple[Entrant, Entrant]],
    firsts: Counter[Entrant | None],
    rng: Random,
) -> None:
    """Fewest repeated meetings, and then someone at each table whose turn it is to move first."""
    fewest_firsts = min((firsts[e] for party in parties for e in _members(party)), default=0)

    def cost(party: Party) -> int:
        members = _members(party)
        repeats = sum(met[pair] for pair in combinations(sorted(members), 2))
        return 100 * repeats + min(firsts[member] for member in members) - fewest_firsts

    # A swap that changes nothing is made too, since it may open the way to a better one.
    costs = [cost(party) for party in parties]
    for _ in range(SWAPS_TRIED):
        if not any(costs):
            return
        a, b = rng.sample(range(len(parties)), 2)
        one, other = list(parties[a]), list(parties[b])
        i, j = rng.randrange(len(one)), rng.randrange(len(other))
        if len(one[i]) == len(other[j]):
            one[i], other[j] = other[j], one[i]
            after = cost(one), cost(other)
            if sum(after) <= costs[a] + costs[b]:
                parties[a], parties[b], (costs[a], costs[b]) = one, other, after


def _members(party: Party) -> list[Entrant]:
    return [entrant for household in party for entrant in household]


def _match(party: Party, fewest: int, firsts: Counter[Entrant | None], rng: Random) -> Match:
    seats: list[Entrant | None] = [*_members(party)]
    seats += [None] * (fewest - len(seats))
    rng.shuffle(seats)
    first = min(range(len(seats)), key=lambda seat: (seats[seat] is None, firsts[seats[seat]]))
    return Match(tuple(seats), first)
