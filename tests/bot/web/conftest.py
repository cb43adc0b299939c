import pytest

from bot.core.http import free_port
from tests.bot.club import Club
from tests.bot.web.client import Pages


def web_settings():
    port = free_port()
    return {"web_url": f"http://127.0.0.1:{port}", "web_port": port}


@pytest.fixture
async def live_club(tmp_path, errors_logged):
    """A club with a live table, at the same address after a restart."""
    club = Club(tmp_path)
    await club.start(**web_settings())
    yield club
    await club.stop()
    await club.sandbox.stop()


@pytest.fixture
async def pages(live_club):
    async with Pages(live_club) as opened:
        yield opened
