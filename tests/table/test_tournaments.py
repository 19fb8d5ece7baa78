from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level
from table import points
from table.model import Player
from table.refusals import TableRefusal, Why
from table.tournaments import entering, seating
from table.tournaments.model import MOST_ENTRANTS, Match
from table.tournaments.standings import standings
from tests.support.tournaments import entered, seated_rounds

PEARLS = GAMES["pearls"]


def households_for(players, most, rng):
    sizes = []
    while left := players - sum(sizes):
        sizes.append(min(left, rng.choice((1, 1, 1, 2, 2, 3, most))))
    return sizes


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("with_guests", [False, True])
def test_every_number_of_players_is_seated_by_the_rules(game, with_guests, monkeypatch):
    monkeypatch.setattr(seating, "SWAPS_TRIED", 100)
    rng = Random(1)
    for players in range(1, MOST_ENTRANTS + 1):
        sizes = households_for(players, game.players[-1], rng) if with_guests else [1] * players
        tournament = seated_rounds(entered(game, sizes), rng)
        households = [set(tournament.household(person)) for person in tournament.people]
        for matches in tournament.dealt:
            assert all(len(match.seats) in game.players for match in matches)
            assert sorted(e for match in matches for e in match.entrants) == list(range(players))
            for household in households:
                assert any(household <= set(match.seats) for match in matches)
            for match in matches:
                assert None not in match.seats or len(match.seats) == game.players[0]
                assert match.seats[match.first] is not None
            if not with_guests and players >= max(3, game.players[0]):
                seats = [len(match.entrants) for match in matches]
                assert max(seats) - min(seats) <= 1 and 3 <= min(seats) <= max(seats) <= 5
                assert players % 4 or set(seats) == {4}


@pytest.mark.parametrize("players", range(2, 9))
def test_a_table_gives_six_points_a_player_however_places_are_shared(players):
    for ties in product((0, 1), repeat=players - 1):
        places = [1 + sum(ties[:seat]) for seat in range(players)]
        gains = points.for_places(places)
        assert sum(gains) == 6 * players
        for seat, is_behind in enumerate(ties):
            assert gains[seat] > gains[seat + 1] if is_behind else gains[seat] == gains[seat + 1]


def test_the_scale():
    assert points.scale(4) == [12, 8, 4, 0]
    assert points.scale(6) == [12, 10, 7, 5, 2, 0]


@pytest.mark.parametrize("players", [16, 24, 48])
def test_nobody_meets_twice_before_the_leaders_sit_together(players):
    tournament = seated_rounds(entered(PEARLS, [1] * players), Random(players))
    first, second, last = tournament.dealt
    assert max(seating.meetings([*first, *second]).values()) == 1
    place = {s.entrant: s.place for s in standings(replace(tournament, dealt=(first, second)))}
    by_table = [sorted(place[entrant] for entrant in match.entrants) for match in last]
    assert [each for places in by_table for each in places] == sorted(place.values())


def test_the_first_move_goes_round():
    tournament = seated_rounds(entered(PEARLS, [1] * 4, rounds=8), Random(1))
    firsts = Counter(match.seats[match.first] for (match,) in tournament.dealt)
    assert firsts == dict.fromkeys(range(4), 2)


def test_equal_points_are_parted_by_wins_and_then_by_the_last_round():
    def round_with(*places):
        return (Match((0, 1, 2, 3), 0, over=True, places=places),)

    def order(*dealt):
        found = standings(replace(entered(PEARLS, [1] * 4), dealt=dealt))
        assert {standing.points for standing in found} == {12}
        return [(standing.place, standing.entrant) for standing in found]

    assert order(round_with(1, 2, 3, 4), round_with(4, 3, 2, 1)) == [(1, 3), (2, 0), (3, 2), (4, 1)]
    assert {place for place, _ in order(round_with(1, 1, 1, 1), round_with(1, 1, 1, 1))} == {1}


@pytest.mark.parametrize(
    ("game", "sizes", "change", "why"),
    [
        ("pearls", [6], lambda t: entering.add_guest(t, 1, "x"), Why.HOUSEHOLD_TOO_LARGE),
        ("twelve-days", [7], lambda t: entering.set_game(t, PEARLS, {}), Why.HOUSEHOLD_TOO_LARGE),
        ("pearls", [1] * 48, lambda t: entering.join(t, Player(99)), Why.TOURNAMENT_FULL),
        (
            "pearls",
            [4] * 12,
            lambda t: entering.add_computer(t, 1, Level.EASY),
            Why.TOURNAMENT_FULL,
        ),
        ("pearls", [1], lambda t: entering.set_clock(t, 0), Why.NO_SUCH_OPTION),
    ],
)
def test_the_sign_up_refuses(game, sizes, change, why):
    with pytest.raises(TableRefusal) as refusal:
        change(entered(GAMES[game], sizes))
    assert refusal.value.why is why
