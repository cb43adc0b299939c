"""A database that cannot be written, cannot be trusted, or is not this process's to use."""

import json

import pytest

from bot.core.errors import SetupError
from tests.bot.club import Club
from tests.bot.telegram.faults.helpers import (
    full_disk,
    next_move,
    plays_to_the_end,
    posts,
    table_for_two,
    write_lock,
)
from tests.bot.waiting import hurry

NOT_SAVED = "I could not save that, so nothing has changed. Try again in a moment."
troubles = pytest.mark.parametrize("trouble", [full_disk, write_lock])


@pytest.fixture
def expected_errors(club, errors_logged):
    """A refused write is the host's business, and so is logged as an error."""
    yield
    assert errors_logged
    assert not any(record.exc_info for record in errors_logged), "one line each, with no traceback"
    errors_logged.clear()


@troubles
async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(club, trouble, expected_errors):
    users, group = await table_for_two(club)
    user, panel, button = next_move(club, users)
    before = await club.table(group)
    with trouble(club.path):
        assert (await club.tap(user, panel, button)).text == NOT_SAVED
        assert NOT_SAVED in (await club.say(user, "/pause", group)).text
        assert await club.table(group) == before
        await hurry(club, club.app.trouble)
        assert club.app.trouble() == "cannot write to the database"
    assert (await club.tap(user, panel, button)).text.startswith("✓")
    await club.restart()
    await plays_to_the_end(club, users, group)


@troubles
async def test_a_newcomer_is_told_that_nothing_can_be_saved(club, trouble, expected_errors):
    anna = club.sandbox.add_user("Анна", "ru")
    with trouble(club.path):
        assert "Не удалось сохранить" in (await club.say(anna, "/joker")).text
    assert (await club.say(anna, "/joker")).button("▶️")


@troubles
async def test_no_clock_runs_out_while_moves_cannot_be_saved(club, trouble, expected_errors):
    _, group = await table_for_two(club)
    before = (await club.table(group)).state
    with trouble(club.path):
        await club.wait(300, step=50)
    await club.wait(10, step=5)
    assert (await club.table(group)).state == before
    await club.wait(60, step=5)
    assert (await club.table(group)).state != before, "the clock runs again"


@troubles
async def test_computer_players_go_on_once_moves_can_be_saved(club, trouble, expected_errors):
    await club.restart(pace=1)
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, "/raspisnoy quick"), "Start")
    if club.on_turn([anna]):
        await club.move(anna)
    with trouble(club.path):
        await club.wait(10, step=5)
        assert not club.on_turn([anna])
        stuck = club.panel(anna).text
    await club.wait(6, step=1)
    assert club.panel(anna).text != stuck


@troubles
async def test_a_seat_is_freed_though_the_block_could_not_be_saved_at_once(club, trouble, expected_errors):
    users, group = await table_for_two(club)
    blocker = club.on_turn(users)
    with trouble(club.path):
        blocker.block()
        await club.settle()
    await club.wait(35, step=5)
    assert f"{blocker.name} left" in posts(group)[-1].text


async def test_moves_do_not_queue_up_to_wait_for_a_lock_one_by_one(club, expected_errors, monkeypatch):
    monkeypatch.setattr("bot.core.database.BUSY_SECONDS", 1)  # time for all four to arrive
    monkeypatch.setattr("bot.telegram.intake.inbox._PATIENCE_SECONDS", 60)
    tables = [(await table_for_two(club))[0] for _ in range(4)]
    attempts = []
    await club.app.core.database._writer.set_trace_callback(attempts.append)
    with write_lock(club.path):
        taps = [user.tap(*rest) for user, *rest in (next_move(club, users) for users in tables)]
        await club.settle()
    assert [tap.answer.text for tap in taps] == [NOT_SAVED] * 4
    assert len([sql for sql in attempts if sql.startswith("BEGIN")]) < 4


def _with(**changes):
    return lambda snapshot: json.dumps(json.loads(snapshot) | changes)


DAMAGE = {
    "cut short": lambda snapshot: snapshot[: len(snapshot) // 2],
    "not text": lambda _: b"\xff\xfe\x00",
    "a newer format": _with(format=99),
    "no game": _with(state=None),
    "no seats": _with(seats=[]),
    "another game's name": _with(game="chinese"),
    "another table's id": _with(id=2),
    "another chat": _with(venue={"kind": "group", "chat": -1}),
}


async def test_damaged_games_are_set_aside_and_the_others_go_on(club, expected_errors):
    tables = [await table_for_two(club) for _ in DAMAGE]
    users, _ = await table_for_two(club)
    unlucky, their_group = tables[0]
    await club.play(unlucky, until=lambda: "Deal 2" in club.panel(unlucky[0]).text)
    await club.stop()
    for table, damage in enumerate(DAMAGE.values(), start=1):
        ((snapshot,),) = club.sql("SELECT snapshot FROM tables WHERE id = ?", table)
        club.sql("UPDATE tables SET snapshot = ? WHERE id = ?", damage(snapshot), table)
    await club.start()
    for damage, (players, group) in zip(DAMAGE, tables, strict=True):
        assert "damaged" in posts(group)[-1].text, damage
        assert (await club.tap(*next_move(club, players))).text == "This game is over."
    assert len(club.sql("SELECT id FROM damaged_tables")) == len(DAMAGE)
    assert len((await club.export(unlucky[0], their_group))[0]["deals"]) == 1
    assert (await club.say(unlucky[0], "/joker", their_group)).button("Start")
    await club.move(club.on_turn(users))


async def test_a_database_from_a_newer_version_is_refused_and_left_alone(club):
    await club.stop()
    club.sql("PRAGMA user_version = 999")
    before = club.path.read_bytes()
    with pytest.raises(SetupError, match="written by a newer Kozyr"):
        await club.start()
    assert club.path.read_bytes() == before


async def test_a_file_that_is_not_the_bots_database_is_refused(club):
    await club.stop()
    club.path.write_text("BOT_TOKEN=" * 100)
    with pytest.raises(SetupError, match=r"Cannot open the database .* not a database"):
        await club.start()


async def test_a_database_with_a_ruined_page_is_refused(club):
    await table_for_two(club)
    await club.stop()
    ((page, size),) = club.sql(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'tables'"
    )
    with club.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with pytest.raises(SetupError, match=r"damaged.*backup"):
        await club.start()


async def test_a_second_bot_on_the_same_file_is_refused_by_any_path(club, tmp_path):
    users, _ = await table_for_two(club)
    (tmp_path / "elsewhere").mkdir()
    second = Club(tmp_path / "elsewhere")
    second.sandbox = club.sandbox
    second.path.symlink_to(club.path)
    with pytest.raises(SetupError, match="Another Kozyr process"):
        await second.start()
    await club.move(club.on_turn(users))
