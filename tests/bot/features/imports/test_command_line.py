import asyncio
import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.bot.features.imports.driver import stored


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "kozyr.db"))
    (tmp_path / "old.txt").write_text("12.03.2011 Misha 412, Olga 230")
    return lambda *options: CliRunner().invoke(app, ["import", "old.txt", *options])


def test_without_a_chat_it_touches_no_database(run, tmp_path):
    assert "2011-03-12 Misha 412, Olga 230" in run().output
    assert not (tmp_path / "kozyr.db").exists()


async def test_it_stores_once_and_only_while_the_bot_is_stopped(run, club):
    async def store(*options):
        return await asyncio.to_thread(run, "--chat", "-100", *options)

    assert "Stop it first" in (await store("--game", "joker")).output
    await club.stop()
    assert "--game: raspisnoy, joker" in (await store("--game", "whist")).output
    assert "Imported: 1" in (await store("--game", "joker")).output
    assert json.loads((await store("--game", "joker", "--json")).output)["added"] == 0
    assert stored(club) == [{"Misha": 412, "Olga": 230}]
    await club.start()
