"""Nobody can take all of the bot, and no slip at the command line can cost the database."""

import asyncio
import os
import socket

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core import http
from tests.bot.features.sheets.driver import alone
from tests.bot.telegram.faults.helpers import posts


def open_tables(club):
    return club.sql("SELECT count(*) FROM tables WHERE open")[0][0]


@pytest.mark.parametrize("has_pressed_start", [False, True])
async def test_a_user_opens_ten_tables_even_all_at_once(club, has_pressed_start):
    anna = (await club.users(1))[0] if has_pressed_start else club.sandbox.add_user("Anna")
    groups = [club.sandbox.add_group("Friday", members=[anna]) for _ in range(13)]
    for group in groups:
        anna.say("/joker", group)
    await club.settle()
    assert open_tables(club) == 10
    assert sum("10 tables already" in posts(group)[-1].text for group in groups) == 3


async def test_a_host_at_the_limit_may_still_join_their_own_lobby(club):
    anna = club.sandbox.add_user("Anna")
    lobbies = [(await club.lobby([anna]))[1] for _ in range(10)]
    await club.say(anna, "/start")
    await club.tap(anna, lobbies[0], "Join")
    assert "1. Anna" in lobbies[0].text


async def test_a_game_that_was_left_counts_until_it_is_stopped_or_others_play_on(club, monkeypatch):
    monkeypatch.setattr("bot.features.tables.commands.opening.MOST_TABLES_A_USER", 1)
    anna, boris = await club.users(2)
    deserted = await club.game([anna], computers=1)
    await club.say(anna, "/leave", deserted)
    assert "tables already" in (await club.lobby([anna]))[1].text
    await club.tap(anna, await club.say(anna, "/stop", deserted), "Yes")
    await club.say(anna, "/leave", await club.game([anna, boris]))
    assert (await club.lobby([anna]))[1].button("Start")


async def test_an_anonymous_admin_opens_ten_tables_in_a_chat(club):
    (anna,) = await club.users(1)
    forum = club.sandbox.add_group("Club", members=[anna], admins=[anna], forum=True)
    for _ in range(11):
        answer = await club.say(anna, "/joker", forum, topic=forum.add_topic(), anonymous=True)
    assert open_tables(club) == 10
    assert "уже 10 пустых столов" in answer.text


async def test_open_sheets_are_limited_in_all_but_abandoned_ones_do_not_count(club):
    await club.restart(max_tables=2)
    finished = await alone(club, "raspisnoy quick max_cards=1 specials=none Anna, Boris")
    await finished.type("1 1", "1 0")
    first, _, third = [await alone(club) for _ in range(3)]
    assert "all the sheets it can: 2" in third.messages[-1].text
    assert "all the sheets it can: 2" in (await finished.command("/undo")).text
    await club.restart(after=15 * 86_400)
    assert "Deal 1" in (await third.command("/score joker Anna, Boris")).text
    await first.type("1 1 0", "1 0 0")
    assert await first.totals() == [10, -10, 5]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        *((f"kozyr.db{ending}", "working file") for ending in ("-wal", "-shm", "-journal", ".lock")),
        ("link-to-wal", "working file"),
        ("hard-link", "the database itself"),
        ("other.db", "a database in use"),
        *((folder, "is a folder") for folder in (".", "..", "/")),
        ("pipe", "not an ordinary file"),
        ("nowhere/copy.db", "No such file or directory"),
        ("x" * 300, "too long"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_backup_is_refused_where_it_would_do_harm(club, tmp_path, monkeypatch, name, said):
    await club.users(1)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "kozyr.db")
    (tmp_path / "link-to-wal").symlink_to("kozyr.db-wal")
    os.link("kozyr.db", "hard-link")
    os.mkfifo("pipe")
    (tmp_path / "other.db-wal").touch()
    before = {file: file.stat().st_ino for file in tmp_path.iterdir()}
    result = CliRunner().invoke(app, ["backup", name])
    assert (result.exit_code, said in result.stderr) == (2, True)
    assert {file: file.stat().st_ino for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("port_name", ["webhook_port", "monitor_port"])
async def test_a_stalled_connection_is_closed(club, monkeypatch, port_name):
    monkeypatch.setattr(http, "STALL_SECONDS", 0.2)
    port = http.free_port()
    webhook = {"webhook_url": f"http://127.0.0.1:{port}/"} if port_name == "webhook_port" else {}
    await club.restart(**webhook, **{port_name: port})
    head = b"POST / HTTP/1.1\r\nHost: kozyr\r\n"

    async def answer_to(sent):
        # It is all there before the server, which shares this thread, begins to count.
        (opened := socket.create_connection(("127.0.0.1", port))).sendall(sent)
        reader, writer = await asyncio.open_connection(sock=opened)
        try:
            async with asyncio.timeout(30):
                return (await reader.read())[9:12]
        finally:
            writer.close()

    stalls = b"", head, head + b"Content-Length: 9\r\n\r\n{", head + b"\r\n" + head
    *answers, refused = await asyncio.gather(*map(answer_to, stalls))
    assert answers == [b"", b"", b"408"]
    assert refused in (b"403", b"404")
