import asyncio
import pickle
from math import inf
from types import SimpleNamespace

import pytest

from dealer.thinking import Priority, Thinkers


@pytest.fixture
def background(monkeypatch):
    """Counts the thinkers' background jobs, holds up those after `most`, or fails them.

    Every job is pickled, as on its way to a worker process.
    """
    jobs, run = SimpleNamespace(done=0, most=inf, broken=False), Thinkers.run

    async def watched(thinkers, job, priority):
        if priority is Priority.BACKGROUND:
            while jobs.done >= jobs.most:
                await asyncio.sleep(1)
            if jobs.broken:
                raise MemoryError
            jobs.done += 1
        return await run(thinkers, pickle.loads(pickle.dumps(job)), priority)

    monkeypatch.setattr(Thinkers, "run", watched)
    return jobs
