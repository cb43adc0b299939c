import pytest

from bot.core import database
from bot.telegram import connection as client


@pytest.fixture(autouse=True)
def _impatient_with_locks(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)


@pytest.fixture
def impatient(monkeypatch):
    """Calls time out soon. Name it before `club`."""
    monkeypatch.setattr(client, "_REQUEST_SECONDS", 0.5)
