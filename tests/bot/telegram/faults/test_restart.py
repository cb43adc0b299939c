"""After a start, what is out of date is redrawn, behind the turns, and nothing else costs a call."""

import math
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.core.copies import back_up
from bot.sandbox import FloodWait
from tests.bot.club import moves
from tests.bot.features.sheets.driver import together
from tests.bot.telegram.faults.helpers import SHORT, next_move, table_for_two


async def chats_called(club, action):
    first = len(club.sandbox.calls)
    await action
    return [call.chat for call in club.sandbox.calls[first:] if call.chat]


async def let_messages_rest(club):
    await club.wait(3)
    await club.settle()  # the saving of fingerprints may only just have woken


async def kill_and_start(club):
    """The next start finds the database as it is now, with nothing that a stop would add."""
    killed = club.path.with_name("killed.db")
    with closing(sqlite3.connect(club.path)) as running:
        running.execute("VACUUM INTO ?", (str(killed),))
    await club.stop()
    club.take_database(killed)
    killed.unlink()
    club.sandbox.recover()
    await club.start()


@pytest.mark.parametrize("how", ["stopped", "killed"])
async def test_what_has_not_changed_costs_no_call(club, how):
    await club.lobby(await club.users(2))
    (anna, _), paused = await table_for_two(club, "/joker quick")
    await club.say(anna, "/pause", paused)
    for command, count in ((SHORT, 7), ("/ofc turbo", 3)):
        users, group = await table_for_two(club, command)
        await club.tap(users[0], club.find(users[0], "My hand", group), "My hand")
        for _ in range(count):
            await club.move(club.on_turn(users))
    users, no_photos = await table_for_two(club, SHORT)
    no_photos.deny_photos()
    await club.play(users)
    kitchen, _ = await together(club)
    await kitchen.type("1 1 0", "1 0 0")
    await let_messages_rest(club)
    for _ in range(2):
        assert await chats_called(club, club.restart() if how == "stopped" else kill_and_start(club)) == []


@pytest.mark.parametrize("command", [SHORT, "/ofc turbo fantasy=off"])
async def test_at_no_point_of_a_game_does_a_restart_cost_a_call(club, command):
    users, _ = await table_for_two(club, command)
    for _ in range(9):
        assert await chats_called(club, club.restart()) == []
        await club.move(club.on_turn(users))


async def test_a_picture_that_was_owed_at_the_stop_is_drawn_after_the_start(club):
    users, group = await table_for_two(club)
    picture = club.find(users[0], "My hand", group)
    before = picture.photo
    club.sandbox.fail(FloodWait(9), chat=group)
    for _ in range(4):
        await club.move(club.on_turn(users))
    await let_messages_rest(club)
    assert picture.photo == before
    await club.restart(after=10)
    assert picture.photo != before


async def test_a_change_that_a_kill_kept_from_the_chat_is_shown(club):
    users, group = await table_for_two(club)
    await let_messages_rest(club)
    for method in ("editMessageText", "editMessageCaption", "editMessageMedia"):
        club.sandbox.fail("500", method, times=math.inf)
    await club.say(users[0], "/pause", group)
    assert moves(club.panel(club.on_turn(users)))
    await kill_and_start(club)
    assert all(club.panel(user).button("Resume") for user in users)
    assert club.find(users[0], "Resume", group)


async def test_a_screen_changed_just_before_a_kill_is_not_taken_for_its_old_self(club):
    users, _ = await table_for_two(club)
    user = club.on_turn(users)
    await let_messages_rest(club)
    await club.tap(user, club.panel(user), "☰")
    assert await chats_called(club, kill_and_start(club)) == [user.id]
    assert moves(club.panel(user))


async def test_a_restored_backup_does_not_trust_what_the_chats_once_showed(club, tmp_path):
    users, _ = await table_for_two(club)
    first = club.on_turn(users)
    await let_messages_rest(club)
    back_up(club.path, tmp_path / "copy.db")
    await club.move(first)
    await club.stop()
    shutil.copy(tmp_path / "copy.db", club.path)
    await club.start()
    assert [user for user in users if moves(club.panel(user))] == [first]


async def test_keeping_fingerprints_costs_no_synced_commit(club, monkeypatch):
    monkeypatch.setattr("bot.core.deadlines._HEARTBEAT_SECONDS", 3600)
    monkeypatch.setattr("bot.telegram.intake.inbox._PATIENCE_SECONDS", 60)
    await club.restart()
    users, _ = await table_for_two(club)
    statements = []
    await club.app.core.database._writer.set_trace_callback(statements.append)
    await let_messages_rest(club)
    await club.tap(*next_move(club, users))
    assert statements.count("COMMIT") == 1


async def test_a_turn_goes_out_ahead_of_all_that_a_start_must_redraw(club):
    for _ in range(12):
        (anna, _), group = await table_for_two(club)
        await club.say(anna, "/pause", group)
    users, _ = await table_for_two(club, SHORT)
    await club.stop()
    club.sql("UPDATE messages SET words = NULL")  # as after an upgrade
    await club.start(rate_global=5)
    await club.wait(10, step=1)
    user, *button = next_move(club, users)
    (other,) = set(users) - {user}
    assert await chats_called(club, club.tap(user, *button)) == [other.id]
    assert moves(club.panel(other))
    assert await chats_called(club, club.wait(15, step=1)), "the backlog was still there"
    assert await chats_called(club, club.restart()) == []
