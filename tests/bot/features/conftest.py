import pytest

from tests.bot.features.people.driver import open_club


@pytest.fixture
async def night(club):
    return await open_club(club)
