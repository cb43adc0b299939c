"""What a host relies on: the webhook, signals, health, backups and migrations."""

import asyncio
import os
import shutil
import signal
import sqlite3
import sys

import aiohttp
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.errors import SetupError
from bot.core.http import free_port
from bot.core.opening import migrate, migrations
from bot.sandbox import ApiError
from tests.bot.club import NO_LIMITS, moves
from tests.bot.waiting import until


async def test_a_webhook_plays_a_game_and_checks_its_secret(club, monkeypatch):
    monkeypatch.setattr("bot.telegram.intake.inbox._PATIENCE_SECONDS", 60)  # or the inbox may keep the tap
    port = free_port()
    url = f"http://127.0.0.1:{port}/telegram"
    await club.restart(webhook_url=url, webhook_port=port)
    await until(lambda: club.sandbox.webhook == url)
    anna, _ = users = await club.users(2)
    club.stack()
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=")
    panel = club.panel(anna)
    anna.tap(panel, moves(panel)[0])
    await club.sandbox.until_idle()
    assert '"bids":[0,null]' in club.sql("SELECT snapshot FROM tables")[0][0], "stored before it is confirmed"
    async with aiohttp.ClientSession() as session:
        for headers in ({}, {"X-Telegram-Bot-Api-Secret-Token": "wrong"}):
            async with session.post(url, json=club.sandbox.last_update, headers=headers) as response:
                assert response.status == 403
    await club.settle()
    await club.play(users)
    assert club.find(anna, "Rematch", group)


async def test_health_and_metrics_are_served_when_asked_for(club):
    port = free_port()
    await club.restart(monitor_port=port)
    users = await club.users(2)
    await club.game(users)
    await club.wait(5)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        async with session.get("/health") as response:
            assert response.status == 200
        async with session.get("/metrics") as response:
            metrics = await response.text()
        assert "kozyr_tables 1.0" in metrics
        assert all(name in metrics for name in ("moves_total", "queue_wait_seconds", "api_errors_total"))
        club.clock.set(club.clock.time + 200)  # with no answer to the poll
        async with session.get("/health") as response:
            assert (response.status, await response.text()) == (503, "no answer from Telegram\n")


async def test_a_rejected_token_is_reported_plainly(club):
    await club.stop()
    with pytest.raises(SetupError, match="Telegram rejected BOT_TOKEN"):
        await club.start(bot_token="1:made-up-and-wrong")


async def test_a_second_poller_is_reported_plainly(club, errors_logged):
    conflict = ApiError(409, "Conflict: terminated by other getUpdates request")
    club.sandbox.fail(conflict, method="getUpdates")
    anna = club.sandbox.add_user("Anna")
    anna.say("/start")
    await until(lambda: errors_logged)
    assert "another program is polling with the same BOT_TOKEN" in errors_logged.pop().getMessage()
    await club.wait(10)
    assert (await club.say(anna, "/help")).from_bot


async def test_sigterm_finishes_the_move_in_flight(club, tmp_path):
    anna, boris = users = await club.users(2)
    club.stack()
    await club.game(users)
    await club.stop()
    settings = {"bot_token": club.sandbox.token, "bot_api_url": club.sandbox.url, "database_path": club.path}
    environment = os.environ | {name.upper(): str(value) for name, value in (settings | NO_LIMITS).items()}
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "bot.cli.launch",
        env=environment | {"LOG_LEVEL": "debug"},
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        await club.sandbox.until_idle(within=120)
        club.sandbox.delay = 0.3
        panel = club.panel(anna)
        tap = anna.tap(panel, moves(panel)[0])
        await until(lambda: '"bids":[0,null]' in club.sql("SELECT snapshot FROM tables")[0][0])
    finally:
        process.send_signal(signal.SIGTERM)
        log = (await process.communicate())[1].decode()
    assert (process.returncode, tap.answer.text) == (0, "✓ Pass")
    assert "Traceback" not in log
    assert club.sandbox.token not in log
    club.sandbox.delay = 0
    await club.start()
    assert club.on_turn(users) is boris


async def test_a_backup_made_while_the_bot_runs_is_restored(club, tmp_path, monkeypatch):
    anna, _ = users = await club.users(2)
    group = await club.game(users, "/raspisnoy quick max_cards=2 specials=")
    await club.play(users, until=lambda: "Deal 2" in club.panel(anna).text)
    monkeypatch.setenv("DATABASE_PATH", str(club.path))
    assert CliRunner().invoke(app, ["backup", str(tmp_path / "copy.db")]).exit_code == 0
    assert "the database itself" in CliRunner().invoke(app, ["backup", str(club.path)]).stderr
    await club.play(users, until=lambda: "Deal 3" in club.panel(anna).text)
    await club.stop()
    shutil.copy(tmp_path / "copy.db", club.path)
    await club.start()
    assert "Deal 2" in club.panel(anna).text
    await club.play(users)
    assert len((await club.export(anna, group))[0]["deals"]) == 3


def test_a_migration_is_preceded_by_a_copy_and_is_all_or_nothing(tmp_path):
    path, version = tmp_path / "kozyr.db", len(migrations())

    def state(file):
        connection = sqlite3.connect(file)
        added = connection.execute("SELECT count(*) FROM sqlite_master WHERE name = 'later'").fetchone()
        found = connection.execute("PRAGMA user_version").fetchone() + added
        connection.close()
        return found

    migrate(path)
    with pytest.raises(sqlite3.OperationalError):
        migrate(path, [*migrations(), "CREATE TABLE later (id); INSERT INTO nowhere VALUES (1)"])
    assert state(path) == (version, 0)
    migrate(path, [*migrations(), "CREATE TABLE later (id)"])
    assert state(path) == (version + 1, 1)
    assert state(tmp_path / f"kozyr.db.schema{version}") == (version, 0)
