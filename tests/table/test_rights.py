"""What does not give anyone a seat, a turn or a say."""

from contextlib import contextmanager
from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level
from table import clock, lobby, opening, play, seats
from table.model import Moment, Presence
from table.refusals import TableRefusal, Why
from tests.table.test_table import ANNA, BORIS, CLARA, DIMA, begun, gathered

MOMENT = Moment(1, Random(1))


@contextmanager
def refused(why):
    with pytest.raises(TableRefusal) as refusal:
        yield
    assert refusal.value.why is why


def test_a_game_that_seats_fewer_than_have_gathered_cannot_be_chosen():
    table = gathered("twelve-days", people=range(1, 8))
    with refused(Why.TOO_MANY):
        lobby.choose_game(table, ANNA, GAMES["pearls"], {}, now=0)


def test_the_claim_to_be_youngest_goes_with_the_seat():
    table = lobby.claim_youngest(gathered(), BORIS, now=0)
    assert seats.leave(table, CLARA, now=0).youngest.person == BORIS
    assert seats.leave(table, BORIS, now=0).youngest.person is None


def test_the_wait_for_an_absent_host_is_not_prolonged_by_the_others():
    table = lobby.add_computer(gathered(), BORIS, Level.EASY, now=lobby.HOST_WAIT)
    assert lobby.begin(table, BORIS, (), Moment(lobby.HOST_WAIT, Random(1))).to_move is not None


def test_no_place_is_kept_for_somebody_who_was_removed():
    table = seats.kick(gathered(), ANNA, False, BORIS, now=0)
    with refused(Why.BARRED):
        lobby.reserve_seat(table, BORIS, "Boris")


def test_a_host_who_removes_themselves_has_only_left():
    table = seats.kick(begun(), ANNA, False, ANNA, now=1)
    assert table.players[0].presence is Presence.LEFT


def test_nobody_is_not_the_host_of_a_lobby_that_has_none():
    with refused(Why.NOT_IN_CHARGE):
        seats.end(opening.group_lobby(-1, 0, None, now=0), None, admin=False, now=1)


def test_only_those_who_stayed_may_end_a_stalled_game():
    table, later = seats.leave(begun(), BORIS, now=0), clock.STALLED_AFTER
    assert not seats.end(table, CLARA, admin=False, now=later).live
    for person in (BORIS, DIMA):
        with refused(Why.NOT_IN_CHARGE):
            seats.end(table, person, admin=False, now=later)


@pytest.mark.parametrize(
    "detour",
    [
        lambda table: seats.leave_group(table, BORIS, now=1),
        lambda table: seats.lose_touch(table, BORIS, now=1),
        lambda table: seats.seen_in_group(table, BORIS),
    ],
    ids=["leaving the group", "blocking the bot", "speaking in the group"],
)
def test_no_detour_undoes_a_removal(detour):
    table = detour(seats.kick(begun(), ANNA, False, BORIS, now=1))
    with refused(Why.BARRED):
        seats.come_back(table, BORIS, from_the_group=True, now=2)


def test_what_a_stand_in_was_thinking_is_dropped_once_the_owner_is_back_or_the_turn_is_over():
    table = begun()
    person, move = table.players[table.to_move].person, table.rules.legal(table.state)[0]
    left, turn = seats.leave(table, person, now=1), table.turn.number
    assert play.make_computer_move(left, turn, move, MOMENT).turn.number == turn + 1
    with refused(Why.STALE):
        play.make_computer_move(left, turn - 1, move, MOMENT)
    with refused(Why.STALE):
        play.make_computer_move(seats.come_back(left, person, True, now=1), turn, move, MOMENT)
