"""What would break on a host's machine is refused at the start, in one line with the cure."""

import re
import sqlite3
import subprocess
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app, machine

ROOT = Path(__file__).parents[3]


def old_sqlite(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))


def old_processor(monkeypatch):
    def refuse(_):
        raise RuntimeError("NumPy was built with baseline optimizations: (X86_V2)")

    monkeypatch.setattr(machine, "import_module", refuse)


@pytest.mark.parametrize(("fault", "cure"), [(old_sqlite, "Debian 12"), (old_processor, "numpy<2.4")])
def test_the_start_is_refused_and_the_doctor_fails(club, tmp_path, monkeypatch, fault, cure):
    fault(monkeypatch)
    monkeypatch.chdir(tmp_path)
    where = {"BOT_API_URL": club.sandbox.url, "DATABASE_PATH": "new.db"}
    run = CliRunner().invoke(app, ["run"], env=where | {"BOT_TOKEN": club.sandbox.token})
    assert (run.exit_code, len(run.stderr.splitlines()), cure in run.stderr) == (2, 1, True)
    line = CliRunner().invoke(app, ["doctor"], env=where | {"BOT_TOKEN": ""}).stdout.splitlines()[0]
    assert line.startswith("FAIL")
    assert cure in line


def test_the_locked_numpy_runs_without_x86_64_v2():
    locked = re.findall(r"^numpy==(\d+)\.(\d+)", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    assert max((int(major), int(minor)) for major, minor in locked) < (2, 4)


def test_the_version_is_the_packages():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"Kozyr {version('kozyr')}\n"


@pytest.mark.parametrize("ending", ["", "/", "/cards", "/club/cards/"])
def test_composes_caddy_is_given_the_address_without_a_path(ending):
    script = re.search(r"- exec caddy (.*)", (ROOT / "compose.yaml").read_text())[1].replace("$$", "$")
    environment = {"WEB_URL": f"https://cards.example.org{ending}", "PATH": "/usr/bin:/bin"}
    given = subprocess.check_output(["sh", "-c", f"echo {script}"], env=environment, text=True)
    assert given == "reverse-proxy --from https://cards.example.org --to kozyr:8080\n"
