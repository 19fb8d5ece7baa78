"""The one rule for how a game counts, case by case and over random tables and endings."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.framework.info import BotInfo
from bot.framework.screens.scene import Scene
from bot.miniapp.snapshots import has_seat
from bot.miniapp.view import table_json
from bot.wording.results import how_it_stopped, result_screen
from dealer.standings import rerated
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.game import Level
from storage.standings import Rating
from table import clock, costs, options, seats
from table.model import Kind, Pause, Phase, Player, Presence, Retry, Table, Times
from table.naming import without_person
from table.outcomes import (
    FREE_MOVES,
    Note,
    giving_up_costs,
    outcomes,
    winners,
)
from table.refusals import TableRefusal
from table.series import wins_of, with_game_counted
from table.view import table_view
from tests.support.evening import NAMES, Evening, locales

LEADER, SECOND, LAST = range(3)
DAY, WEEK = 86_400, 7 * 86_400
GAME = GAMES["twelve-days"]


def playing(gifts=(3, 2, 1), moves=30):
    """People 1, 2, … with so many gifts each. The first hosts, and the second is to move."""
    state = replace(GAME.start(len(gifts), SECOND, {}), gifts=tuple(gifts), deal_due=False)
    players = tuple(Player(seat + 1, "Name", own_moves=moves) for seat in range(len(gifts)))
    chosen = options.filled_in(GAME, {"clock": 0})
    return Table(
        1,
        Kind.GROUP,
        -1,
        0,
        Times(0, 0),
        game=GAME,
        phase=Phase.PLAYING,
        options=chosen,
        players=players,
        host=1,
        state=state,
    )


def finished(table):
    return replace(table, phase=Phase.FINISHED)


def changes(table, ratings=None):
    """Each seat's gain in points."""
    opponents = [outcome for outcome in outcomes(table) if outcome.opponent]
    gains = [0] * len(table.players)
    if len(opponents) > 1:
        before = [ratings[o.seat] if ratings else Rating(0, "") for o in opponents]
        for outcome, old, new in zip(opponents, before, rerated(before, opponents), strict=True):
            gains[outcome.seat] = 20 * (new.mu - old.mu)
    return gains


def counted(table):
    return {o.seat: "won" if o.won else "lost" for o in outcomes(table) if o.counts}


def expired(table, delivered=True):
    warned = clock.wake(table, clock.due_at(table), None)
    assert warned.live
    assert clock.due_at(warned) == warned.times.warned_at + DAY == table.times.touched_at + WEEK
    return clock.wake(warned, clock.due_at(warned), None, delivered)


def test_two_who_share_the_win_gain_more_than_the_third():
    first, other, third, *_, last = changes(finished(playing((5, 5, 3, 2, 1, 0))))
    assert first == pytest.approx(other)
    assert 53 > first > third > 0 > last > -53


@pytest.mark.parametrize(
    ("help_", "gains"),
    [({"hints": 10}, True), ({"hints": 11}, False), ({"stand_in_moves": 16}, False)],
)
def test_a_win_with_much_help_is_a_win_but_earns_no_rating_or_best_score(help_, gains):
    table = finished(playing()).with_player(LEADER, **help_)
    outcome = outcomes(table)[LEADER]
    assert outcome.won
    assert (changes(table)[LEADER] > 0) == gains
    assert (outcome.score, outcome.note) == ((3, None) if gains else (None, Note.HELPED))


def test_help_does_not_soften_a_loss():
    table = finished(playing())
    assert changes(table.with_player(LAST, hints=30)) == changes(table)


def test_one_undo_means_no_best_score():
    assert outcomes(finished(playing()).with_player(LEADER, undos=1))[LEADER].score is None


def test_another_try_counts_for_nothing():
    assert counted(replace(finished(playing()), retry=Retry(7, 0))) == {}


@pytest.mark.parametrize("presence", [Presence.LEFT, Presence.OUTSIDE])
def test_whoever_walks_out_comes_last_however_the_stand_in_does(presence):
    table = finished(playing()).with_player(LEADER, presence=presence)
    assert [outcome.place for outcome in outcomes(table)] == [3, 1, 2]
    assert counted(table) == {LEADER: "lost", SECOND: "won", LAST: "lost"}


@pytest.mark.parametrize("presence", [Presence.LEFT, Presence.REMOVED, Presence.AWAY])
@pytest.mark.parametrize("moves", [0, FREE_MOVES])
def test_whoever_hardly_played_is_neither_counted_nor_rated_nor_crowned(presence, moves):
    table = finished(playing())
    table = table.with_player(LEADER, presence=presence, own_moves=moves, stand_in_moves=28)
    assert counted(table) == {SECOND: "won", LAST: "lost"}
    assert winners(table) == [SECOND]
    assert [round(change) for change in changes(table)] == [0, 53, -53]


def test_someone_removed_after_their_third_move_gets_what_their_seat_wins_and_pays_nothing():
    removed = {"presence": Presence.REMOVED, "own_moves": 3, "stand_in_moves": 27}
    table = finished(playing())
    won, lost = table.with_player(LEADER, **removed), table.with_player(LAST, **removed)
    assert (counted(won), changes(won)) == (counted(table), changes(table))
    assert counted(lost) == {LEADER: "won", SECOND: "lost"}
    assert changes(lost) == [*changes(table)[:LAST], 0]


def test_ending_a_game_is_giving_it_up_even_from_ahead():
    table = seats.end(playing(), LEADER + 1, admin=False, now=1)
    assert counted(table) == {LEADER: "lost"}
    assert [change < 0 for change in changes(table)] == [True, False, False]


def test_a_false_start_costs_nothing():
    assert counted(seats.end(playing(moves=FREE_MOVES), LEADER + 1, False, now=1)) == {}


@pytest.mark.parametrize("by", [LEADER + 1, SECOND + 1, 99])
def test_a_game_ended_as_stalled_costs_nobody(by):
    assert counted(seats.end(playing(), by, admin=by == 99, now=clock.STALLED_AFTER)) == {}


def test_a_game_ended_by_an_admin_with_no_seat_costs_nobody():
    assert counted(seats.end(playing(), 99, admin=True, now=1)) == {}


@pytest.mark.parametrize(
    "stop",
    [
        lambda table: seats.end(table, LAST + 1, False, now=2),
        lambda table: seats.leave(table, LAST + 1, now=2),
        lambda table: seats.lose_touch(table, LAST + 1, now=2),
        expired,
    ],
)
def test_the_one_who_remains_wins_however_the_game_then_stops(stop):
    table = seats.leave(seats.leave(playing(), LEADER + 1, now=1), SECOND + 1, now=1)
    assert counted(stop(table)) == {LEADER: "lost", SECOND: "lost", LAST: "won"}


def test_a_host_who_removes_the_others_and_gives_up_has_not_outlasted_them():
    table = seats.kick(seats.leave(playing(), LAST + 1, now=1), 1, False, SECOND + 1, now=1)
    assert counted(seats.end(table, 1, False, now=2)) == {0: "lost", 1: "won", 2: "lost"}


def test_a_best_score_comes_only_from_a_game_that_one_played_to_its_end():
    removed = finished(playing()).with_player(LEADER, presence=Presence.REMOVED)
    conceded = seats.end(playing((3, 2)), SECOND + 1, admin=True, now=1)
    for table in (removed, conceded):
        assert (outcomes(table)[LEADER].won, outcomes(table)[LEADER].score) == (True, None)


@pytest.mark.parametrize(
    "third", [{"presence": Presence.REMOVED}, {"person": None, "guest": 1, "guest_of": LEADER + 1}]
)
def test_neither_a_guest_nor_someone_removed_is_a_person_who_remains(third):
    table = seats.leave(playing().with_player(LAST, **third), SECOND + 1, now=1)
    assert winners(seats.end(table, 99, admin=True, now=2)) == [LEADER]


def test_nobody_wins_a_stopped_game_that_nobody_gave_up():
    table = playing((3, 2)).with_player(SECOND, own_moves=0, stand_in_moves=30)
    assert winners(seats.end(table, 99, admin=True, now=1)) == []


def test_all_who_gave_up_share_the_last_place():
    table = seats.leave(seats.leave(playing(), LEADER + 1, now=1), SECOND + 1, now=1)
    assert [outcome.place for outcome in outcomes(finished(table))] == [3, 3, 1]


def test_a_game_that_is_over_in_two_moves_counts_for_those_who_made_them():
    assert counted(finished(playing((3, 2), moves=FREE_MOVES))) == {LEADER: "won", SECOND: "lost"}


def test_the_warning_before_giving_up_comes_only_if_it_would_cost():
    table = playing(moves=FREE_MOVES + 1)
    free = (
        playing(moves=FREE_MOVES),
        replace(table, retry=Retry(7, 0)),
        replace(table, kind=Kind.LESSON),
    )
    assert [giving_up_costs(each, LEADER) for each in (table, *free)] == [True, False, False, False]


def test_the_hint_that_costs_is_the_one_that_goes_over_a_third():
    table = playing()
    tables = [table.with_player(LEADER, own_moves=29, hints=hints) for hints in (8, 9, 10)]
    tables.append(table.with_player(LEADER, own_moves=30, hints=10))
    assert [bool(costs.of_a_hint(each, LEADER)) for each in tables] == [False, False, False, True]


def test_letting_a_game_expire_is_giving_up_only_if_unpaused_and_warned():
    table = playing()
    assert counted(expired(table)) == {SECOND: "lost"}
    assert counted(expired(table, delivered=False)) == {}
    assert counted(expired(replace(table, pause=Pause(0, ())))) == {}


def test_a_turn_that_began_after_the_warning_is_not_to_blame():
    warned = clock.wake(playing(), WEEK - DAY, None).with_turn(began_at=WEEK - 1)
    assert counted(clock.wake(warned, WEEK, None, True)) == {}


def test_a_late_warning_still_gives_a_whole_day():
    assert clock.due_at(clock.wake(playing(), 2 * WEEK, None)) == 2 * WEEK + DAY


# Random tables


def random_game(rng, equals):
    """A game under way with ties, computers, help and absences, and its players' ratings."""
    table = playing([rng.randrange(3) for _ in range(rng.randint(3, 8))])
    for seat in range(len(table.players)):
        if seat > 1 and rng.random() < 0.15:
            table = table.with_player(
                seat, person=None, level=Level.EASY, character=seat, own_moves=0
            )
        elif not equals:
            moves = rng.choice((0, 2, 3, 30, 30, 30))
            table = table.with_player(
                seat, own_moves=moves, stand_in_moves=30 - moves, hints=rng.choice((0, 0, moves))
            )
    ratings = [Rating(0, "", rng.uniform(5, 45), rng.uniform(1, 9)) for _ in table.players]
    return table, [ratings[0]] * len(ratings) if equals else ratings


def random_act(rng, table, actor):
    """What `actor` can do, other than move."""
    target = rng.choice([p.person for p in table.players if p.person] or [actor])
    act = rng.choice(
        [
            lambda: seats.leave(table, actor, 1),
            lambda: seats.leave_group(table, actor, 1),
            lambda: seats.kick(table, actor, True, target, 1),
            lambda: seats.end(table, actor, True, 1),
            lambda: seats.end(table, actor, True, clock.STALLED_AFTER),
            lambda: without_person(seats.lose_touch(table, actor, 1), actor),
        ]
    )
    try:
        return act()
    except TableRefusal:
        return table


def random_ending(rng, table, acts):
    for _ in range(acts):
        if table.live:
            table = random_act(rng, table, rng.randint(1, len(table.players)))
    return rng.choice((finished, finished, expired))(table) if table.live else table


def random_cases(test):
    return settings(max_examples=300)(given(st.integers().map(Random))(test))


@random_cases
def test_among_equals_a_better_place_never_gains_less(rng):
    table, ratings = random_game(rng, equals=True)
    table = random_ending(rng, table, rng.randrange(3))
    gains = changes(table, ratings)
    rated = [o for o in outcomes(table) if o.counts and o.note is not Note.REMOVED]
    for one in rated:
        for other in rated:
            assert one.place > other.place or gains[one.seat] >= gains[other.seat] - 1e-9


@random_cases
def test_a_win_never_costs_and_only_a_loss_of_ones_own_does(rng):
    table, ratings = random_game(rng, equals=False)
    table = random_ending(rng, table, rng.randrange(4))
    for outcome, gain in zip(outcomes(table), changes(table, ratings), strict=True):
        if outcome.won or outcome.note in (Note.REMOVED, Note.NOT_PLAYED):
            assert gain >= 0
        if outcome.note in (Note.GAVE_UP, Note.NOT_PLAYED):
            assert gain <= 0
            assert not outcome.won


@random_cases
def test_no_act_of_another_person_lowers_my_points(rng):
    """Against the same game played out without that act. Stopping it may take a gain away."""
    table, ratings = random_game(rng, equals=False)
    for seat, player in enumerate(table.players):
        if player.person and rng.random() < 0.2 and seat:
            table = table.with_player(seat, presence=Presence.LEFT)
    actor = rng.choice([seat for seat, player in enumerate(table.players) if player.person])
    acted = random_act(rng, table, actor + 1)
    without = changes(finished(table), ratings)
    with_it = changes(finished(acted) if acted.live else acted, ratings)
    for seat, player in enumerate(table.players):
        if seat != actor and not player.walked_out:
            assert with_it[seat] >= min(0, without[seat]) - 1e-9


@random_cases
def test_every_screen_agrees_on_who_won(rng):
    table, _ = random_game(rng, equals=False)
    for seat, name in enumerate(NAMES[: len(table.players)]):
        table = table.with_player(seat, name=name)
    table = with_game_counted(random_ending(rng, table, rng.randrange(4)))
    viewers = [p.person for p in table.players if has_seat(table, p.person)]
    assert_screens_agree(table, rng.choice(viewers or [None]))


def test_a_game_that_nobody_really_played_has_no_winner():
    table = finished(playing())
    players = tuple(replace(p, own_moves=0, stand_in_moves=30) for p in table.players)
    table = with_game_counted(replace(table, players=players))
    assert winners(table) == []
    assert_screens_agree(table, LEADER + 1)


def test_two_who_were_forgotten_do_not_share_a_win():
    table = finished(without_person(without_person(playing(), LEADER + 1), SECOND + 1))
    table = with_game_counted(table)
    assert winners(table) == [LEADER]
    assert (table.series.wins, table.series.games) == ((), 1)


def test_two_guests_of_one_name_keep_their_own_wins():
    table = playing()
    for guest, seat in enumerate((SECOND, LEADER), 1):
        table = table.with_player(seat, person=None, guest=guest, guest_of=9, name="Sasha")
    table = with_game_counted(finished(table))
    assert [wins_of(table, table.players[seat]) for seat in (LEADER, SECOND)] == [1, 0]


def assert_screens_agree(table, viewer):
    """With the totals, which `/stats` shows. `/history` has a win for a first place."""
    bot_info = BotInfo(1, "bot", GAMES, SCREENS, locales(), turn_seconds=0)
    scene = Scene(bot_info, table_view(table, viewer), locales()["en"], "Family", viewer)
    won = [outcome.seat for outcome in outcomes(table) if outcome.won]

    def named_in(text):
        names = (name.removeprefix("🤖 ") for name in scene.names)
        return [seat for seat, name in enumerate(names) if re.search(rf"{name}\b(?! \d)", text)]

    if table.phase is Phase.FINISHED:
        screen = result_screen(scene, [[0] * len(table.players)], ())
        text = screen.text
        assert [seat for seat, place in enumerate(screen.picture.places) if place == 1] == won
    else:
        text = how_it_stopped(scene)
    assert named_in("".join(line for line in text.splitlines() if "🏆" in line)) == won
    in_series = [seat for seat, player in enumerate(table.players) if wins_of(table, player)]
    assert in_series == [seat for seat in won if table.players[seat].name]
    assert all((o.place == 1) == o.won for o in outcomes(table) if o.counts)
    if viewer:
        on_the_page = table_json(scene, 0)["result"]
        assert on_the_page["won"] == (table.seat_of(viewer) in won)
        assert named_in(on_the_page["headline"]) == won or table.phase is not Phase.FINISHED


async def test_a_streak_ends_with_a_loss_and_the_best_score_stays(database):
    won = outcomes(finished(playing()))[LEADER]
    lost = replace(won, won=False, score=4)
    games = [replace(won, score=5), replace(won, score=None), lost, won]
    async with Evening(database, validate=False) as evening:
        seen = []
        for outcome in games:
            async with evening.store().writing() as tx:
                await tx.standings.tally("twelve-days", True, [outcome])
                [tally] = await tx.standings.tallies(outcome.person)
            seen.append((tally.games, tally.wins, tally.best_score, tally.streak))
        assert seen == [(1, 1, 5, 1), (2, 2, 5, 2), (3, 2, 5, 0), (4, 3, 5, 1)]
