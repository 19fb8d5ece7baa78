from pathlib import Path

import pytest

from tests.igroteka.test_unfit_databases import make


@pytest.fixture(autouse=True)
def games(operator):
    make("sqlite:///games.db", migrated=True)
    operator.set(database_url="sqlite:///games.db")


def test_it_names_the_database_that_it_found(operator):
    assert operator.run("backup", "copy.db")[1].endswith(" from games.db to copy.db.\n")


def test_a_dash_is_not_taken_for_a_name(operator):
    assert "standard output" in operator.refused("backup", "-")
    assert not Path("-").exists()


def test_a_closed_error_output_neither_stops_it_nor_spills_into_the_output(operator, monkeypatch):
    operator.set(paec=1)
    monkeypatch.setattr("sys.stderr", None)
    status, out, _ = operator.run("backup", "copy.db")
    assert status == 0 and out.startswith("Backed up")
