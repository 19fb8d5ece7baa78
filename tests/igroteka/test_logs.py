import asyncio
import gc
import logging
import socket
import threading
import warnings

import asyncpg

from igroteka.config.settings import Settings
from igroteka.service.logs import start_logging
from tests.igroteka.operating import process_put_back

SETTINGS = Settings(
    token="123456:token-part",
    database_url="postgresql://me:data%40base@127.0.0.1/games?password=second-word",
    proxy="socks5://me:proxy-word@127.0.0.1:1080",
    webhook_secret="hook-word",
    log_level="DEBUG",
)
SECRETS = ("token-part", "data%40base", "data@base", "second-word", "proxy-word", "hook-word")
log = logging.getLogger("bot.sample")


def logged(capsys, *events):
    with process_put_back():
        start_logging(SETTINGS)
        for event in events:
            event()
    return capsys.readouterr().err.splitlines()


def fail():
    raise ValueError(" ".join(SECRETS))


def test_an_event_is_one_line_with_no_secret_however_it_comes(capsys):
    def caught():
        try:
            fail()
        except ValueError:
            log.exception("update %d failed", 7)

    def in_a_thread():
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()

    lines = logged(
        capsys,
        caught,
        in_a_thread,
        lambda: log.debug("%r", SECRETS),
        lambda: warnings.warn(" ".join(SECRETS), stacklevel=1),
    )
    assert len(lines) == 4
    assert "ERROR bot.sample: update 7 failed\\nTraceback" in lines[0]
    for line in lines:
        assert line.count("***") >= len(SECRETS)
        assert not any(secret in line for secret in SECRETS)


def test_a_name_cannot_forge_a_line_or_drive_the_terminal(capsys):
    (line,) = logged(capsys, lambda: log.info("%s", "Аня\r\n\x1b[2J\u2028\u202e"))
    assert line.endswith(r"Аня\r\n\x1b[2J\u2028\u202e")


def test_libraries_that_quote_requests_stay_quiet_even_at_debug(capsys):
    def chatter():
        for name in ("httpx", "httpcore.http11", "telegram.Bot", "aiosqlite"):
            logging.getLogger(name).info("a hand")

    assert logged(capsys, chatter) == []


def test_a_password_is_not_given_away_by_stars_in_the_heading(capsys):
    with process_put_back():
        start_logging(Settings(database_url="postgresql://bot:sample@127.0.0.1/games"))
        log.info("the password is sample")
    assert capsys.readouterr().err.endswith("Z INFO bot.sample: the password is ***\n")


def test_a_connection_given_up_at_any_step_is_no_error(capsys):
    async def give_up_at_every_step(port):
        for steps in range(12):
            connecting = asyncio.create_task(asyncpg.connect(f"postgresql://me@127.0.0.1:{port}"))
            for _ in range(steps):
                await asyncio.sleep(0)
            connecting.cancel()
            await asyncio.gather(connecting, return_exceptions=True)

    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        lines = logged(capsys, lambda: asyncio.run(give_up_at_every_step(port)), gc.collect)
    assert [line for line in lines if " ERROR " in line] == []


def test_any_other_failure_that_nobody_awaits_is_an_error(capsys):
    async def lose_the_connection():
        raise ConnectionError("in a task")

    async def forget():
        asyncio.get_running_loop().create_future().set_exception(ValueError("in a future"))
        await asyncio.wait([asyncio.create_task(lose_the_connection())])

    text = "".join(logged(capsys, lambda: asyncio.run(forget()), gc.collect))
    assert "ValueError: in a future" in text
    assert "ConnectionError: in a task" in text
