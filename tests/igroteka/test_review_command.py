"""`igroteka review`, as its users call it."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from games.catalogue import GAMES
from tests.games.random_play import random_record
from tests.igroteka.test_record_commands import DEALT, continued, igroteka
from tests.support.games import REVIEWABLE

__all__ = ["igroteka"]
pytestmark = pytest.mark.usefixtures("little_thought")


def wasted_jokers():
    """Seat 0 banks three jokers for nothing, where six cards would win a necklace."""
    hands = [["joker"] * 3 + ["turquoise"] * 3, ["red"] * 6]
    row = ["red"] * 3 + ["blue"] * 3
    rest = Counter(joker=13, red=11, blue=9, turquoise=5, purple=4)
    deal = {"deal": {"hands": hands, "row": row, "pile": list(rest.elements())}}
    log = [deal, {"seat": 0, "bank": "joker", "count": 0, "jokers": 3}]
    return {**DEALT, "game": "pearls", "players": 2, "first": 0, "log": log, "names": ["<Ann>", ""]}


@pytest.mark.parametrize("game", REVIEWABLE.values(), ids=REVIEWABLE)
def test_one_seat_gets_the_verdicts_that_it_gets_among_all(igroteka, game):
    record = random_record(game, 3)
    record = replace(record, log=record.log[:4]).to_json()
    status, (line,) = igroteka("review --json --seed 4", record)
    moves = json.loads(line)["moves"]
    assert status == 0 and moves
    for move in moves:
        assert {"seat": move["seat"], **move["played"]} == record["log"][move["at"]]
        assert 0 <= move["chance"] <= move["best_chance"] <= 1
        _, (position,) = igroteka("replay --json", {**record, "log": record["log"][: move["at"]]})
        assert move["best"] in json.loads(position)["legal"]
    seat = moves[0]["seat"]
    _, (line,) = igroteka(f"review --json --seed 4 --seat {seat}", record)
    assert json.loads(line)["moves"] == [move for move in moves if move["seat"] == seat]


def test_the_account_names_a_mistake_and_what_was_better(igroteka, monkeypatch):
    monkeypatch.undo()  # so that the gap stands out of the noise
    status, lines = igroteka("review --seat 0 --language en", wasted_jokers())
    assert status == 0
    assert lines[3].startswith("<Ann>: ")
    assert lines[4].startswith("   1 ") and lines[4].endswith("← mistake")
    assert re.search(r"Better: .+ — \d+%\. It picks up pearls worth 6 points", lines[5])


def test_a_refused_record_does_not_stop_the_others(igroteka):
    two_seats = replace(random_record(GAMES["pearls"], 2), log=[]).to_json()
    broken = continued({"seat": 2, "pass": True})
    status, lines = igroteka("review --json --seat 2", "{", broken, two_seats, DEALT)
    assert status == 1
    assert [json.loads(line) for line in lines[1:]] == [
        {"error": "seat 2 leads and cannot pass", "at": 1},
        {"error": "there is no seat 2: the seats are 0 to 1", "at": None},
        {"moves": []},
    ]
