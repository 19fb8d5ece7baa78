"""Processes for the work that would hold up the event loop."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


class WorkerProcesses(ProcessPoolExecutor):
    """Processes that go when they are dismissed, in mid-thought too, or when the bot is killed."""

    def __init__(self, workers: int) -> None:
        # Forking a process that runs threads is not safe.
        super().__init__(workers, multiprocessing.get_context("spawn"), _settle_in)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        processes = list((self._processes or {}).values())  # public only from Python 3.14
        super().shutdown(wait=False, cancel_futures=cancel_futures)
        for process in processes:
            process.kill()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which dismisses us
    if hasattr(os, "nice"):
        os.nice(5)  # people's taps come first
    threading.Thread(target=_follow_the_bot_out, daemon=True).start()


def _follow_the_bot_out() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)
