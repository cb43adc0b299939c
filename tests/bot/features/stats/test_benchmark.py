"""The stats benchmark writes rows of its own, so a new schema can break it."""

from benchmarks import stats
from bot.core.database import open_database


async def test_it_builds_its_archive_and_finds_the_players_games(tmp_path, monkeypatch):
    monkeypatch.setattr(stats, "OWN_GAMES", 100)
    async with open_database(tmp_path / "archive.db") as database:
        await stats.build(database, 300)
        for ask in stats.QUERIES.values():
            await ask(database)
        assert await database.value("SELECT count(DISTINCT chat) FROM results") == 3
