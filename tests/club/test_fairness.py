"""The rule by which hints, stand-ins and unfinished games are counted."""

from dataclasses import replace

import pytest

from dealer.standings import rerated
from games.twelve_days import rules
from games.twelve_days.game import TwelveDays
from storage.standings import Rating
from table.model import Ending, Kind, Phase, Player, Presence, Table
from table.outcomes import outcomes
from tests.support.evening import Evening

LEADER, SECOND, LAST = range(3)


def played(phase=Phase.FINISHED, **more):
    """Three people with 3, 2 and 1 gifts after 30 moves each. The second is to move."""
    state = replace(rules.start(3, SECOND, 6), gifts=(3, 2, 1), deal_due=False)
    players = tuple(Player(seat + 1, "Name", own_moves=30) for seat in range(3))
    return Table(1, Kind.GROUP, -1, 0, 0, 0, TwelveDays(), phase, {}, players, state=state, **more)


def changes(table):
    before = [Rating(player.person, "") for player in table.players]
    after = rerated(before, outcomes(table))
    return [new.points - old.points for old, new in zip(before, after, strict=True)]


def losers(table):
    return [seat for seat, outcome in enumerate(outcomes(table)) if outcome.counts]


def test_the_rating_follows_the_places():
    first, second, last = changes(played())
    assert first > second > last
    assert first > 0 > last


@pytest.mark.parametrize(
    ("help_", "gains"),
    [({"hints": 10}, True), ({"hints": 11}, False), ({"stand_in_moves": 16}, False)],
)
def test_a_win_with_much_help_is_a_win_but_earns_no_rating_or_best_score(help_, gains):
    table = played().with_player(LEADER, **help_)
    assert outcomes(table)[LEADER].won
    assert (changes(table)[LEADER] > 0) == gains
    assert outcomes(table)[LEADER].score == (3 if gains else None)


def test_help_does_not_soften_a_loss():
    assert changes(played().with_player(LAST, hints=30)) == changes(played())


@pytest.mark.parametrize(
    ("presence", "wins"),
    [(Presence.LEFT, False), (Presence.OUTSIDE, False), (Presence.REMOVED, True)],
)
def test_walking_out_comes_last_but_being_removed_does_not(presence, wins):
    table = played().with_player(LEADER, presence=presence)
    assert outcomes(table)[LEADER].won == wins
    assert (changes(table)[LEADER] < 0) != wins


@pytest.mark.parametrize(
    ("ending", "by", "expected"),
    [
        (Ending.ENDED, LAST + 1, [LAST]),
        (Ending.ENDED, LEADER + 1, []),
        (Ending.ENDED, None, []),
        (Ending.STALLED, LAST + 1, [SECOND]),
        (Ending.IDLE, None, [SECOND]),
    ],
)
def test_an_unfinished_game_counts_only_against_who_gave_up_from_behind(ending, by, expected):
    assert losers(played(Phase.ABANDONED, ending=ending, ended_by=by)) == expected


def test_a_false_start_costs_nothing():
    table = played(Phase.ABANDONED, ending=Ending.ENDED, ended_by=LAST + 1)
    assert losers(table.with_player(LAST, own_moves=2)) == []


async def test_a_streak_ends_with_a_loss_and_the_best_score_stays(database):
    won = outcomes(played())[LEADER]
    games = [replace(won, score=5), replace(won, score=None), replace(won, place=2, score=4), won]
    async with Evening(database) as evening:
        seen = []
        for outcome in games:
            async with evening.store().writing() as tx:
                await tx.standings.tally("twelve-days", True, [outcome])
                [tally] = await tx.standings.tallies(outcome.person)
            seen.append((tally.games, tally.wins, tally.best_score, tally.streak))
        assert seen == [(1, 1, 5, 1), (2, 2, 5, 2), (3, 2, 5, 0), (4, 3, 5, 1)]
