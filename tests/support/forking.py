"""Starts the program without the seconds that its imports take, for tests that are not about them.

A server imports it once, and then forks for each command. The child is a real process: it runs
`igroteka.__main__`, takes signals, starts workers and exits as Python does.
"""

import atexit
import functools
import gc
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Forked:
    """`python -m igroteka ARGUMENTS` in a session of its own, with a part of `Popen`'s methods."""

    def __init__(self, arguments, cwd, env, stdout, stderr):
        server = _server()
        server.send(("start", arguments, cwd, env))
        for file in (stdout, stderr):
            send_handle(server, file.fileno(), destination_pid=None)
        self.pid = server.recv()
        self.returncode = None

    def poll(self):
        if self.returncode is None:
            _server().send(("poll", self.pid))
            self.returncode = _server().recv()
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@functools.cache
def _server():
    """The connection to it. It exits when that closes."""
    ours, theirs = multiprocessing.Pipe()
    with theirs:
        process = subprocess.Popen(
            (sys.executable, "-c", f"from {__name__} import serve; serve({theirs.fileno()})"),
            cwd=ROOT,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
        )
    atexit.register(process.wait)
    atexit.register(ours.close)  # the last to be registered runs first
    return ours


def serve(descriptor):
    _load_the_program()
    with Connection(descriptor) as tests:
        _answer(tests)
    runpy.run_module("igroteka", run_name="__main__")


def _load_the_program():
    import igroteka.service.process
    import igroteka.service.server  # noqa: F401
    from bot.framework.routing.catalogue import catalogue
    from locales.loader import Locales

    catalogue()  # which imports every feature
    for words in Locales().languages.values():
        words("button-join")  # which parses the language
    gc.freeze()  # or each child would copy all of this memory to look for garbage in it


def _answer(tests):
    """Returns only in a child."""
    while True:
        try:
            request, *details = tests.recv()
        except EOFError:
            os._exit(0)
        if request == "poll":
            ended, status = os.waitpid(*details, os.WNOHANG)
            tests.send(os.waitstatus_to_exitcode(status) if ended else None)
            continue
        outputs = recv_handle(tests), recv_handle(tests)
        if (pid := os.fork()) == 0:
            return _set_up_the_child(*details, *outputs)
        for output in outputs:
            os.close(output)
        tests.send(pid)


def _set_up_the_child(arguments, cwd, env, stdout, stderr):
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(stdout, sys.stdout.fileno())
    os.dup2(stderr, sys.stderr.fileno())
    sys.argv[1:] = arguments
