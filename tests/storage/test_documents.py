"""However a table's fields are grouped, its document keeps the keys that releases have stored."""

import json
from dataclasses import replace

from games.catalogue import GAMES
from storage.documents import Documents
from table import model

STORED = {
    "opened_at": 1.5,
    "touched_at": 2.5,
    "warned_at": 3.5,
    "host_seen_at": 4.5,
    "deals": 12,
    "moves_to_undo": 13,
    "invitation": "abc",
    "barred": [4],
    "youngest": 1,
    "youngest_guest": 2,
    "series": [{"person": 1, "member": "", "name": "Anna", "wins": 3}],
    "series_games": 5,
    "rematch_id": 6,
    "ending": "ended",
    "ended_by": 7,
    "ended_by_name": "Boris",
    "paused": True,
    "paused_at": 8.0,
    "paused_by": [0, 1],
    "daily": 9,
    "seed": "ff",
    "retry_of": 10,
    "retry_from": 11,
}


def test_grouped_fields_are_stored_under_their_flat_keys_and_read_back():
    documents, bare = Documents(GAMES), model.Table(1, model.Kind.GROUP, -1, 0, model.Times(0, 0))
    full = replace(
        bare,
        times=model.Times(opened_at=1.5, touched_at=2.5, warned_at=3.5, host_seen_at=4.5),
        deal=model.Deal(number=12, moves_to_undo=13),
        admission=model.Admission("abc", (model.Invitee(3, "Clara", guests=("Masha",)),), (4,)),
        youngest=model.Youngest(1, 2),
        series=model.Series((model.SeriesWins(1, "", "Anna", 3),), games=5, rematch_id=6),
        stop=model.Stop(model.Ending.ENDED, by=7, by_name="Boris"),
        pause=model.Pause(since=8.0, seats=(0, 1)),
        daily=model.DealOfTheDay(day=9, seed="ff"),
        retry=model.Retry(table_id=10, from_entry=11),
    )
    written = json.loads(documents.write(full))
    assert {key: written[key] for key in STORED} == STORED
    assert [invitee["guests"] for invitee in written["guests"]] == [["Masha"]]
    assert json.loads(documents.write(bare)).keys() == written.keys()
    for table in (bare, full):
        assert documents.read(1, -1, 0, documents.write(table)) == table
