import pytest

from tests.bot.club import Club
from tests.bot.features.daily.driver import DailyDriver, with_short_days
from tests.bot.web.client import web_settings


@pytest.fixture
async def daily(tmp_path, errors_logged):
    driver = DailyDriver(Club(tmp_path, games=with_short_days()))
    await driver.start(**web_settings())
    yield driver
    await driver.club.stop()
    await driver.club.sandbox.stop()
