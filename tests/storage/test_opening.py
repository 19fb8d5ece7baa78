import asyncio
import socket
import subprocess
import sys
import traceback
from pathlib import Path

import pytest

from storage.database import StorageError, StorageUnavailable
from storage.opening import open_database, sqlite_path
from storage.postgres import for_asyncpg
from tests.storage.kit import migrated


def test_the_kinds_of_url():
    assert sqlite_path("sqlite:///games.db") == Path("games.db")
    assert sqlite_path("sqlite:////data/games.db") == Path("/data/games.db")
    assert sqlite_path("postgresql://127.0.0.1/games") is None
    assert sqlite_path("postgres://127.0.0.1/games") is None


@pytest.mark.parametrize(
    "url",
    ["games.db", "sqlite://games.db", "sqlite:///", "sqlite:///:memory:", "mysql://a:pearl@b"],
)
def test_other_urls_are_refused_unquoted(url):
    with pytest.raises(StorageError, match="must") as refusal:
        sqlite_path(url)
    assert "pearl" not in str(refusal.value)


async def test_a_missing_folder_is_made(tmp_path):
    async with migrated(f"sqlite:///{tmp_path}/a/b/games.db"):
        assert (tmp_path / "a/b/games.db").is_file()


@pytest.fixture
def closed_port():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        yield ours.getsockname()[1]


@pytest.mark.parametrize("sign", ["", "@", "/", "?", "#", "["])
def test_no_failure_shows_the_password(closed_port, sign):
    url = f"postgresql://anna:mother{sign}pearl@127.0.0.1:{closed_port}/games"
    with pytest.raises(StorageError, match="%40" if sign else "out of reach.*Check") as failure:
        asyncio.run(open_database(url))
    assert isinstance(failure.value, StorageUnavailable) == (not sign)
    told = "".join(traceback.format_exception(failure.value))
    assert "mother" not in told and "pearl" not in told


def test_verifying_with_no_root_certificate_says_what_to_add(monkeypatch, tmp_path, closed_port):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(StorageError, match="sslrootcert"):
        asyncio.run(open_database(f"postgresql://127.0.0.1:{closed_port}/x?sslmode=verify-full"))


def test_without_the_extra_it_says_how_to_get_it(monkeypatch, closed_port):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    monkeypatch.delitem(sys.modules, "storage.postgres", raising=False)
    with pytest.raises(StorageError) as failure:
        asyncio.run(open_database(f"postgresql://127.0.0.1:{closed_port}/games"))
    assert str(failure.value).endswith(f"run {sys.executable} -m pip install asyncpg")


def test_sqlite_does_without_asyncpg():
    code = "import sys, storage.opening, storage.backups; sys.exit('asyncpg' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_parameters_that_only_libpq_knows_are_left_out_or_explained():
    url = "postgresql://anna@db/games"
    assert for_asyncpg(f"{url}?connect_timeout=5&keepalives_idle=9") == url
    assert for_asyncpg(f"{url}?channel_binding=prefer&sslmode=require") == f"{url}?sslmode=require"
    with pytest.raises(StorageError, match=r"channel_binding=require.*verify-full"):
        for_asyncpg(f"{url}?sslmode=require&channel_binding=require")
