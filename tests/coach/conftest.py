import pytest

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
