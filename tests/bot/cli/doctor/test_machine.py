"""The doctor's lines on the database and the fonts."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pymupdf_fonts
import pytest

from bot.cli.doctor import database, finding, fonts
from bot.core.backup_folder import BackupFolder
from bot.core.opening import migrate, migrations
from bot.core.settings import Settings
from render import fonts as lettering


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def examined(path, folder):
    before = contents(folder)
    found = database.check(BackupFolder(Settings(database_path=path)))
    assert contents(folder) == before
    return f"{found.verdict}: {found.text}"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def path(tmp_path):
    migrate(made := tmp_path / "кто? #1%.db")
    return made


def test_a_database_that_is_not_there_is_not_made(tmp_path):
    assert examined(tmp_path / "new" / "kozyr.db", tmp_path).startswith("note: There is none")


def test_a_released_database_is_not_migrated(tmp_path):
    released = Path(__file__).parents[2] / "core" / "released" / "b577875.sqlite"
    line = examined(shutil.copy(released, tmp_path / "kozyr.db"), tmp_path)
    assert line.startswith("ok")
    assert f"from schema 1 to {len(migrations())}" in line


def test_what_a_kill_left_in_the_log_is_read_and_left_there(path, tmp_path):
    with closing(sqlite3.connect(path)) as running:
        running.executescript("INSERT INTO damaged_tables VALUES (1, '')")
        for ending in ("", "-wal", "-shm"):
            shutil.copy(f"{path}{ending}", tmp_path / f"killed.db{ending}")
    assert "damaged_tables: 1" in examined(tmp_path / "killed.db", tmp_path)


@pytest.mark.parametrize(
    ("script", "words"),
    [("PRAGMA user_version = 99", "newer Kozyr"), ("DROP TABLE damaged_tables", "another program's")],
)
def test_a_database_that_is_not_this_kozyrs_is_a_fault(path, tmp_path, script, words):
    assert examined(path, tmp_path).startswith("ok")
    run_sql(path, script)
    assert (line := examined(path, tmp_path)).startswith("FAIL")
    assert words in line


@pytest.mark.parametrize("spoiled", [slice(0, 100), slice(-4096, None)], ids=["header", "last page"])
def test_damage_is_a_fault(path, tmp_path, spoiled):
    data = bytearray(path.read_bytes())
    data[spoiled] = b"\x07" * len(data[spoiled])
    path.write_bytes(data)
    assert (line := examined(path, tmp_path)).startswith("FAIL")
    assert "a backup" in line


def test_a_log_that_a_starting_bot_is_recovering_is_no_reason_for_a_restore(path, tmp_path, monkeypatch):
    def caught_in_recovery(*_, **__):
        error = sqlite3.OperationalError("attempt to write a readonly database")
        error.sqlite_errorcode = sqlite3.SQLITE_READONLY_RECOVERY
        raise error

    monkeypatch.setattr(database, "inspect", caught_in_recovery)
    assert examined(path, tmp_path).endswith("Ask again.")


def test_a_check_that_runs_out_of_time_does_not_call_the_database_sound(path, tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "PATIENCE_SECONDS", -1)
    assert "too large to check whole" in examined(path, tmp_path)


def test_a_place_where_no_database_can_be_written_is_a_fault(path, tmp_path, monkeypatch):
    for wrong in (tmp_path, path / "kozyr.db"):
        assert "cannot be a file" in examined(wrong, tmp_path)
    usage = shutil.disk_usage(tmp_path)._replace(free=2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "1 MB free" in examined(path, tmp_path)
    monkeypatch.setattr(os, "access", lambda each, _: each != path)  # permissions do not stop root
    assert f"cannot write to {path}" in examined(path, tmp_path)


@pytest.mark.parametrize(("has_fribidi", "verdict"), [(True, "ok"), (False, "note")])
def test_fonts_do_without_fribidi(monkeypatch, has_fribidi, verdict):
    monkeypatch.setattr(lettering, "SHAPES_SCRIPTS", has_fribidi)
    assert fonts.check().verdict == verdict


def test_a_broken_font_is_a_fault(monkeypatch):
    caches = [each for each in vars(lettering).values() if hasattr(each, "cache_clear")]
    monkeypatch.setattr(pymupdf_fonts, "myfont", lambda _: b"not a font")
    try:
        for cache in caches:
            cache.cache_clear()
        assert fonts.check().verdict == "FAIL"
    finally:
        for cache in caches:
            cache.cache_clear()
