import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox import Sandbox


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def limits():
    return None


@pytest.fixture
async def sandbox(clock, limits):
    sandbox = Sandbox(limits=limits, now=clock)
    await sandbox.start()
    yield sandbox
    await sandbox.stop()


@pytest.fixture(scope="session")
def session():
    """Made once, because loading its certificates costs more than a test."""
    return AiohttpSession()


@pytest.fixture
async def bot(sandbox, session):
    session.api = TelegramAPIServer.from_base(sandbox.url)
    yield Bot(sandbox.token, session, DefaultBotProperties(parse_mode="HTML"))
    # The session's own close() sleeps a quarter of a second for the sake of TLS.
    await (await session.create_session()).close()


@pytest.fixture
def news(bot):
    """Fetch and confirm the updates that are waiting."""

    async def fetch():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=max(update.update_id for update in updates) + 1)
        return updates

    return fetch


@pytest.fixture
async def anna(sandbox, news):
    """Has pressed Start."""
    anna = sandbox.add_user("Anna")
    anna.say("/start")
    await news()
    return anna


@pytest.fixture
def boris(sandbox):
    """Has never opened the bot."""
    return sandbox.add_user("Boris", language="ru", username="boris")


@pytest.fixture
def group(sandbox, anna, boris):
    return sandbox.add_group("Friday", members=[anna, boris], admins=[anna])
