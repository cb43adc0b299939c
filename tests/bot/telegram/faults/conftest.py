import pytest

from bot.core import database


@pytest.fixture(autouse=True)
def _impatient_with_locks(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
