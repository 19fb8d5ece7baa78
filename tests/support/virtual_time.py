"""An event loop on which waiting takes no time, and which always runs in the same order."""

import asyncio
import contextlib
import selectors
import threading
from collections import deque
from concurrent.futures import Executor, Future

PATIENCE = 30  # real seconds to wait for a thread or a socket before calling it a hang


class VirtualLoop(asyncio.SelectorEventLoop):
    """When nothing can run, the clock jumps to the next timer.

    It stands still while work is under way outside the loop, in a thread or a database server;
    such work is wrapped in `outside()`. What threads report is taken up only when the loop is
    idle, so their speed never changes the order of events.
    """

    def __init__(self):
        self._now = 0.0
        self._outside = 0
        self._reports = deque()
        self._home = threading.get_ident()
        super().__init__(_Selector(self))
        self._clock_resolution = 1e-6  # what a float still resolves after virtual months

    def time(self):
        return self._now

    @contextlib.contextmanager
    def outside(self):
        self._outside += 1
        try:
            yield
        finally:
            self._outside -= 1

    def run_in_executor(self, executor, func, *args):
        future = super().run_in_executor(executor or _AtOnce(), func, *args)
        self._outside += 1
        future.add_done_callback(self._came_back)
        return future

    def _came_back(self, _):
        self._outside -= 1

    def call_soon_threadsafe(self, callback, *args, context=None):
        if threading.get_ident() == self._home:
            return self.call_soon(callback, *args, context=context)
        self._reports.append((callback, args, context))
        self._write_to_self()
        return None

    def _take_report(self):
        if not self._reports:
            return False
        callback, args, context = self._reports.popleft()
        self.call_soon(callback, *args, context=context)
        return True


class _AtOnce(Executor):
    """For `asyncio.to_thread`, whose thread would race the database's."""

    def submit(self, work, /, *args):
        future = Future()
        try:
            future.set_result(work(*args))
        except Exception as error:
            future.set_exception(error)
        return future


class _Selector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        loop = self._loop
        has_sockets = len(self.get_map()) > 1  # besides the loop's own, which only wakes it
        if timeout == 0:
            return super().select(0) if has_sockets else []
        while not loop._take_report():
            waiting = loop._outside or timeout is None
            events = super().select(PATIENCE if waiting else 0) if waiting or has_sockets else []
            if any(key.fileobj != loop._ssock.fileno() for key, _ in events):
                return events
            if events:
                loop._read_from_self()
            elif waiting:
                raise TimeoutError("the event loop waits for something that never comes")
            else:
                loop._now += timeout
                break
        return []


def run(coroutine):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(coroutine)
