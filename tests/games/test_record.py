import pytest

from games.catalogue import GAMES
from games.kit.record import Record, RecordError, last_position, positions, read_record
from tests.games.random_play import random_record

EMPTY = {"format": 1, "game": "pearls", "players": 2, "first": 1, "log": []}


def test_defaults_are_filled_in():
    full = {**EMPTY, "options": {"full_deck": False}}
    assert Record(GAMES["pearls"], 2, 1, {}, ()).to_json() == full
    assert read_record(EMPTY, GAMES).to_json() == full


def test_other_keys_and_the_customs_of_a_table_change_nothing():
    record = random_record(GAMES["pearls"], 2)
    data = record.to_json()
    data |= {
        "id": 7,
        "options": {"open_scores": True},
        "log": [{**e, "time": 1} for e in record.log],
    }
    assert last_position(read_record(data, GAMES)) == last_position(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2 is newer than this release"),
        ({"format": True}, "format must be 1, not true"),
        ({"format": "1"}, "format must be 1, not '1'"),
        ({"game": "chess"}, "game must be pearls or twelve-days, not 'chess'"),
        ({"game": ["pearls"]}, "game must be"),
        ({"players": 7}, "players must be a whole number from 2 to 6, not 7"),
        ({"players": 2.0}, "players must be a whole number"),
        ({"first": True}, "first must be a whole number from 0 to 1, not true"),
        ({"first": 2}, "first must be"),
        ({"first": -1}, "first must be"),
        ({"options": []}, "options must be an object"),
        ({"options": {"full_deck": 1}}, "full_deck must be false or true, not 1"),
        (
            {"game": "twelve-days", "players": 3, "options": {"gifts": 7}},
            "must be 6 or 12 or 3, not 7",
        ),
        ({"game": "twelve-days", "players": 3, "options": {"gifts": 6.0}}, "must be 6 or 12"),
        ({"options": {"fulldeck": True}}, "no option 'fulldeck'; the nearest is 'full_deck'"),
        ({"options": {"speed": 2}}, "pearls has no option 'speed'"),
        ({"game": "twelve-days", "players": 3, "options": {"gift": 12}}, "nearest is 'gifts'"),
        ({"option": {"full_deck": True}}, "has 'option' and no 'options'"),
        ({"log": {}}, "log must be a list"),
    ],
)
def test_a_fault_outside_the_log_is_named_and_has_no_index(change, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        read_record(EMPTY | change, GAMES)
    assert refusal.value.at is None


@pytest.mark.parametrize("key", EMPTY)
def test_a_missing_key_is_named(key):
    with pytest.raises(RecordError, match=f'has no "{key}"'):
        read_record({k: v for k, v in EMPTY.items() if k != key}, GAMES)


def test_positions_stop_at_the_first_faulty_entry():
    data = random_record(GAMES["pearls"], 2).to_json()
    data["log"][3] = data["log"][5] = "resign"
    seen = []
    with pytest.raises(RecordError, match="must be an object") as refusal:
        seen.extend(positions(read_record(data, GAMES)))
    assert refusal.value.at == len(seen) == 3
