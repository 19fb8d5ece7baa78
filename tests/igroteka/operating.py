"""An operator's machine: an empty folder, no settings, and a fake Telegram."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
import threading
from unittest import mock

import pytest

from igroteka.cli import main
from tests.support.browser import PATIENCE, running_playground


class Operator:
    def __init__(self, folder, capsys):
        self.folder = folder
        self.capsys = capsys

    def set(self, **settings):
        os.environ.update({f"IGROTEKA_{name.upper()}": str(v) for name, v in settings.items()})

    def run(self, *arguments):
        """The exit status, the output and the error output."""
        signal.signal(signal.SIGALRM, lambda *_: pytest.fail("the command did not end"))
        signal.alarm(PATIENCE)
        try:
            with process_put_back():
                return main(arguments), *self.capsys.readouterr()
        finally:
            signal.alarm(0)

    def refused(self, *arguments):
        """The one line with which the command gives up."""
        status, out, err = self.run(*arguments)
        assert (status, out) == (2, "")
        assert err.startswith("igroteka: ") and err.count("\n") == 1, err
        return err


@contextlib.contextmanager
def process_put_back():
    """A command takes over the log and the signals of its process, which here is pytest's."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    level = logging.root.level
    with (
        mock.patch.object(logging.root, "handlers", []),
        mock.patch.object(logging, "raiseExceptions", True),
        mock.patch.object(sys, "unraisablehook", sys.unraisablehook),
        mock.patch.object(threading, "excepthook", threading.excepthook),
    ):
        try:
            yield
        finally:
            logging.captureWarnings(False)
            logging.root.setLevel(level)
            for number, handler in handlers.items():
                signal.signal(number, handler)


@pytest.fixture
def operator(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("IGROTEKA_") and not name.upper().endswith("_PROXY")
    }
    with mock.patch.dict(os.environ, kept, clear=True, XDG_DATA_HOME=str(tmp_path)):
        yield Operator(tmp_path, capsys)


@pytest.fixture
def telegram(operator):
    """The settings lead to it."""
    with running_playground(lambda site: asyncio.Event().wait()) as site:
        operator.set(bot_token=site.token, api_url=site.api_url)
        site.telegram.methods_called = called = []
        site.telegram.watchers.append(lambda call: called.append(call.method))
        yield site.telegram
