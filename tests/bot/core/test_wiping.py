"""Erased rows leave no bytes behind, and wiping a large file waits for a lull in play."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core import erasures

HOUR = 3600


def leave_stray_bytes(club):
    """Rows that moved between pages before they were deleted."""
    rng = Random(1)
    notes = [
        (rng.randrange(3000), rng.choice(["Zenobia", "Anna"]), bytes(rng.randrange(500))) for _ in range(3000)
    ]
    with closing(sqlite3.connect(club.path)) as other:
        other.executescript(
            "PRAGMA secure_delete = ON; CREATE TABLE notes (id INTEGER PRIMARY KEY, name, text)"
        )
        other.executemany("REPLACE INTO notes VALUES (?, ?, ?)", notes)
        other.executescript("DELETE FROM notes WHERE name = 'Zenobia'; PRAGMA wal_checkpoint(TRUNCATE)")
    assert has_stray_bytes(club)


def has_stray_bytes(club):
    return any(b"Zenobia" in file.read_bytes() for file in club.path.parent.glob("kozyr.db*"))


async def forget_somebody(club):
    (anna,) = await club.users(1)
    await club.app.core.erasures.begin(anna.id)
    await club.settle()


@pytest.fixture
def large_file(monkeypatch):
    monkeypatch.setattr(erasures, "_QUICK_TO_REWRITE", 0)


async def test_a_small_file_is_wiped_at_once_and_again_later(club):
    leave_stray_bytes(club)
    await forget_somebody(club)
    assert not has_stray_bytes(club)
    club.sql("DROP TABLE notes")
    leave_stray_bytes(club)
    await club.restart(after=6 * HOUR)
    assert not has_stray_bytes(club)


async def test_a_large_file_waits_for_a_lull(club, large_file, monkeypatch):
    leave_stray_bytes(club)
    await forget_somebody(club)
    assert has_stray_bytes(club)
    monkeypatch.setattr(erasures, "_LULL_SECONDS", 0)
    await club.wait(HOUR)
    assert not has_stray_bytes(club)


async def test_a_large_file_is_wiped_within_a_day_without_a_lull(club, large_file):
    leave_stray_bytes(club)
    await forget_somebody(club)
    await club.wait(19 * HOUR, step=HOUR)
    assert has_stray_bytes(club)
    await club.wait(2 * HOUR, step=HOUR)
    assert not has_stray_bytes(club)
    assert club.sql("SELECT * FROM outbox") == []
