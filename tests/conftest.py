import gc
import inspect

import pytest
from hypothesis import settings

from games.catalogue import GAMES
from tests.games.random_play import kit
from tests.support import shortcuts, virtual_time
from tests.support.databases import (
    POSTGRES,
    PostgresSchema,
    QuickSqliteFile,
    SqliteFile,
    spare_schemas,
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


def pytest_configure(config):
    # With a game deleted, the files that import it fail, and the others still run.
    config.option.continue_on_collection_errors = True
    gc.set_threshold(50_000)  # at the usual 700, collecting takes a tenth of the time
    for marker in (
        "sqlite_only: left out when IGROTEKA_TEST_POSTGRES is set",
        "postgres_only: left out unless IGROTEKA_TEST_POSTGRES is set to a server's URL",
        "database: given to every test that uses the fixture of that name",
    ):
        config.addinivalue_line("markers", marker)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    other_engine = "sqlite_only" if POSTGRES else "postgres_only"
    config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker(other_engine)])
    items[:] = [item for item in items if not item.get_closest_marker(other_engine)]
    for item in items:
        if "database" in getattr(item, "fixturenames", ()):
            item.add_marker("database")


def pytest_collection_finish():
    gc.freeze()  # what has been imported is never garbage


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if POSTGRES and report.skipped and item.get_closest_marker("database"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped on PostgreSQL: {report.longrepr}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run `async def` tests on virtual time."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    virtual_time.run(
        test(**{n: pyfuncitem.funcargs[n] for n in inspect.signature(test).parameters})
    )
    return True


@pytest.fixture(scope="session")
def spares():
    with spare_schemas() as schemas:
        yield schemas


@pytest.fixture
def database(request, tmp_path, spares):
    if POSTGRES:
        with PostgresSchema(spares) as schema:
            yield schema
    else:
        testing_the_driver = request.path.parent.name == "storage"
        yield (SqliteFile if testing_the_driver else QuickSqliteFile)(tmp_path / "igroteka.db")


@pytest.fixture
def little_thought(monkeypatch):
    """For tests that are not about the search. tests/games/ has it at its full size."""
    for game in GAMES.values():
        kit(game).think_little(monkeypatch)


@pytest.fixture
def short_games():
    with shortcuts.short_games():
        yield


@pytest.fixture(autouse=True)
def _little_thought_on_virtual_time(request):
    if inspect.iscoroutinefunction(request.function):
        request.getfixturevalue("little_thought")
