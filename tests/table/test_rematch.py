"""For whom a rematch keeps a place."""

from random import Random

import pytest

from table import opening
from table.model import Moment, Player, Presence
from tests.table.test_table import ANNA, BORIS, begun


@pytest.mark.parametrize("presence", Presence)
def test_a_rematch_keeps_a_place_only_for_those_who_stayed(presence):
    played = begun().with_player(1, presence=presence)
    table = opening.rematch(played, Player(ANNA), Moment(1, Random(1)))
    assert (BORIS in table.people) == (presence in (Presence.HERE, Presence.AWAY))
