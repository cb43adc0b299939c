"""The doctor's word on backups."""

import os
import shutil
import time

import pytest

from bot.cli.doctor import backups, database
from bot.core.backup_folder import BackupFolder
from bot.core.opening import migrate
from bot.core.settings import Settings


@pytest.fixture
def folder(tmp_path):
    migrate(tmp_path / "kozyr.db")
    return BackupFolder(Settings(database_path=tmp_path / "kozyr.db"))


def test_none_or_an_old_one_is_noted_and_a_fresh_one_is_named(folder):
    assert backups.check(folder).verdict == "note"
    assert not folder.path.exists()
    folder.make_daily(time.time() - 3.5 * 86_400)
    assert "3 days old" in backups.check(folder).text
    folder.make_daily(time.time())
    assert (found := backups.check(folder)).verdict == "ok"
    assert str(folder.latest(time.time()).file) in found.text


def test_a_folder_that_can_take_no_backup_is_a_fault(folder, monkeypatch):
    usage = shutil.disk_usage(folder.database)._replace(free=60 * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert str(backups.check(folder)).startswith("FAIL  Backups         No room")
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not stop root
    assert "cannot write" in backups.check(folder).text


@pytest.mark.parametrize("lose", [os.remove, lambda path: path.write_bytes(b"")], ids=["removed", "emptied"])
def test_a_missing_database_beside_backups_is_a_fault_with_both_ways_out(folder, lose):
    folder.make_daily(time.time())
    lose(folder.database)
    assert (found := database.check(folder)).verdict == "FAIL"
    assert f"kozyr restore {folder.latest(time.time()).file}" in found.text
    assert "To start empty" in found.text
