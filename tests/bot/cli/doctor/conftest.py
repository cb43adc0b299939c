import asyncio
import time

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.http import free_port
from bot.core.settings import Settings
from tests.bot.club import Club


@pytest.fixture
async def club(tmp_path, errors_logged):
    """With the app, and at today's date, by which the doctor tells the age of an error."""
    club, port = Club(tmp_path), free_port()
    club.clock.time = time.time()
    await club.start(web_url=f"http://127.0.0.1:{port}", web_port=port)
    yield club
    await club.stop()
    await club.sandbox.stop()


@pytest.fixture
def doctor(club, tmp_path, monkeypatch):
    """Runs the command with the club's settings and any changes. Gives its lines by subject."""
    monkeypatch.chdir(tmp_path)

    async def run(**changes):
        where = {"bot_token": club.sandbox.token, "bot_api_url": club.sandbox.url, "database_path": club.path}
        settings = dict.fromkeys(Settings.model_fields, "") | club.settings | where | changes
        environment = {name.upper(): str(value) for name, value in settings.items()}
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["doctor"], env=environment, catch_exceptions=False
        )
        assert club.sandbox.token.partition(":")[2] not in result.output
        assert result.exit_code == any(line.startswith("FAIL") for line in result.stdout.splitlines())
        return {line[6:20].strip(): f"{line[:4].strip()}: {line[22:]}" for line in result.stdout.splitlines()}

    return run
