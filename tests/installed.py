"""Plays against an Igroteka that is installed elsewhere: `python -m tests.installed VENV`."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from playground.server import serve
from playground.telegram import Limits, Telegram
from tests.support.processes import ROOT, Crowd, eventually

AT_FULL_SPEED = ("RATE_OVERALL", "RATE_CHAT", "RATE_GROUP", "PACE")


class Installation:
    def __init__(self, venv, home):
        self.venv = venv
        self.program = venv / "bin" / "igroteka"
        # Nothing of this environment, through which the checkout might be found.
        self.place = {"cwd": home, "env": {"HOME": home, "PATH": os.defpath}, "text": True}

    def output(self, *arguments, **more):
        return subprocess.check_output((self.program, *arguments), **self.place, **more)

    @contextmanager
    def running(self, *arguments):
        command = (self.program, *arguments)
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self.place) as process:
            try:
                yield process
                process.send_signal(signal.SIGTERM)
                assert process.wait(10) == 0
            finally:
                process.kill()


def check_files(installation):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    files = subprocess.check_output(("git", "ls-files", *packages), cwd=ROOT, text=True).split()
    (installed,) = installation.venv.glob("lib/*/site-packages")
    missing = [name for name in files if not (installed / name).is_file()]
    assert files and not missing, f"not installed: {missing}"
    print(f"all {len(files)} files are installed")


async def check_run(installation):
    telegram = Telegram(limits=Limits.off())
    methods = set()
    telegram.watchers.append(lambda call: methods.add(call.method))
    async with serve(telegram) as url:
        settings = {"BOT_TOKEN": telegram.token, "API_URL": url, **dict.fromkeys(AT_FULL_SPEED, 0)}
        lines = [f"IGROTEKA_{name}={value}\n" for name, value in settings.items()]
        Path(installation.place["cwd"], ".env").write_text("".join(lines))
        vera = telegram.add_user("Вера", "ru")
        vera.say(vera.dm, "/start")
        crowd = Crowd(telegram, games_each=1)
        crowd.gather(groups=2, computers=("easy",))
        with installation.running("run"):
            await crowd.until(lambda: len(crowd.finished) == 2, patience=120)
    assert re.search("[а-я]{5}", vera.dm.last.text), "no Russian"
    assert "sendPhoto" in methods, "no pictures"
    positions = installation.output("replay", "--json", input=installation.output("export"))
    assert [json.loads(line)["over"] for line in positions.splitlines()] == [True, True]
    print(f"igroteka run hosted two whole games, with {crowd.moves} moves by people")


def check_playground(installation):
    with installation.running("playground", "--port", "0") as process:
        url = re.search(r"http://\S+", process.stdout.readline())[0]
        for path in ("/", "/main.js", "/theme.css"):
            assert httpx.get(url + path, trust_env=False).raise_for_status().text
        asyncio.run(
            eventually(lambda: httpx.get(f"{url}/app/", trust_env=False).is_success, "the Mini App")
        )
        for path in ("main.js", "words.json", "font.ttf", "art/pearls/card-red.webp"):
            assert httpx.get(f"{url}/app/static/any/{path}", trust_env=False).raise_for_status()
    print("igroteka playground served its page, and the Mini App")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        installed = Installation(Path(sys.argv[1]).absolute(), folder)
        check_files(installed)
        asyncio.run(check_run(installed))
        check_playground(installed)
