"""A tournament's tables and a chat's ordinary ones never share a number."""

from bot.core.opening import open_database
from bot.features.archive.model.players import GameLinks
from bot.features.archive.store import games

GROUP = -1


async def test_each_kind_of_table_skips_the_numbers_of_the_other(tmp_path):
    async with open_database(tmp_path / "kozyr.db") as database, database.transaction() as transaction:

        async def create(**links):
            return await games.create(
                transaction, GROUP, 0, "joker", live=True, now=0, filing=GameLinks(**links)
            )

        await transaction.put("sheets", {"id": await create(number=2), "state": "open", "cover": "{}"})
        cup = {"id": await create(), "state": "open", "deadline": 0, "snapshot": "{}"}
        await transaction.put("tournaments", cup)
        assert await games.numbers_for_round(transaction, GROUP, 2) == [1, 3]
        for number in (1, 3):
            await create(number=number, tournament=cup["id"], round=1)
        assert await games.free_number(transaction, GROUP, 0) == 4
        await transaction.run("UPDATE tournaments SET state = 'closed'")
        assert await games.free_number(transaction, GROUP, 0) == 1
