"""The copies that the bot makes of its database do not outlive a week."""

import os
import shutil
from pathlib import Path

from bot.core.copies import clear_old

DAY = 86_400


async def test_the_copy_before_a_migration_goes_after_a_week(club):
    await club.stop()
    shutil.copy(Path(__file__).with_name("schemas") / "1.sqlite", club.path)
    await club.start()
    copy = club.path.with_name("kozyr.db.schema1")
    await club.restart(after=6 * DAY)
    assert copy.exists()
    await club.wait(DAY)
    assert not copy.exists()


def test_what_a_killed_copy_left_goes_soon_and_the_hosts_files_stay(tmp_path):
    unfinished = ["kozyr.db.schema1.partial", "tmpab_3x9zq/partial", "tmpab_3x9zq/partial-journal"]
    copies = ["kozyr.db.schema1", "kozyr.db.schema2", "kozyr.db.schema2-wal"]
    hosts = [
        "kozyr.db",
        "kozyr.db.schema1.keep",
        "other.db.schema1",
        "tmp12345678/partial",
        "tmp12345678/mine",
    ]
    for name in unfinished + copies + hosts:
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        file.touch()
        os.utime(file, (0, 0))

    def left_after(seconds):
        clear_old(tmp_path / "kozyr.db", seconds)
        return {str(file.relative_to(tmp_path)) for file in tmp_path.rglob("*") if file.is_file()}

    assert left_after(60) == {*unfinished, *copies, *hosts}
    assert left_after(600) == {*copies, *hosts}
    assert not (tmp_path / "tmpab_3x9zq").exists()
    assert left_after(7 * DAY) == {*hosts}


def test_a_copy_dated_in_the_future_goes_after_a_week_too(tmp_path):
    (copy := tmp_path / "kozyr.db.schema1").touch()
    for now in (0, 7 * DAY):
        clear_old(tmp_path / "kozyr.db", now)
    assert not copy.exists()
