import asyncio
import logging
import shutil
import sqlite3
import ssl
from contextlib import closing
from functools import cache

import pytest
from pytest_asyncio import is_async_test

from bot.core.opening import migrate
from bot.sandbox import Limits
from tests.bot.club import Club
from tests.bot.web.browser import open_browser
from tests.bot.web.client import Pages, web_settings
from tests.bot.web.phones import phones_in


@pytest.fixture(scope="session", autouse=True)
def certificates_read_once():
    """Every new aiogram client reads them all, which takes longer than most tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield


@pytest.fixture(autouse=True)
def leaves_the_loop_clean(request):
    """The loop outlives a test, and what the test left running must not."""
    if is_async_test(request.node):
        request.getfixturevalue("new_tasks_cancelled")


@pytest.fixture
async def new_tasks_cancelled():
    before = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - before - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Lifts the limits in real seconds, which a slow machine would reach. A test of one sets its own."""
    for limit in (
        "bot.cli.doctor.finding.PATIENCE_SECONDS",
        "bot.features.archive.chat.occasions._PHOTO_SECONDS",
        "bot.features.tables.app.viewers.SHOWING_SECONDS",
        "bot.features.tables.commands.computer_pool._SEARCH_SECONDS",
        "bot.features.tables.commands.computer_pool._QUEUE_SECONDS",
        "bot.telegram.delivery.uploads._LONGEST_WAIT",
        "bot.web.server.HELLO_SECONDS",
        "bot.web.socket.SILENCE_SECONDS",
    ):
        monkeypatch.setattr(limit, 600)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, since that takes longer than most tests. The day's deals are the same in every run."""
    migrate(path := tmp_path_factory.mktemp("empty") / "kozyr.db")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE daily_secret SET secret = x'00'")
    return path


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


@pytest.fixture
async def open_club(tmp_path, empty_database, errors_logged):
    clubs = []

    async def start(limits=None, **settings):
        clubs.append(club := Club(tmp_path, limits))
        shutil.copy(empty_database, club.path)
        await club.start(**settings)
        return club

    yield start
    for club in clubs:
        await club.stop()
        await club.sandbox.stop()


@pytest.fixture
async def club(open_club):
    return await open_club()


@pytest.fixture
async def limited_club(open_club):
    """With Telegram's rate limits, and the bot's default settings for them."""
    return await open_club(Limits())


@pytest.fixture
async def app_club(open_club):
    """A club with the app, at the same address after a restart."""
    return await open_club(**web_settings())


@pytest.fixture(scope="session")
async def browser():
    """Shared, since starting it takes longer than most tests. Each page has its own storage and cache."""
    async with open_browser() as opened:
        yield opened


@pytest.fixture
async def phones(browser):
    async with phones_in(browser) as opened:
        yield opened


@pytest.fixture
async def pages(app_club):
    async with Pages(app_club) as opened:
        yield opened
