"""Whatever a file holds, each record in it is played or refused with a cause."""

import io
import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from games.catalogue import GAMES
from games.kit.game import defaults, move_entry
from games.kit.record import Record, RecordError, last_position
from igroteka.records.files import error_line, read_stream, record_of
from tests.fuzz.kit import JSON, damaged, examples, spliced

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le")
PIECES = st.binary(max_size=3) | st.sampled_from(
    [*(bytes([sign]) for sign in b'{}[]",:\\\n\r '), b"\xff\xfe", b"1e999", b"9" * 200, b"[" * 99]
)


def begun(game):
    players, options, rng, log = game.players[0], defaults(game.options), Random(1), []
    state = game.start(players, 0, options)
    for _ in range(8):
        dealing = game.to_move(state) is None
        move = None if dealing else rng.choice(game.legal(state))
        log.append(game.deal(state, rng) if dealing else move_entry(game, state, move))
        state, _ = game.apply(state, log[-1])
    return Record(game, players, 0, options, log).to_json()


RECORDS = json.loads(json.dumps([begun(game) for game in GAMES.values()]))
FILES = [
    *(json.dumps(RECORDS, indent=indent).encode() for indent in (None, 1)),
    "\n".join(map(json.dumps, RECORDS)).encode(),
]


def found_in(content):
    return list(read_stream(io.BufferedReader(io.BytesIO(content))))


def play_or_refuse(found):
    try:
        record = record_of(found)
        return record.game.scores(last_position(record))
    except RecordError as error:
        assert 0 < len(str(error)) < 400
        str(error).encode()  # it can be printed
        return error_line(error)


@examples(4)
@given(st.sampled_from(RECORDS).flatmap(damaged))
def test_a_damaged_record_costs_no_other(record):
    lines = [RECORDS[0], record if isinstance(record, dict) else {"log": record}, RECORDS[1]]
    before, middle, after = found_in("\n".join(map(json.dumps, lines)).encode())
    assert [before.data, after.data] == RECORDS
    assert play_or_refuse(middle)


@examples(4)
@given(st.binary() | st.sampled_from(FILES).flatmap(lambda file: spliced(file, PIECES)))
def test_damaged_bytes_are_played_or_refused_line_by_line(content):
    everything = found_in(content)
    assert all(map(play_or_refuse, everything))
    assert all(0 < found.line <= len(content) for found in everything)


@examples(2)
@given(
    st.lists(JSON, min_size=1, max_size=3),
    st.sampled_from((None, 0, 2)),
    st.sampled_from(ENCODINGS),
    st.booleans(),
)
def test_good_json_is_cut_as_a_parser_would_read_it(notes, indent, encoding, as_a_list):
    records = [{"format": 1, "note": note} for note in notes]
    texts = [json.dumps(each, indent=indent) for each in ([records] if as_a_list else records)]
    read = [found.data for found in found_in("\n".join(texts).encode(encoding))]
    assert json.dumps(read) == json.dumps(records)
