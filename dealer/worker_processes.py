"""Starts worker processes. Each imports this module, so keep asyncio out of it: it takes 6 MB."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


class WorkerProcesses(ProcessPoolExecutor):
    """Processes that exit when they are shut down, even in mid-job, or when the bot is killed."""

    def __init__(self, workers: int) -> None:
        # Forking a process that runs threads is not safe.
        super().__init__(workers, multiprocessing.get_context("spawn"), _prepare_worker)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        processes = list((self._processes or {}).values())  # public only from Python 3.14
        super().shutdown(wait=False, cancel_futures=cancel_futures)
        for process in processes:
            process.kill()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which shuts us down
    if hasattr(os, "nice"):
        os.nice(5)  # people's taps come first
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)
