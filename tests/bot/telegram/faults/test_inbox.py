"""An update is confirmed only once it is handled or stored, by polling and by webhook alike."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.cli import wiring as app
from bot.core.http import free_port
from bot.telegram.store import inbox
from tests.bot.features.sheets.driver import alone, together
from tests.bot.telegram.faults.helpers import next_move, table_for_two
from tests.bot.waiting import hurry, until

DEALS = [["0 0", f"{cards} 0"] for cards in range(1, 13)]
TWELVE_DEALS = "raspisnoy classic hook=never Anna, Boris"


@pytest.fixture(params=["polling", "webhook"])
async def intake(club, request, monkeypatch):
    monkeypatch.setattr(app, "_STOP_SECONDS", 0.05)
    if request.param == "webhook":
        port = free_port()
        await club.restart(webhook_url=f"http://127.0.0.1:{port}/", webhook_port=port)


@pytest.fixture
async def stuck(club, intake):
    """A sheet whose two lines wait behind a call that hangs. Telegram has been told that they arrived."""
    kitchen, (anna, boris, _) = await together(club)
    club.sandbox.fail("hang", "getChatMember")
    boris.say("/stop", kitchen.chat)
    for line in ("1 1 0", "1 0 0"):
        anna.say(line, reply_to=kitchen.screen)
    await club.sandbox.until_idle()
    return kitchen


async def test_a_slow_chat_holds_up_nobody_and_a_stop_loses_none_of_its_lines(club, stuck):
    stranger = club.sandbox.add_user("Gleb")
    stranger.say("/help")
    await club.sandbox.until(lambda: stranger.sees()[-1].from_bot)
    await club.stop()
    assert club.sql("SELECT count(*) FROM sheet_entries") == [(0,)]
    await club.start()
    assert await stuck.totals() == [10, -10, 5]
    assert club.sql("SELECT * FROM inbox") == []


async def test_what_was_confirmed_is_on_disk_before_any_stop(club, stuck, tmp_path):
    with closing(sqlite3.connect(club.path)) as running:
        running.execute("VACUUM INTO ?", (str(tmp_path / "killed.db"),))
    await club.stop()
    club.take_database(tmp_path / "killed.db")
    await club.start()
    assert await stuck.totals() == [10, -10, 5]


async def test_forget_reaches_the_updates_that_are_stored(club, stuck):
    assert club.sql("SELECT count(*) FROM inbox WHERE body LIKE '%\"1 0 0\"%'") == [(1,)]
    await club.app.core.erasures.begin(stuck.keeper.id)
    assert club.sql("SELECT body ->> '$.message.text' FROM inbox") == [("/stop",)]


async def test_what_can_be_neither_handled_nor_stored_is_left_with_telegram(club, intake, monkeypatch):
    kitchen, (anna, boris, _) = await together(club)
    refused = asyncio.Event()

    async def full(*_):
        refused.set()
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(inbox, "save", full)
        club.sandbox.fail("hang", "getChatMember")
        boris.say("/stop", kitchen.chat)
        for line in ("1 1 0", "1 0 0"):
            anna.say(line, reply_to=kitchen.screen)
        await until(refused.is_set)
        await club.stop()
    assert club.sql("SELECT count(*) FROM sheet_entries") == [(0,)]
    await club.start()
    assert await kitchen.totals() == [10, -10, 5]


async def test_a_stop_in_the_middle_of_a_batch_neither_loses_nor_repeats(club, intake):
    kitchens = [await alone(club, TWELVE_DEALS) for _ in range(4)]
    users = await club.users(1)
    _, lobby = await club.lobby(users)
    users[0].tap(lobby, lobby.button("Add computer"))
    for line in (line for deal in DEALS for line in deal):
        for kitchen in kitchens:
            kitchen.keeper.say(line)
    await club.sandbox.until(lambda: "🤖" in lobby.text)
    await club.restart()
    assert lobby.text.count("🤖") == 1
    for kitchen in kitchens:
        assert await tricks(kitchen) == [[cards, 0] for cards in range(1, 13)]


async def test_an_update_that_is_handled_at_once_is_never_written(club, monkeypatch):
    monkeypatch.setattr("bot.telegram.intake.inbox._PATIENCE_SECONDS", 60)
    users, _ = await table_for_two(club)
    statements = []
    await club.app.core.database._writer.set_trace_callback(statements.append)
    await club.tap(*next_move(club, users))
    assert statements.count("COMMIT") == 1


async def tricks(kitchen):
    return [deal["taken"] for deal in (await kitchen.export())[0]["deals"]]


async def test_lines_typed_while_the_bot_was_down_are_not_too_fast(club, intake):
    kitchen = await alone(club, TWELVE_DEALS)
    await club.stop()
    for line in (line for deal in DEALS for line in deal):
        kitchen.keeper.say(line)
    await club.restart(after=60, rate_user=10)
    assert await tricks(kitchen) == [[cards, 0] for cards in range(1, 13)]


async def test_nor_are_taps_that_waited_for_a_start_or_through_an_outage(club):
    (anna,) = await club.users(1)
    await club.stop()
    taps = [anna.tap(anna.sees()[-1], "nonsense") for _ in range(120)]
    await club.start(rate_user=10)
    club.sandbox.fail("drop", "getUpdates", times=2)
    boris = club.sandbox.add_user("Boris")
    boris.say("/start")
    await club.sandbox.until(lambda: boris.sees()[-1].from_bot)
    taps += [anna.tap(anna.sees()[-1], "nonsense") for _ in range(20)]
    await hurry(club, lambda: all(tap.answer for tap in taps))
    assert not any("Not so fast" in tap.answer.text for tap in taps)


async def test_a_flood_of_fresh_lines_is_still_too_fast(club, intake):
    await club.restart(rate_user=10)
    anna = club.sandbox.add_user("Anna")
    for _ in range(11):
        anna.say("/privacy")
    await club.settle()
    assert sum("Not so fast" in message.text for message in anna.sees()) == 1
