"""Sharing the workers. The order of service is checked, and never a time."""

import asyncio
from random import Random

import pytest

from bot.core.metrics import SEARCHES
from bot.features.tables.commands import computer_pool
from bot.features.tables.commands.computer_pool import ComputerPool, ComputersBusyError
from engine.raspisnoy import RASPISNOY
from tests.engine.tricks.tables import Table, raspisnoy

VIEW = Table.dealt(raspisnoy(schedule="2"), players=3).view()


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(computer_pool, "_HINT_WAITS_SECONDS", 3600)
    pool = ComputerPool(1, Random(0))
    yield pool
    pool.close()


def searches(purpose):
    return sum(
        sample.value
        for sample in SEARCHES.collect()[0].samples
        if sample.name.endswith("total") and sample.labels["purpose"] == purpose
    )


async def test_moves_come_before_hints_and_reviews_and_users_take_turns_and_every_move_is_searched(pool):
    served, before = [], searches("move")

    async def ask(name, search):
        await search
        served.append(name)

    asked = [ask("greedy", pool.move(RASPISNOY, VIEW, user=1)) for _ in range(3)]
    asked += [
        ask("review", pool.in_spare_time(4, int)),
        ask("hint", pool.hint(RASPISNOY, VIEW, user=2, turn=1)),
        ask("modest", pool.move(RASPISNOY, VIEW, user=3)),
    ]
    await asyncio.gather(*asked)
    assert served == ["greedy", "modest", "greedy", "greedy", "hint", "review"]
    assert searches("move") == before + 4


async def test_a_hint_is_searched_once_a_turn_and_one_user_cannot_fill_the_queue(pool):
    before = searches("hint")
    turns = [1] * 20 + [2, 3]
    asked = [pool.hint(RASPISNOY, VIEW, 1, turn) for turn in turns] + [pool.hint(RASPISNOY, VIEW, 2, turn=1)]
    *same, second, third, others = await asyncio.gather(*asked, return_exceptions=True)
    assert all(each is same[0] for each in same)
    assert isinstance(third, ComputersBusyError)
    assert {second.move, others.move} <= set(VIEW.legal)
    assert searches("hint") == before + 3
