"""Guests who go by their numbers."""

from dataclasses import replace
from random import Random

from games.catalogue import GAMES
from table import lobby, opening
from table.model import Moment, Phase, Player, Series, SeriesWins
from table.series import wins_of

ANNA = Player(1, "Anna")


def begun(newcomers=()):
    table = lobby.choose_game(opening.invited_lobby(ANNA, 0), 1, GAMES["pearls"], {}, 0)
    for _ in range(4):
        table = lobby.add_guest(table, 1, "", 0)
    return lobby.begin(lobby.vacate(table, 2, 0), 1, newcomers, Moment(0, Random(1)))


def test_each_keeps_their_number_and_their_own_wins_at_a_rematch():
    played = begun()
    won = SeriesWins.of(played.players[played.seat_of_guest(3)], 2)
    played = replace(played, phase=Phase.FINISHED, series=Series((won,)))
    table = opening.rematch(played, ANNA, Moment(1, Random(2)))
    assert {p.guest: wins_of(table, p) for p in table.players} == {0: 0, 1: 0, 3: 2, 4: 0}


def test_a_newcomers_guests_get_the_tips_of_a_first_game_too():
    assert {player.explained for player in begun([1]).players} == {()}
    assert {player.explained for player in begun().players} == {None}
