import pytest

from tests.bot.clubs.night import open_club


@pytest.fixture
async def night(club):
    return await open_club(club)
