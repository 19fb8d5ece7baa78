import asyncio
import pickle
from math import inf
from types import SimpleNamespace

import pytest

from dealer.thinking import Priority, Thinkers
from games.pearls.hard import chances as pearls_chances
from games.pearls.hard import search as pearls_search
from games.twelve_days.hard import chances as twelve_days_chances
from games.twelve_days.hard import search as twelve_days_search


@pytest.fixture(autouse=True)
def little_thought(monkeypatch):
    """These tests are about the chat. tests/games/ has the evaluation at its full size."""
    monkeypatch.setattr(pearls_chances, "WORLDS", pearls_chances.BATCHES)
    monkeypatch.setattr(twelve_days_chances, "CHAINS", 12)
    monkeypatch.setattr(pearls_search, "BUDGET", 0)
    monkeypatch.setattr(twelve_days_search, "BUDGET", 0)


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
