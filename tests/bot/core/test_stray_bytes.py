"""Wiping the unused space in the database's pages, which must change nothing that SQLite reads."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core import stray_bytes
from bot.core.database import open_database


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(stray_bytes, "PAGES_A_STEP", 7)
    return tmp_path / "kozyr.db"


@pytest.fixture
async def database(path):
    async with open_database(path) as opened:
        async with opened.transaction() as transaction:
            await transaction.run("CREATE TABLE notes (id INTEGER PRIMARY KEY, name TEXT, text BLOB)")
            await transaction.run("CREATE INDEX notes_by_name ON notes (name)")
        yield opened


async def churn(database, notes, rng, names, count, synced=True):
    """Rows of every size in any order, some with overflow pages that look like pages of rows."""
    async with database.transaction(synced=synced) as transaction:
        rows = []
        for _ in range(count):
            text = bytes([13, 0, 0, 0, 0, 15]) * rng.choice([1, 5, 20, 20, 90, 1500])
            notes[key := rng.randrange(3000)] = rng.choice(names), text
            rows.append({"id": key, "name": notes[key][0], "text": text})
        await transaction.put("notes", *rows)


async def erase(database, notes):
    async with database.transaction() as transaction:
        for key in await transaction.column("DELETE FROM notes WHERE name = 'Zenobia' RETURNING id"):
            del notes[key]


def strays(path):
    return sum(file.read_bytes().count(b"Zenobia") for file in path.parent.glob("kozyr.db*"))


async def test_erased_rows_leave_no_byte_while_others_go_on_writing(database, path):
    notes, rng = {}, Random(1)
    await churn(database, notes, rng, ["Zenobia", "Anna", "Boris"], 2000)
    await erase(database, notes)
    await database.all("PRAGMA wal_checkpoint(TRUNCATE)")
    assert strays(path) > 0

    page, steps = 0, 0
    while page is not None:
        writing = churn(database, notes, rng, ["Anna"], 2, synced=steps % 2)
        page, _ = await asyncio.gather(database.wipe_stray_bytes(page), writing)
        steps += 1
        assert steps < 1000
    await churn(database, notes, rng, ["Anna"], 300)
    assert steps > 50
    assert strays(path) == 0
    with closing(sqlite3.connect(path)) as other:
        assert other.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert {key: (name, text) for key, name, text in other.execute("SELECT * FROM notes")} == notes


@pytest.mark.parametrize("statement", ["BEGIN IMMEDIATE", "BEGIN; SELECT count(*) FROM notes"])
async def test_the_file_is_left_alone_while_another_program_uses_it(database, path, statement):
    await churn(database, {}, Random(1), ["Anna"], 50)
    with closing(sqlite3.connect(path)) as other:
        other.executescript(statement)
        assert await database.wipe_stray_bytes(0) == 0
    assert await database.wipe_stray_bytes(0) == 7
    await churn(database, {}, Random(2), ["Anna"], 1)


async def test_a_file_whose_pages_cannot_be_told_apart_is_left_alone(path):
    with closing(sqlite3.connect(path)) as other:
        other.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
    async with open_database(path) as database:
        with pytest.raises(sqlite3.NotSupportedError):
            await database.wipe_stray_bytes(0)
