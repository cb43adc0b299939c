import pytest


@pytest.fixture
def owned():
    """Restarts a club with Anna as its owner, and returns her and the others."""

    async def own(club, count=3, **settings):
        users = await club.users(count)
        await club.restart(owner_ids=[users[0].id], **settings)
        return users

    return own
