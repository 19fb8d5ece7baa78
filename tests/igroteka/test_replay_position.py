"""The line that `replay --json` prints, for records of whole games."""

import pytest

from games.catalogue import GAMES
from games.kit.record import RecordError, read_record
from igroteka.commands.replay import position

HANDS = [list(range(1, 13)), [11] * 10 + [12] * 2, [10] * 9 + [12] * 3]
GOING_OUT = [{"deal": {"hands": HANDS}}, {"seat": 0, "play": HANDS[0]}]


def twelve_days(log, players=3):
    data = {"format": 1, "game": "twelve-days", "players": players, "first": 0, "log": log}
    return position(read_record(data, GAMES))


def test_scores_are_given_between_deals_in_mid_deal_and_at_the_end():
    idle = {"over": False, "to_move": None, "legal": [], "winners": []}
    assert twelve_days(GOING_OUT) == {**idle, "scores": [1, 0, 0]}
    assert twelve_days([*GOING_OUT, GOING_OUT[0]])["scores"] == [1, 0, 0]
    assert twelve_days(GOING_OUT * 6) == {**idle, "over": True, "scores": [6, 0, 0], "winners": [0]}


@pytest.mark.parametrize("players", [2, 9])
def test_a_game_seats_only_its_own_numbers_of_players(players):
    with pytest.raises(RecordError, match="players must be a whole number from 3 to 8"):
        twelve_days([], players)
