"""WebKit, which is every iPhone's browser, driven by WebDriver on a virtual display."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.support.browser import PATIENCE
from tests.support.ports import free_port

PROGRAMS = ("xvfb-run", "WebKitWebDriver")


class WebKit:
    def __init__(self, url):
        self._url = url
        self._opener = build_opener(ProxyHandler({}))
        for _ in range(PATIENCE * 10):
            try:
                self._url += "/" + self._ask("", capabilities={})["sessionId"]
                break
            except URLError:  # the driver is not listening yet
                time.sleep(0.1)
        self._ask("/timeouts", script=2 * PATIENCE * 1000)

    def open(self, url, size):
        self._ask("/window/rect", width=size["width"], height=size["height"])
        self._ask("/url", url=url)

    def run(self, script, *arguments):
        """`script` is a function's body. A promise that it returns is awaited."""
        return self._ask("/execute/sync", script=script, args=arguments)

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._ask("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def _ask(self, path, **body):
        request = Request(self._url + path, json.dumps(body).encode())
        try:
            with self._opener.open(request, timeout=3 * PATIENCE) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise AssertionError(f"WebKit refused {path}: {error.read().decode()}") from None


@contextmanager
def webkit():
    if not all(map(shutil.which, PROGRAMS)):
        lacking = pytest.fail if os.environ.get("CI") else pytest.skip
        lacking("install webkit2gtk-driver and xvfb to run the WebKit test")
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no GPU
    with subprocess.Popen(command, env=environment, start_new_session=True) as driver:
        try:
            yield WebKit(f"http://127.0.0.1:{port}/session")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
