import pytest

from tests.bot.features.people.driver import open_club_chat


@pytest.fixture
async def club_chat(club):
    """A group of three, whose first member is its admin."""
    return await open_club_chat(club)
