"""What one filter hides, even if another would too: a shared phone's hands, and a link's secret."""

from random import Random

import pytest

from games.catalogue import GAMES
from table import clock, invitations, lobby, opening, play
from table.model import Moment, Player
from table.refusals import TableRefusal
from table.view import table_view
from tests.table.test_table import ANNA, BORIS


def invited():
    table = lobby.choose_game(
        opening.invited_lobby(Player(ANNA), now=0), ANNA, GAMES["pearls"], {"clock": 60}, now=0
    )
    return invitations.with_new_link(table, Random(1))


def uncovered():
    table = lobby.begin(
        lobby.add_guest(invited(), ANNA, "Masha", 0), ANNA, (), Moment(0, Random(1))
    )
    table = play.uncover(table, ANNA, table.turn.id)
    assert table_view(table, ANNA).view.hand
    return table


@pytest.mark.parametrize(
    "event",
    [
        lambda table: clock.wake(table, clock.due_at(table), 0),
        lambda table: clock.wake(table.with_turn(reminded=True), 60, 0),
        lambda table: clock.set_paused(clock.set_paused(table, ANNA, True, 1), ANNA, False, 2),
        lambda table: clock.with_clock(table, 300, 1),
    ],
    ids=["a reminder", "the time is up", "a pause", "another clock"],
)
def test_a_hand_is_covered_again_when_the_phone_may_have_been_put_down(event):
    assert table_view(event(uncovered()), ANNA).view.hand is None


def test_only_those_with_a_seat_are_shown_the_link():
    table = invited()
    shown = [table_view(table, viewer).table.admission.invitation for viewer in (ANNA, BORIS, None)]
    assert shown == [table.admission.invitation, "", ""]


def test_no_part_of_the_secret_opens_the_table_and_nor_does_none():
    table = invited()
    secret, without = table.admission.invitation, table.with_admission(invitation="")
    assert invitations.accept(table, Player(BORIS), secret, 0).seat_of(BORIS) is not None
    for lobby_, guess in ((table, ""), (table, secret[:-1]), (table, secret + "0"), (without, "")):
        with pytest.raises(TableRefusal):
            invitations.accept(lobby_, Player(BORIS), guess, 0)
    with pytest.raises(TableRefusal):
        invitations.check_needs_no_link(table, Player(BORIS))
