import inspect

import pytest
from hypothesis import settings

from tests import virtual_time
from tests.databases import SqliteFile

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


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


@pytest.fixture
def database(tmp_path):
    return SqliteFile(tmp_path / "igroteka.db")
