"""What must follow from a change is tried until it is done, whatever else fails."""

import sqlite3
from dataclasses import dataclass
from typing import ClassVar

import pytest

from bot.core.outbox import Errand, Notice

HELLO = "did-leave-lobby"  # any text that has no variables


@dataclass(frozen=True, kw_only=True)
class Chore(Errand):
    kind: ClassVar[str] = "chore"

    number: int


@pytest.fixture
async def group(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", [anna])
    await club.say(anna, "/help", group)
    return group


async def add(club, *errands):
    core = club.app.core
    async with core.database.transaction() as transaction:
        for errand in errands:
            await core.outbox.add(transaction, errand)
    await club.settle()


def notices(group):
    return [message for message in group.messages.values() if "lobby" in (message.text or "")]


async def test_an_errand_is_undone_with_its_cause(club):
    core, done = club.app.core, []

    async def work(chore):
        done.append(chore.number)

    async def change_that_fails():
        async with core.database.transaction() as transaction:
            await core.outbox.add(transaction, Chore(chat=1, number=1))
            await transaction.run("INSERT INTO nowhere VALUES (1)")

    core.outbox.handle(Chore, work)
    with pytest.raises(sqlite3.OperationalError):
        await change_that_fails()
    await add(club, Chore(chat=1, number=2))
    assert done == [2]
    assert club.sql("SELECT * FROM outbox") == []


async def test_one_that_fails_is_tried_ever_more_rarely_and_holds_up_no_other(club, errors_logged):
    tries, began = [], club.clock.time

    async def work(chore):
        tries.append((chore.number, club.clock.time - began))
        if chore.number == 1 and len(tries) < 5:
            raise ValueError

    club.app.core.outbox.handle(Chore, work)
    await add(club, Chore(chat=1, number=1), Chore(chat=1, number=2))
    await club.wait(120, step=5)
    assert tries == [(1, 0), (2, 0), (1, 5), (1, 15), (1, 35)]
    assert len(errors_logged) == 3
    errors_logged.clear()


async def test_one_that_the_database_refuses_logs_the_reason_and_is_tried_again(club, errors_logged):
    async def work(_):
        async with club.app.core.database.transaction() as transaction:
            await transaction.run("INSERT INTO chores VALUES (1)")

    club.app.core.outbox.handle(Chore, work)
    await add(club, Chore(chat=1, number=1))
    assert errors_logged.pop().getMessage().endswith("(chore): no such table: chores")
    club.sql("CREATE TABLE chores (number INTEGER)")
    await club.wait(5)
    assert club.sql("SELECT * FROM chores") == [(1,)]


@pytest.mark.parametrize(
    ("kind", "body"), [("notice", "{"), ("notice", b"\xff"), ("notice", "{}"), ("new", "{}")]
)
async def test_a_row_that_cannot_be_read_is_set_aside_once(club, group, errors_logged, kind, body):
    club.sql("INSERT INTO outbox (kind, chat, body, added_at) VALUES (?, ?, ?, 0)", kind, group.id, body)
    await add(club, Notice(chat=group.id, text_key=HELLO))
    await club.restart(after=86_400)
    assert len(notices(group)) == 1
    assert club.sql("SELECT kind FROM outbox") == [(kind,)]
    assert len(errors_logged) == 1
    errors_logged.clear()


async def test_an_announcement_outlasts_a_long_outage_and_a_restart(club, group):
    club.sandbox.fail("500", chat=group, times=1000)
    await add(club, Notice(chat=group.id, text_key=HELLO))
    await club.wait(600, step=30)
    await club.restart()
    assert notices(group) == []
    club.sandbox.recover()
    await club.wait(60, step=30)
    await club.restart()
    assert len(notices(group)) == 1


async def test_an_announcement_that_is_refused_is_given_up_after_three_days(club):
    await add(club, Notice(chat=-1_000_000_009_999, text_key=HELLO))  # the bot is in no such group
    await club.wait(2 * 86_400, step=86_400)
    assert club.sql("SELECT failures FROM outbox") == [(3,)]
    await club.wait(2 * 86_400, step=86_400)
    assert club.sql("SELECT * FROM outbox") == []


async def test_a_listener_that_fails_does_not_keep_a_move_from_the_others(club, errors_logged):
    heard, on_commit = [], club.app.features.tables.on_commit
    on_commit.add(lambda *_: 1 / 0)
    on_commit.add(lambda table, _: heard.append(table.status))
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, "/joker quick"), "Start")
    assert heard[:2] == ["lobby", "playing"]
    assert (await club.move(anna)).text.startswith("✓")
    assert len(errors_logged) == len(heard)
    errors_logged.clear()
