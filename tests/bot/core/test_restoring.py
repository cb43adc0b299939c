"""Losing the database, `kozyr restore`, and the first start afterwards."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from itertools import groupby

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core import copies
from bot.core.copies import back_up
from bot.core.errors import SetupError
from bot.core.inspection import open_to_read
from bot.core.opening import open_database
from tests.bot.club import moves
from tests.bot.features.sheets.driver import alone
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament

DAY = 86_400


def restore(club, file):
    return CliRunner().invoke(app, ["restore", str(file)], env={"DATABASE_PATH": str(club.path)})


def copy_of(club):
    back_up(club.path, copy := club.path.with_name("copy.db"))
    return copy


async def lose_database(club):
    await club.stop()
    for file in club.path.parent.glob("kozyr.db*"):
        file.unlink()


async def go_back_to(club, copy):
    await lose_database(club)
    assert restore(club, copy).exit_code == 0
    await club.restart(after=60)


async def forget(club, user):
    await club.tap(user, question := await club.say(user, "/forget"), question.buttons[0])


def contents(file):
    with closing(open_to_read(file, ignores_log=True)) as connection:
        return list(connection.iterdump())


def names_in(club):
    return [name for (name,) in club.sql("SELECT name FROM users ORDER BY name")]


async def test_a_tournament_loses_its_database_and_is_finished_from_the_daily_backup(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=7)
    await driver.tap(driver.users[0], "Start")
    await club.restart()
    await driver.play_round()
    await lose_database(club)

    with pytest.raises(SetupError, match=r"kozyr restore .*To start empty, move") as refusal:
        await club.start()
    assert not club.path.exists()
    assert restore(club, str(refusal.value).split("`")[1].removeprefix("kozyr restore ")).exit_code == 0
    await club.restart(after=3600)

    assert sum("restored from a backup" in post.text for post in driver.posts) == 1
    assert all(user.sees()[-1] in (club.panel(user), driver.notice(user)) for user in driver.users)
    await driver.play_round()
    await club.wait(600, step=60)
    await driver.play_round()
    await club.wait(60, step=30)
    assert any("champion" in post.text for post in driver.posts)
    assert club.sql("SELECT round, count(*) FROM results JOIN games ON id = game_id GROUP BY 1") == [
        (1, 7),
        (2, 7),
    ]


async def test_the_true_panel_comes_to_the_bottom_before_a_clock_runs(club):
    users = await club.users(2)
    await club.game(users, "/raspisnoy quick max_cards=1 specials=none clock=60")
    waited_for = club.on_turn(users)
    await club.wait(55)
    await club.restart()
    copy = copy_of(club)
    await club.play(users)
    await club.say(waited_for, "/help")
    await go_back_to(club, copy)
    assert [user for user in users if moves(user.sees()[-1])] == [waited_for]
    await club.wait(55)
    assert moves(club.panel(waited_for))
    await club.wait(10)
    assert not moves(club.panel(waited_for))


async def test_no_lost_button_reaches_a_new_game_however_often_a_backup_is_restored(club):
    users = await club.users(2)
    copy, joins = copy_of(club), []
    group = club.sandbox.add_group("Friday", members=users)
    for _ in range(3):
        lobby = await club.say(users[0], "/raspisnoy quick", group)
        for old, join in joins:
            await club.tap(users[1], old, join)
        assert [seat.user for seat in (await club.table(group)).seats] == [users[0].id]
        joins.append((lobby, lobby.button("Join")))
        await go_back_to(club, copy)


async def test_a_button_from_a_lost_turn_makes_no_move_in_the_turn_played_again(club):
    users = await club.users(2)
    group = await club.game(users)
    copy, first = copy_of(club), club.on_turn(users)
    await club.move(first)
    lost = moves(club.panel(second := club.on_turn(users)))[-1]
    await go_back_to(club, copy)
    await club.move(first)
    before = (await club.table(group)).state
    await club.send(second, club.panel(second), lost)
    assert (await club.table(group)).state == before


async def test_a_sheet_comes_to_the_bottom_and_a_lost_key_writes_nothing(club):
    sheet = await alone(club)
    copy = copy_of(club)
    await sheet.tap("0")
    lost = sheet.screen.button("1")
    await club.say(user := sheet.keeper, "/help")
    await go_back_to(club, copy)
    assert user.sees()[-1].button("More")
    await sheet.tap("1")
    before = sheet.screen.text
    await club.send(user, sheet.screen, lost)
    assert sheet.screen.text == before


async def test_whoever_was_forgotten_after_the_backup_stays_forgotten(club):
    anna, boris = users = await club.users(2)
    group = await club.game(users)
    copy = copy_of(club)
    await forget(club, boris)
    heard = len(boris.sees())
    await go_back_to(club, copy)
    assert names_in(club) == ["Anna"]
    assert "Boris" not in [seat.name for seat in (await club.table(group)).seats]
    assert len(boris.sees()) <= heard
    assert "Boris" not in club.panel(anna).text


async def test_people_are_told_how_long_the_backups_keep_them(club):
    (anna,) = await club.users(1)
    await club.restart(backup_days=30)
    assert "backups for about 30 days" in (await club.say(anna, "/privacy")).text


async def test_an_account_begun_afresh_is_not_erased_again(club):
    (anna,) = await club.users(1)
    shutil.move(copy_of(club), before := club.path.with_name("before.db"))
    await forget(club, anna)
    await club.wait(60)
    await club.say(anna, "/start")
    after = copy_of(club)
    await go_back_to(club, before)
    assert names_in(club) == []
    await go_back_to(club, after)
    assert names_in(club) == ["Anna"]


async def test_erasures_come_along_from_a_folder_kept_off_the_machine(club, tmp_path):
    _, boris = await club.users(2)
    await club.restart()
    await forget(club, boris)
    shutil.move(tmp_path / "backups", tmp_path / "elsewhere")
    await go_back_to(club, next((tmp_path / "elsewhere").glob("*.db")))
    assert names_in(club) == ["Anna"]


async def test_a_backup_put_in_place_by_hand_beside_the_old_log_opens(club):
    await club.users(1)
    copy = copy_of(club)
    await club.users(3)
    log = club.path.with_name("kozyr.db-wal").read_bytes()
    await club.stop()
    shutil.copy(copy, club.path)
    club.path.with_name("kozyr.db-wal").write_bytes(log)
    await club.start()
    assert names_in(club) == ["Anna"]


@pytest.mark.parametrize("is_damaged", [False, True])
async def test_what_is_replaced_is_kept_and_the_files_keep_their_owner(club, is_damaged):
    await club.users(1)
    copy = copy_of(club)
    await club.users(2)
    assert "Stop it first" in restore(club, copy).stderr
    await club.stop()
    owner = 10_001 if os.geteuid() == 0 else os.geteuid()
    os.chown(club.path, owner, -1)
    if is_damaged:
        club.path.write_bytes(b"what is left")
    kept = club.path.parent / restore(club, copy).stdout.split("kept as ")[1].removesuffix(".\n")
    made = [club.path, club.path.with_name("kozyr.db.lock"), club.path.with_name("backups"), kept]
    assert {file.stat().st_uid for file in made} == {owner}
    if is_damaged:
        assert kept.read_bytes() == b"what is left"
    else:
        with closing(sqlite3.connect(kept)) as connection:
            assert connection.execute("SELECT count(*) FROM users").fetchone() == (3,)
    assert names_in(club) == ["Anna"]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"BOT_TOKEN=", "cannot be read as a backup"),
        (lambda data: b"", "not a backup of Kozyr's"),
        (lambda data: data[: len(data) // 2], "cannot be read as a backup"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "newer Kozyr"),
    ],
)
async def test_a_bad_copy_is_refused_and_nothing_changes(club, spoil, said):
    await club.users(1)
    copy = copy_of(club)
    await club.stop()
    copy.write_bytes(spoil(copy.read_bytes()))
    before = club.path.read_bytes()
    assert ((result := restore(club, copy)).exit_code, said in result.stderr) == (2, True)
    assert club.path.read_bytes() == before


async def test_a_backup_made_after_a_restore_can_be_restored_twice_without_a_number_coming_again(club):
    users = await club.users(2)
    await go_back_to(club, copy_of(club))
    copy, numbers = copy_of(club), set()
    for _ in range(3):
        await go_back_to(club, copy)
        numbers.add((await club.table((await club.lobby(users))[0])).id)
    assert len(numbers) == 3


async def test_lost_numbers_are_skipped_for_whatever_opens_the_database_first(club):
    users = await club.users(2)
    copy = copy_of(club)
    lost = (await club.table((await club.lobby(users))[0])).id
    await lose_database(club)
    restore(club, copy)
    async with open_database(club.path, club.clock.now()) as database:  # as `kozyr import` does
        assert await database.value("SELECT seq FROM sqlite_sequence WHERE name = 'games'") > lost


@pytest.mark.parametrize("sides", [[], ["-wal"], ["-wal", "-shm"]])
async def test_a_plain_copy_of_a_running_bots_files_is_restored_and_left_as_it_was(club, tmp_path, sides):
    await club.users(1)
    await club.restart()
    await club.users(3)
    (place := tmp_path / "plain").mkdir()
    for side in ("", *sides):
        shutil.copy(f"{club.path}{side}", place)
    before = {file: file.read_bytes() for file in place.iterdir()}
    await go_back_to(club, place / "kozyr.db")
    assert len(names_in(club)) == (4 if sides else 1)
    assert {file: file.read_bytes() for file in place.iterdir()} == before


@pytest.mark.parametrize("command", ["backup", "restore"])
async def test_no_command_applies_the_old_log_to_a_backup_put_in_place_by_hand(club, command):
    await club.users(1)
    copy = copy_of(club)
    await club.users(3)
    log = club.path.with_name("kozyr.db-wal").read_bytes()
    await club.stop()
    shutil.copy(copy, club.path)
    club.path.with_name("kozyr.db-wal").write_bytes(log)
    before = contents(copy)
    result = CliRunner().invoke(app, [command, str(copy)], env={"DATABASE_PATH": str(club.path)})
    assert result.exit_code == 0
    for file in (club.path, copy, *club.path.parent.glob("backups/*-replaced-*")):
        assert contents(file) == before


async def test_erasures_come_along_to_a_database_with_another_name(club, tmp_path):
    _, boris = await club.users(2)
    await club.restart()
    await forget(club, boris)
    await club.stop()
    club.path = tmp_path / "club.db"
    await go_back_to(club, next(tmp_path.glob("backups/*.db")))
    assert names_in(club) == ["Anna"]


async def test_a_restore_that_runs_out_of_room_leaves_nothing_that_the_bot_cannot_use(club, monkeypatch):
    await club.users(1)
    copy = copy_of(club)
    await club.stop()
    club.path.with_name("kozyr.db.lock").unlink(missing_ok=True)
    club.path.write_bytes(b"what is left")
    os.chown(club.path, owner := 10_001 if os.geteuid() == 0 else os.geteuid(), -1)

    def copy_to_a_full_disk(source, target, copyfile=shutil.copyfile):
        if "backups" in target.parts:
            raise OSError(errno.ENOSPC, "No space left on device")
        copyfile(source, target)

    monkeypatch.setattr(shutil, "copyfile", copy_to_a_full_disk)
    assert "No space left" in restore(club, copy).stderr
    assert {each.stat().st_uid for each in club.path.parent.iterdir() if each != copy} == {owner}
    assert not list(club.path.parent.glob("backups/*"))


async def test_a_restore_that_is_killed_leaves_one_whole_database_and_can_be_run_again(
    club, monkeypatch, tmp_path_factory
):
    await club.users(1)
    copy = copy_of(club)
    await club.users(2)
    home = tmp_path_factory.mktemp("home")
    for side in ("", "-wal"):  # as a bot that was killed leaves them
        shutil.copy(f"{club.path}{side}", home)
    await club.stop()
    left_by_kills = []

    def watched(step):
        def after_a_look(path):
            left_by_kills.append(shutil.copytree(home, tmp_path_factory.mktemp("kill"), dirs_exist_ok=True))
            step(path)

        return after_a_look

    club.path = home / "kozyr.db"
    with monkeypatch.context() as patch:
        patch.setattr(copies, "sync", watched(copies.sync))
        patch.setattr(copies, "remove_stale_log", watched(copies.remove_stale_log))
        assert restore(club, copy).exit_code == 0

    people = []
    for folder in left_by_kills:
        club.path = folder / "kozyr.db"
        async with open_database(club.path, club.clock.now()) as database:
            people.append(await database.value("SELECT count(*) FROM users"))
        assert restore(club, copy).exit_code == 0
        assert names_in(club) == ["Anna"]
        assert any("Boris" in "".join(contents(kept)) for kept in folder.glob("backups/*-replaced-*"))
    assert [count for count, _ in groupby(people)] == [3, 1]


async def test_a_lobby_and_a_paused_chinese_table_come_to_the_bottom_and_go_on(club):
    anna, boris, vera, gleb = users = await club.users(4)
    paused = await club.game([anna, boris], "/chinese")
    await club.say(anna, "/pause", paused)
    waiting, _ = await club.lobby([vera, gleb])
    copy = copy_of(club)
    await club.say(anna, "/resume", paused)
    await club.move(club.on_turn(users))
    await club.tap(vera, club.find(vera, "▶️", waiting), "▶️")
    await go_back_to(club, copy)

    assert (await club.table(paused)).status == "paused"
    assert all(user.sees()[-1] == club.panel(user) for user in (anna, boris))
    await club.say(anna, "/resume", paused)
    await club.move(club.on_turn([anna, boris]))
    await club.tap(vera, vera.sees(waiting)[-1], "▶️")
    await club.move(club.on_turn([vera, gleb]))
