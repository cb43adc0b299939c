"""The backups that the bot makes by itself, and `kozyr backup`."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.backup_folder import BackupFolder, read_erasures
from bot.core.copies import back_up
from bot.core.errors import SetupError
from bot.core.opening import migrate, migrations
from bot.core.settings import Settings

DAY = 86_400
NOON = 1_800_014_400  # 15 January 2027
RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def folder(tmp_path):
    migrate(tmp_path / "kozyr.db")
    return BackupFolder(Settings(database_path=tmp_path / "kozyr.db", backup_days=3))


def names(place):
    return sorted(file.name for file in place.glob("[!.]*"))


def users_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT count(*) FROM users").fetchone()[0]


async def test_a_backup_comes_with_the_first_data_and_then_daily(club):
    place = club.path.with_name("backups")
    await club.wait(600)
    assert not place.exists()
    await club.users(1)
    await club.wait(600)
    await club.users(2)
    await club.restart()
    await club.wait(DAY)
    assert {file.name: users_in(file) for file in place.glob("[!.]*")} == {
        "kozyr-2027-01-15.db": 1,
        "kozyr-2027-01-16.db": 3,
    }
    assert {stat.S_IMODE(each.stat().st_mode) for each in (place, *place.iterdir())} == {0o700, 0o600}


async def test_a_migration_is_preceded_by_a_backup(club):
    await club.stop()
    club.take_database(RELEASED / "548b5f1.sqlite")
    await club.start()
    assert names(club.path.with_name("backups")) == ["kozyr-2027-01-15-schema2.db", "kozyr-2027-01-15.db"]


async def test_a_failed_backup_is_logged_once_and_tried_again(club, errors_logged):
    (place := club.path.with_name("backups")).write_text("in the way")
    await club.users(1)
    await club.wait(1800, step=600)
    assert ["Mend BACKUP_DIR" in record.getMessage() for record in errors_logged] == [True]
    errors_logged.clear()
    place.unlink()
    await club.wait(600)
    assert (names(place), club.app.core.backups.failure) == (["kozyr-2027-01-15.db"], None)


def test_only_its_own_oldest_days_go_and_an_outage_counts_for_none(folder):
    folder.path.mkdir()
    others = ["kozyr-2020-01-01.db.keep", "kozyr-copy.db", "kozyr-test-2020-01-01.db", "two-2020-01-01.db"]
    for name in others:
        (folder.path / name).touch()
    folder.keep_before_migration(2, NOON)
    for day in (0, 1, 2, 40):
        folder.make_daily(NOON + day * DAY)
    own = ["kozyr-2027-01-16.db", "kozyr-2027-01-17.db", "kozyr-2027-02-24.db"]
    assert names(folder.path) == sorted(own + others)


def test_backups_from_a_clock_that_ran_ahead_do_not_push_out_todays(folder):
    for day in (100, 101, 102, 0):
        folder.make_daily(NOON + day * DAY)
    assert "kozyr-2027-01-15.db" in names(folder.path)


def test_a_backup_never_takes_the_last_of_the_disk_and_then_none_is_cleared(folder, monkeypatch):
    for day in range(3):
        folder.make_daily(NOON + day * DAY)
    before, usage = names(folder.path), shutil.disk_usage(folder.path)._replace(free=90 * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(SetupError, match=r"No room for a backup .* 90 MB free"):
        folder.make_daily(NOON + 3 * DAY)
    assert names(folder.path) == before


def test_a_damaged_database_does_not_push_out_a_good_backup(folder):
    for day in range(3):
        folder.make_daily(NOON + day * DAY)
    before, data = names(folder.path), folder.database.read_bytes()
    folder.database.write_bytes(data[:8192] + b"\7" * (len(data) - 8192))
    with pytest.raises(SetupError, match="malformed"):
        folder.make_daily(NOON + 3 * DAY)
    assert names(folder.path) == before


def test_an_erasure_that_a_kill_cut_short_spoils_no_other(folder):
    folder.note_erasures({b"a" * 16: 1.5})
    with folder.erasures_file.open("a") as file:
        file.write(f"\n{'62' * 16} 18.0")
    folder.note_erasures({b"c" * 16: 2.5, b"a" * 16: 3.5})
    assert read_erasures(folder.erasures_file) == {b"a" * 16: 3.5, b"c" * 16: 2.5}


def foreign_database(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("CREATE TABLE notes (text)")


def restored_for_another_bot(file):
    back_up(file.with_name("kozyr.db"), file)
    Path(f"{file}.lock").touch()


@pytest.mark.parametrize(
    ("make", "is_replaced"),
    [
        (lambda file: file.write_text("BOT_TOKEN=1:made-up"), False),
        (migrate, False),
        (foreign_database, False),
        (restored_for_another_bot, False),
        (lambda file: back_up(file.with_name("kozyr.db"), file), True),
        (lambda file: shutil.copy(RELEASED / "b577875.sqlite", file), True),
        (Path.touch, True),
    ],
    ids=[".env", "another bot's", "another program's", "not started", "a backup", "a release's", "empty"],
)
def test_the_command_replaces_only_an_earlier_backup(folder, make, is_replaced):
    make(file := folder.database.with_name("target"))
    before = file.stat().st_ino, file.read_bytes()
    result = CliRunner().invoke(app, ["backup", str(file)], env={"DATABASE_PATH": str(folder.database)})
    assert ((file.stat().st_ino, file.read_bytes()) != before) == is_replaced
    assert result.exit_code == (0 if is_replaced else 2)
    assert ("not an earlier backup" in result.stderr) != is_replaced


def test_the_newest_is_known_by_its_name_when_the_folder_has_been_copied(folder):
    for day in range(3):
        folder.make_daily(NOON + day * DAY)
    for order, file in enumerate(sorted(folder.path.glob("*.db"), reverse=True)):
        os.utime(file, (0, NOON + 9 * DAY + order))
    latest = folder.latest(NOON + 9 * DAY)
    assert (latest.file.name, latest.made_at) == ("kozyr-2027-01-17.db", NOON + 2.5 * DAY)


def test_a_backup_from_a_clock_that_ran_ahead_is_the_newest_only_for_want_of_another(folder):
    folder.make_daily(NOON + 100 * DAY)
    assert folder.latest(NOON)
    folder.make_daily(NOON)
    assert folder.latest(NOON).file.name == "kozyr-2027-01-15.db"


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(folder, monkeypatch):
    def refuse(path):  # permissions do not stop root
        raise PermissionError(13, "Permission denied", str(path))

    folder.make_daily(NOON)
    folder.database.unlink()
    scripts = migrations()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        patch.setattr(os, "listdir", refuse)
        with pytest.raises(SetupError, match=r"Cannot read .* Mend BACKUP_DIR"):
            migrate(folder.database, scripts, backups=folder)
    assert not folder.database.exists()


def test_a_database_removed_under_the_bot_is_reported_though_the_day_has_its_backup(folder):
    folder.make_daily(NOON)
    folder.database.unlink()
    with pytest.raises(SetupError, match="has been removed"):
        folder.make_daily(NOON + 600)


def test_a_second_bot_of_the_same_name_is_told_that_the_days_backup_is_not_its_own(folder, tmp_path):
    (tmp_path / "other").mkdir()
    migrate(path := tmp_path / "other" / "kozyr.db")
    other = BackupFolder(Settings(database_path=path, backup_dir=folder.path))
    folder.make_daily(NOON)
    with pytest.raises(SetupError, match=r"Another bot .* BACKUP_DIR of its own"):
        other.make_daily(NOON)
