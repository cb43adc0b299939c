"""What any version stored opens whole in this one."""

import pytest

from bot.core.opening import migrations
from tests.bot.core.make_fixture import SCHEMAS, SHEETS, cast


@pytest.mark.parametrize("version", range(1, len(migrations()) + 1))
async def test_a_database_of_every_schema_opens_and_plays_on(club, version):
    await club.stop()
    club.take_database(SCHEMAS / f"{version}.sqlite")
    club.sandbox.number_from(10_000)  # the stored messages are not in this sandbox
    tables, keepers = cast(club.sandbox)
    for user in (*(user for users, _ in tables.values() for user in users), *keepers):
        user.private.state = "open"
    await club.start()

    (anna, _), group = tables["lobby"]
    await club.tap(anna, club.find(anna, "Start", group), "Start")
    (anna, _), group = tables["paused"]
    await club.say(anna, "/resume", group)
    assert "[" in club.panel(tables["a draft"][0][0]).text
    for users, group in tables.values():
        await club.play(users)
        assert "The game is over" in club.find(users[0], "Rematch", group).text
        assert "differs" not in (await club.export(users[0], group))[1].report
    assert (await club.say(tables["finished"][0][0], "/stats")).photo

    totals = []
    for keeper, (_, _, lines) in zip(keepers, SHEETS, strict=False):
        for line in lines:
            await club.say(keeper, line)
        totals.append((await club.export(keeper))[1].sheet.totals)
    assert totals == [(30, -20), (50 + 20, 50 + 50, 10 + 50), (7, -1, -6)]
