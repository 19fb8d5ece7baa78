"""The life of a table, without Telegram. tests/bot/features/ has the scenes."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level, defaults
from table import clock, lobby, opening, options, play, seats
from table.model import Moment, Pause, Phase, Player, Presence
from table.refusals import TableRefusal, Why
from table.view import table_view

ANNA, BORIS, CLARA, DIMA = PEOPLE = (1, 2, 3, 4)


def gathered(game="pearls", people=(ANNA, BORIS, CLARA), **preset):
    table = opening.group_lobby(-1, 0, Player(people[0]), now=0)
    table = lobby.choose_game(table, people[0], GAMES[game], preset, now=0)
    for person in people[1:]:
        table = lobby.join(table, Player(person), now=0)
    return table


def begun(*args, **preset):
    """With the seats in joining order."""
    table = lobby.begin(gathered(*args, **preset), ANNA, (), Moment(0, Random(1)))
    return replace(table, players=tuple(sorted(table.players, key=lambda player: player.person)))


@pytest.mark.parametrize(("seconds", "left"), [(9, 3), (60, 20), (300, 60), (86_400, 3 * 3600)])
def test_a_late_reminder_still_leaves_all_the_time_that_it_promises(seconds, left):
    table = begun(clock=seconds)
    assert clock.due_at(table) == seconds - left
    reminded = clock.wake(table, now=2 * seconds, delivered_at=0)
    assert clock.due_at(reminded) == 2 * seconds + left
    assert not reminded.turn.timed_out


def test_the_host_hands_over_to_somebody_who_is_there():
    table = begun().with_player(1, presence=Presence.AWAY)
    table = seats.leave(table, ANNA, now=1)
    assert table.host == CLARA
    assert seats.leave(table, CLARA, now=2).host == BORIS


def test_a_player_with_a_day_to_move_has_not_stalled_the_game():
    with pytest.raises(TableRefusal) as refusal:
        seats.end(begun(clock=86_400), BORIS, admin=False, now=20 * 3600)
    assert refusal.value.why is Why.NOT_IN_CHARGE


def test_a_pause_for_dinner_has_not_stalled_the_game():
    paused = replace(begun(), pause=Pause(0, ()))
    with pytest.raises(TableRefusal):
        seats.end(paused, BORIS, admin=False, now=2 * 3600)
    assert not seats.end(paused, BORIS, admin=False, now=3 * 3600).live


def test_a_pause_does_not_shorten_a_day_to_move():
    paused = clock.set_paused(begun(clock=86_400), BORIS, True, now=0)
    with pytest.raises(TableRefusal):
        seats.end(paused, BORIS, admin=False, now=20 * 3600)
    assert not seats.end(paused, BORIS, admin=False, now=24 * 3600).live


def test_nobody_is_dealt_a_hand_that_they_cannot_see():
    table = gathered().with_player(0, reachable=False)
    table = lobby.begin(table, BORIS, (), Moment(lobby.HOST_WAIT, Random(1)))
    assert ([player.person for player in table.players], table.host) == ([BORIS, CLARA], BORIS)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_preset_that_the_game_does_not_offer_is_ignored(game):
    usual = defaults(options.offered(game))
    assert options.filled_in(game, dict.fromkeys(usual, 77)) == {**usual, "clock": 77}


def test_only_the_mover_sees_their_open_choice():
    table = begun().with_turn(choice="bank", reminded=True)
    for seat, person in enumerate(PEOPLE):
        seen = table_view(table, person).table
        assert seen.state is None
        assert (seen.turn.choice, seen.turn.reminded) == (
            ("bank", True) if seat == table.to_move else ("", False)
        )


def something_happens(table, rng, now):
    who, other, moment = rng.choice(PEOPLE), rng.choice(PEOPLE), Moment(now, rng)
    happenings = [
        lambda: lobby.join(table, Player(who), now),
        lambda: lobby.add_computer(table, who, Level.EASY, now),
        lambda: lobby.begin(table, who, (), moment),
        lambda: seats.come_back(table, who, True, now),
        lambda: clock.set_paused(table, who, rng.random() < 0.5, now),
    ]
    if table.to_move is not None:
        move, turn = rng.choice(table.rules.legal(table.state)), table.turn.number
        mover = table.players[table.to_move].person
        happenings += [
            lambda: play.make_move(table, mover, turn, table.rules.move_code(move), moment),
            lambda: play.make_computer_move(table, turn, move, moment),
        ] * 3
    if rng.random() < 0.02:
        happenings = [
            lambda: seats.leave(table, who, now),
            lambda: seats.lose_touch(table, who, now),
            lambda: seats.leave_group(table, who, now),
            lambda: seats.kick(table, who, False, other, now),
        ]
    return replace(rng.choice(happenings)(), unlogged=())


def test_whatever_people_do_a_table_has_a_host_and_a_deadline_and_ends():
    phases = set()  # over all the games, since a short one is over before anyone goes to bed
    for game, seed in product(GAMES, range(12)):
        rng, table, now = Random(seed), gathered(game, clock=60), 0.0
        while table.live:
            assert table.players[table.seat_of(table.host)].stays, (game, seed)
            assert not (table.resting and play.computer_level(table)), (game, seed)
            now += 5
            if now > 20 * 60 * (1 + seed % 4) and not play.computer_level(table):
                now = max(now, clock.due_at(table))  # everyone has gone to bed
            if now >= clock.due_at(table):
                table = clock.wake(table, now, delivered_at=table.turn.began_at)
                assert not table.live or clock.due_at(table) > now, (game, seed)
            else:
                with suppress(TableRefusal):
                    table = something_happens(table, rng, now)
        assert clock.due_at(table) is None
        phases.add(table.phase)
    assert {Phase.FINISHED, Phase.ABANDONED} <= phases
