import logging
import ssl
from functools import cache

import pytest

from bot.sandbox import Limits
from tests.bot.club import Club
from tests.bot.web.client import Pages, web_settings
from tests.bot.web.phones import open_phones


@pytest.fixture(scope="session", autouse=True)
def certificates_read_once():
    """Every new aiogram client reads them all, which takes longer than most tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield


@pytest.fixture
def errors_logged():
    """Any error in the log fails the test, unless the test expected it and cleared this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert [record.getMessage() for record in records] == []


async def _open(club, **settings):
    await club.start(**settings)
    yield club
    await club.stop()
    await club.sandbox.stop()


@pytest.fixture
async def club(tmp_path, errors_logged):
    async for each in _open(Club(tmp_path)):
        yield each


@pytest.fixture
async def limited_club(tmp_path, errors_logged):
    """With Telegram's rate limits, and the bot's default settings for them."""
    async for each in _open(Club(tmp_path, Limits())):
        yield each


@pytest.fixture
async def app_club(tmp_path, errors_logged):
    """A club with the app, at the same address after a restart."""
    async for each in _open(Club(tmp_path), **web_settings()):
        yield each


@pytest.fixture
async def phones():
    async with open_phones() as opened:
        yield opened


@pytest.fixture
async def pages(app_club):
    async with Pages(app_club) as opened:
        yield opened
