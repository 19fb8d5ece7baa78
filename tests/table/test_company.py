"""What a company takes from one game to the next, and what it does not."""

from dataclasses import replace
from random import Random

from bot.framework.screens.names import plain_names, tidy
from table import lobby, opening
from table.model import Moment, Player
from tests.support.evening import locales
from tests.table.test_table import ANNA, BORIS, CLARA, PEOPLE, gathered


def begin(table, seed):
    return lobby.begin(table, table.host, (), Moment(0, Random(seed)))


def test_seats_are_shuffled():
    neighbours = set()
    for seed in range(12):
        table = begin(gathered(people=PEOPLE), seed)
        neighbours.add(table.players[table.seat_of(ANNA) - 1].person)
    assert neighbours == set(PEOPLE) - {ANNA}


def test_a_second_claim_to_be_youngest_takes_it_back_and_a_rematch_keeps_it():
    claimed = lobby.claim_youngest(gathered(), BORIS, now=0)
    assert lobby.claim_youngest(claimed, BORIS, now=0).youngest.person is None
    table = opening.rematch(begin(claimed, 1), Player(ANNA), Moment(0, Random(1)))
    for person in (CLARA, BORIS):
        table = lobby.join(table, Player(person), now=0)
    table = begin(table, 2)
    assert table.players[table.first].person == BORIS


def test_names_that_are_cut_alike_are_told_apart_wherever_they_sit():
    full = {ANNA: "Alexandrina-Victoria Petrova", BORIS: "Alexandrina-Victoria Orlova"}
    players = [
        Player(p, tidy(name), other_name=tidy(name, keep_end=True)) for p, name in full.items()
    ]
    labels = [
        plain_names(replace(gathered(), players=tuple(seating)), locales()["en"])
        for seating in (players, players[::-1])
    ]
    assert labels[0] == labels[1][::-1] == ["Alexandrina-Vic…", "Alexand…a Orlova"]
