"""Writes that wait together are committed together, and still succeed or fail alone."""

import asyncio

import pytest

from bot.core.opening import open_database


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "kozyr.db") as opened:
        async with opened.transaction() as transaction:
            await transaction.run("CREATE TABLE numbers (number INTEGER)")
        yield opened


def adding(number):
    async def write(transaction):
        await transaction.run("INSERT INTO numbers VALUES (:number)", number=number)
        if number < 0:
            raise ValueError(number)

    return write


async def test_one_commit_carries_all_but_the_write_that_fails(database):
    statements = []
    await database._writer.set_trace_callback(statements.append)
    results = await asyncio.gather(*(database.write(adding(n)) for n in (1, -2, 3)), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert await database.column("SELECT number FROM numbers") == [1, 3]
    assert statements.count("COMMIT") == 1


@pytest.mark.parametrize(("together", "is_next_held"), [(2, False), (3, True)])
async def test_only_after_a_crowd_does_a_write_wait_for_others(database, monkeypatch, together, is_next_held):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr("bot.core.database._GATHERING_SECONDS", 600)
    monkeypatch.setattr(asyncio, "sleep", note)
    await asyncio.gather(*(database.write(adding(n)) for n in range(together)))
    assert waits == []
    await database.write(adding(together))
    assert bool(waits) == is_next_held
    assert await database.column("SELECT number FROM numbers") == [*range(together + 1)]


async def test_a_cancelled_write_ends_only_once_its_fate_is_known(database):
    writing = asyncio.create_task(database.write(adding(1)))
    await asyncio.sleep(0)
    writing.cancel()
    with pytest.raises(asyncio.CancelledError):
        await writing
    assert await database.column("SELECT number FROM numbers") == [1]
