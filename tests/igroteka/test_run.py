"""Starting and stopping. The mistakes are made in this process, and the signals go to real ones."""

import asyncio
import contextlib
import os
import re
import signal
import socket
import sqlite3
import stat
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from igroteka.config.settings import Settings
from igroteka.database.file import exclusive_use
from igroteka.service.process import choose_proxy
from playground.faults import BadGateway, Fail, Hang
from tests.support.forking import Forked
from tests.support.processes import ROOT, eventually


@contextlib.contextmanager
def started(*arguments, stderr=subprocess.PIPE, **environment):
    with subprocess.Popen(
        (sys.executable, *arguments),
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def forked(*arguments, log_mode="w", **environment):
    """Its output goes to the file `out`, and its error output to `log`."""
    Path("log").touch()
    with Path("out").open("w") as out, Path("log").open(log_mode) as log:
        process = Forked(arguments, Path.cwd(), os.environ | environment, out, log)
    try:
        yield process
    finally:
        process.kill()


def exit_status(process):
    until(lambda: process.poll() is not None)
    return process.returncode


def stop(process, number=signal.SIGTERM):
    """Gives its log."""
    process.send_signal(number)
    assert exit_status(process) == 0, Path("log").read_text()
    return Path("log").read_text()


def until(condition):
    asyncio.run(eventually(condition, "the bot"))


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


def test_without_a_token_it_says_how_to_get_one(operator):
    assert "/newbot to @BotFather" in operator.refused("run")
    assert not list(operator.folder.iterdir())


def test_a_wrong_token(operator, telegram):
    operator.set(bot_token="123456:not-this-one", log_level="DEBUG")
    assert "does not accept the token" in operator.refused()


def test_a_second_copy_stays_down_however_often_it_is_started(operator, telegram):
    telegram.faults.append(lambda call: Fail(409) if call.method == "getUpdates" else None)
    status, _, err = operator.run("run", "--stay-down", "second-copy")
    assert status == 2 and "then delete second-copy" in err
    telegram.methods_called.clear()
    assert "stays down" in operator.refused("run", "--stay-down", "second-copy")
    assert "getUpdates" not in telegram.methods_called
    for supervised in ("deploy/igroteka.service", "Dockerfile"):
        assert "--stay-down" in (ROOT / supervised).read_text()


def test_a_wrong_path_to_the_server_is_not_blamed_on_the_token_alone(operator, telegram):
    os.environ["IGROTEKA_API_URL"] += "/api"
    assert "check IGROTEKA_API_URL" in operator.refused("run")


def test_telegram_is_out_of_reach_and_then_turns_the_bot_away(operator, telegram):
    answers = iter([BadGateway(), Fail(400, "Logged out")])
    telegram.faults.append(lambda call: next(answers))
    status, _, err = operator.run("run")
    warning, refusal = err.splitlines()
    assert "set IGROTEKA_PROXY" in warning
    assert status == 2 and "turns this bot away (Logged out)" in refusal


def test_a_made_up_token_does_not_garble_the_advice(operator, telegram):
    operator.set(bot_token="1:a")
    assert "Telegram does not accept the token" in operator.refused()


@pytest.mark.parametrize(
    "secret",
    [
        "1234567:" + "hunter2" * 5,
        "postgresql://me:hunter2@db/x",
        "postgresql:///x?password=hunter2",
    ],
)
def test_a_secret_typed_as_an_argument_is_not_repeated(operator, capsys, secret):
    for arguments in ([secret], ["run", secret], ["run", f"--token={secret}"]):
        with pytest.raises(SystemExit, match="2"):
            operator.run(*arguments)
        err = capsys.readouterr().err
        assert "goes in the environment or a .env file" in err and "hunter2" not in err
    assert "hunter2" not in operator.refused("replay", secret)


def test_certificates_that_cannot_be_read(operator, telegram, busy_port):
    operator.set(proxy=f"http://127.0.0.1:{busy_port}")
    os.environ["SSL_CERT_FILE"] = "gone.pem"
    assert re.search(r"gone\.pem.*SSL_CERT_FILE", operator.refused("run"))


def test_a_folder_that_cannot_be_written_to(operator, telegram):
    Path("taken").write_text("a file, since permissions do not stop root")
    operator.set(database_url="sqlite:///taken/games.db")
    assert re.search(r"cannot write to .*taken.*IGROTEKA_DATABASE_URL", operator.refused("run"))


@pytest.mark.parametrize("command", ["run", "export"])
def test_a_file_that_is_no_database_is_left_alone(operator, telegram, command):
    Path("notes.db").write_text("milk, eggs\n" * 100)
    operator.set(database_url="sqlite:///notes.db")
    assert re.search(r"notes\.db.*not a.*database.*IGROTEKA_DATABASE", operator.refused(command))
    assert Path("notes.db").read_text() == "milk, eggs\n" * 100


@pytest.mark.parametrize("command", ["run", "export"])
def test_a_newer_database_is_left_alone(operator, telegram, command):
    with contextlib.closing(sqlite3.connect("new.db")) as newer:
        newer.executescript("CREATE TABLE schema_version AS SELECT 999 AS version")
    before = Path("new.db").read_bytes()
    operator.set(database_url="sqlite:///new.db")
    assert "upgrade Igroteka" in operator.refused(command)
    assert Path("new.db").read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_file_name_that_the_locale_cannot_spell(operator, telegram):
    Path(".env").write_text("IGROTEKA_DATABASE_URL=sqlite:///игры.db", encoding="utf-8")
    with started("-m", "igroteka", "run", LC_ALL="C", PYTHONUTF8="0") as bot:
        assert re.fullmatch(r"igroteka: .*LC_ALL.*\n", bot.communicate(timeout=60)[1])


def test_a_busy_port(operator, telegram, busy_port):
    operator.set(listen=f"127.0.0.1:{busy_port}")
    assert "IGROTEKA_LISTEN" in operator.refused("run")
    assert "--port" in operator.refused("playground", "--port", str(busy_port))


def test_a_system_proxy_of_an_unknown_kind(operator):
    os.environ["ALL_PROXY"] = "socks://127.0.0.1:1080"
    with pytest.raises(Exception, match=r"ALL_PROXY.*IGROTEKA_PROXY"):
        choose_proxy(Settings())


def test_a_fault_of_our_own_is_one_line_of_the_log(operator, telegram, monkeypatch):
    async def broken(settings, *_):
        raise RuntimeError(settings.token)

    monkeypatch.setattr("igroteka.service.process.run_bot", broken)
    status, _, err = operator.run("run")
    assert (status, err.count("\n")) == (1, 1)
    assert "RuntimeError: 7000000001:***" in err


def test_a_second_copy_is_refused_until_the_first_is_dead(operator, telegram, monkeypatch):
    monkeypatch.setattr("igroteka.database.file.PATIENCE", 0)
    folder = operator.folder / "igroteka"
    with forked() as first:
        until(lambda: "getUpdates" in telegram.methods_called)
        Path("link.db").symlink_to(folder / "igroteka.db")
        operator.set(database_url="sqlite:///link.db")
        assert "already running" in operator.refused("run")
        assert telegram.methods_called.count("getMe") == 1
        assert operator.run("export") == (0, "", "")

        modes = {stat.S_IMODE(file.stat().st_mode) for file in folder.rglob("*.db*")}
        assert (stat.S_IMODE(folder.stat().st_mode), modes) == (0o700, {0o600})
        first.kill()
        exit_status(first)
    with exclusive_use(Path("link.db")):
        pass


def test_a_bot_that_polls_loads_no_library_that_it_has_no_use_for(operator, telegram):
    with (
        Path("log").open("w") as imports,
        started("-X", "importtime", "-m", "igroteka", "run", stderr=imports) as bot,
    ):
        until(lambda: "getUpdates" in telegram.methods_called)
        loaded = set(stop(bot).split())
    assert {"aiohttp.client", "igroteka.service.app"} <= loaded
    assert not loaded & {"aiohttp.web", "numpy", "openskill", "playground", "segno", "tqdm"}


def test_sigterm_while_telegram_is_silent_at_start_up(operator, telegram):
    asked = []
    telegram.faults.append(lambda call: asked.append(call) or Hang())
    operator.set(log_level="DEBUG")
    with forked("run") as bot:
        until(lambda: asked)
        log = stop(bot)
    assert log.endswith("stopped\n")
    assert telegram.token.partition(":")[2] not in log


@pytest.mark.parametrize(
    "work",
    [
        "signal.raise_signal(signal.SIGTERM); life.run_until_stopped(lambda: asyncio.sleep(999))",
        "life.run_until_stopped(stuck)",
    ],
    ids=["before the work begins", "work that will not end"],
)
def test_a_signal_always_ends_the_process_well(work):
    script = f"""
import asyncio, signal, time
from igroteka.service import shutdown
shutdown.LONGEST_SHUTDOWN = 0.1
life = shutdown.Shutdown()
async def stuck():
    signal.raise_signal(signal.SIGTERM)
    time.sleep(999)
{work}
"""
    with started("-c", script) as process:
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 0


def test_the_playground_keeps_clear_of_a_real_bot_and_of_proxies(operator, busy_port):
    operator.set(database_url="sqlite:///real.db", webhook_url="nonsense", listen=busy_port)
    proxies = {"HTTP_PROXY": f"http://127.0.0.1:{busy_port}", "TMPDIR": str(operator.folder)}
    with forked("playground", "--port", "0", **proxies) as playground:
        until(Path("out").read_text)
        url = re.search(r"http://127\.0\.0\.1:\d+", Path("out").read_text())[0]
        with httpx.stream("GET", f"{url}/events", timeout=60) as snapshots:
            assert any("callback_data" in line for line in snapshots.iter_lines())
        assert len(list(operator.folder.glob("*/playground.db"))) == 1
        assert stop(playground, signal.SIGINT) == ""
    assert {file.name for file in operator.folder.iterdir()} == {"out", "log"}


@pytest.mark.parametrize(("module", "token"), [("playground", ""), ("run", "1:a")])
def test_with_no_command_the_token_decides(operator, monkeypatch, module, token):
    for name in ("playground", "run"):
        monkeypatch.setattr(f"igroteka.commands.{name}.run_with", lambda _, name=name: name)
    operator.set(bot_token=token)
    assert operator.run()[0] == module


def test_an_output_that_takes_nothing_gets_one_line(tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open("rb") as unwritable:
        command = (sys.executable, "-m", "igroteka", "--version")
        done = subprocess.run(command, stdout=unwritable, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert re.fullmatch(r"igroteka: cannot use the output: .*\n", done.stderr)


@pytest.mark.parametrize(("arguments", "status"), [(["run"], 2), (["doctor"], 1)])
def test_a_log_that_takes_nothing_leaves_the_exit_status_alone(operator, arguments, status):
    operator.set(paec=1)
    with forked(*arguments, log_mode="r") as command:
        assert exit_status(command) == status
