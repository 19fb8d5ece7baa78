"""`igroteka replay`, `advise` and `arena`, as their users call them."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from threading import Timer

import pytest

from games.catalogue import GAMES
from games.kit.record import last_position
from igroteka.cli import main
from tests.games.random_play import kit, random_record

HANDS = [[1] + [11] * 11, [12] * 12, [9, 9] + [10] * 10]
DEALT = {
    "format": 1,
    "game": "twelve-days",
    "players": 3,
    "first": 2,
    "log": [{"deal": {"hands": HANDS}}],
}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def continued(*entries):
    return {**DEALT, "log": [*DEALT["log"], *entries]}


def as_lines(records):
    return "".join(f"{r if isinstance(r, str) else json.dumps(r)}\n" for r in records)


@pytest.fixture
def igroteka(tmp_path, capsys):
    """Runs a command on a file of records, and returns its exit status and its lines."""

    def call(command, *records):
        file = tmp_path / "games.jsonl"
        file.write_text(as_lines(records), encoding="utf-8")
        status = main([*command.split(), str(file)])
        return status, capsys.readouterr().out.splitlines()

    return call


@contextmanager
def process(command, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    arguments = [sys.executable, "-m", "igroteka", *command.split()]
    with subprocess.Popen(arguments, text=True, env=os.environ | environment, **pipes) as child:
        watchdog = Timer(30, child.kill)  # a command that never answers must fail, not hang
        watchdog.start()
        try:
            yield child
        finally:
            watchdog.cancel()


def test_replay_prints_the_position_or_the_fault_of_each_record(igroteka):
    status, lines = igroteka(
        "replay --json",
        continued({"seat": 2, "play": [9]}),
        continued({"seat": 2, "play": [9]}, {"seat": 0, "play": [11]}),
        "oops",
        {**DEALT, "log": []},
    )
    unfinished = {"over": False, "scores": [0, 0, 0], "winners": []}
    assert list(map(json.loads, lines)) == [
        {**unfinished, "to_move": 0, "legal": [{"play": [1]}, {"pass": True}]},
        {"error": "an answer must start at 9 or lower, not at 11", "at": 2},
        {"error": "line 3 is not a record: 'oops'", "at": None},
        {**unfinished, "to_move": None, "legal": []},
    ]
    assert status == 1


@every_game
def test_replay_names_the_winner_of_a_finished_game(igroteka, game):
    record = random_record(game, 3)
    scores = list(game.scores(last_position(record)))
    data = record.to_json() | {"names": ["Ann", "Bob", "Cat"]}
    status, [line] = igroteka("replay --json", data)
    won = scores.index(max(scores))
    end = {"over": True, "to_move": None, "legal": [], "scores": scores, "winners": [won]}
    assert (status, json.loads(line)) == (0, end)

    for language, verdict in (("en", "Winner:"), ("ru", "Побеждает")):
        status, lines = igroteka(f"replay --language {language}", data)
        assert (status, lines[-2]) == (0, f"{verdict} {data['names'][won]}")
        indexes = [int(line[:4]) for line in lines if line[:4].strip().isdigit()]
        assert indexes == list(range(len(record.log)))
        assert "<" not in "".join(lines)


def test_the_account_goes_as_far_as_the_fault_and_on_to_the_next_record(igroteka):
    status, lines = igroteka(
        "replay --language en", continued({"seat": 2, "pass": True}), DEALT, {**DEALT, "log": []}
    )
    assert status == 1
    assert lines[:2] == ["12 Days of Christmas · 3 players · gifts=6", "   0  Deal 1"]
    assert "The record on line 1 is refused at entry 1: seat 2 leads and cannot pass" in lines
    assert "The game is not over. To move: Seat 2" in lines
    assert "The game is not over. A deal is due." in lines


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["a", "b", "<b>&amp;\x1b[2J\u202e\x9b\ud800\nx"], "<b>&amp;[2J x"),
        (["a", "Ann", "Ann"], "Ann (2)"),
        (["a", "b", "x" * 999], "x" * 32),
        (["a", "b", None], "Seat 2"),
        (["a"], "Seat 2"),
        ("abc", "Seat 2"),
    ],
)
def test_names_stay_text(igroteka, names, shown):
    _, lines = igroteka("replay --language en", DEALT | {"names": names})
    assert lines[-2] == f"The game is not over. To move: {shown}"


@every_game
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_advice_is_a_legal_entry_that_depends_only_on_the_seed_and_the_view(igroteka, game, level):
    record = random_record(game, 3)
    record = replace(record, log=record.log[:4])
    state = last_position(record)
    logs = [
        kit(game).with_hidden_cards_shuffled(record.log, state, game.to_move(state), Random(seed))
        for seed in range(6)
    ]
    twins = [replace(record, log=log).to_json() for log in logs]
    status, lines = igroteka(f"advise --level {level} --seed 3", *twins)
    assert (status, lines) == (0, [lines[0]] * 6)
    assert game.apply(state, json.loads(lines[0]))[0] != state


def test_advise_says_why_nobody_is_to_move(igroteka):
    ended = random_record(GAMES["pearls"], 2).to_json()
    status, lines = igroteka("advise --level hard", ended, {**DEALT, "log": []})
    assert status == 1
    assert list(map(json.loads, lines)) == [
        {"error": "nobody is to move: the game is over", "at": None},
        {"error": "nobody is to move: a deal is due", "at": None},
    ]


def test_advise_answers_on_an_open_pipe_and_stops_quietly_when_its_reader_leaves():
    forced = as_lines([continued({"seat": 2, "play": [9, 9]})])
    with process("advise --level hard") as advise:
        for question, answer in ((forced, '"pass": true'), ('{"format": 1\n', "cut short")):
            print(question, end="", file=advise.stdin, flush=True)
            assert answer in advise.stdout.readline()
        advise.stdout.close()
        print(forced, end="", file=advise.stdin, flush=True)
        assert (advise.stderr.read(), advise.wait()) == ("", 141)


def test_the_account_suits_any_console_and_never_loads_telegrams_library():
    with process("replay --language ru", PYTHONIOENCODING="ascii", PYTHONVERBOSE="1") as replay:
        output, imports = replay.communicate(as_lines([DEALT]))
    assert (replay.returncode, "gifts=6" in output) == (0, True)
    assert "import 'games.kit.record'" in imports
    assert "import 'telegram" not in imports


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("replay --json no-such-file", "cannot read no-such-file: No such file"),
        ("advise --level easy .", "cannot read ."),
        ("replay --language xx", "--language must be en or ru"),
        ("arena twelve-days easy easy", "twelve-days is for 3 to 8 players, not 2"),
        ("arena pearls easy easy --set gifts=6", "pearls has no option 'gifts'"),
        ("arena pearls easy easy --set full_deck=yes", "must be false or true, not 'yes'"),
    ],
)
def test_a_command_that_cannot_work_says_why(capsys, command, cause):
    assert main(command.split()) == 2
    assert cause in capsys.readouterr().err


def test_the_arena_plays_the_same_games_with_any_number_of_jobs(capsys):
    results = []
    for jobs in (1, 2):
        command = f"arena pearls easy random --games 3 --set full_deck=true --json --jobs {jobs}"
        assert main(command.split()) == 0
        output, progress = capsys.readouterr()
        result = json.loads(output)
        assert (result["games"], result["options"], progress) == (4, {"full_deck": True}, "")
        results.append([(row["share"], row["mean_score"]) for row in result["standings"]])
    assert results[0] == results[1]


def test_the_arena_reports_a_row_for_each_contender(capsys):
    main(["arena", "pearls", "random", "random", "--games", "2"])
    heading, _, row = capsys.readouterr().out.splitlines()
    assert heading == "pearls: 2 games, seed 1, full_deck=false, open_scores=false"
    assert row.split()[:7] == ["random", "x2", "100.0%", "34.2%", "-", "100.0%", "100%"]
