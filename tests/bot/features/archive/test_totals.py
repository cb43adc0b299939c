from datetime import date

import pytest

from bot.features.archive.model.players import Player
from bot.features.archive.model.totals import by_totals, moment_on
from bot.features.archive.store import totals
from bot.features.evenings.model import day_of
from bot.features.people.model.zones import local, moment_of
from engine.game import default_rules

DAY = date(2011, 12, 31)


@pytest.mark.parametrize("zone", ["UTC", "Asia/Tbilisi", "America/Los_Angeles"])
@pytest.mark.parametrize("hour", [1, 9, 23])
def test_a_game_falls_on_its_day_and_in_its_evening(zone, hour):
    moment = moment_on(DAY, zone, now=moment_of(DAY, zone, hour))
    assert local(moment, zone).date() == day_of(moment, zone) == DAY


async def test_games_by_their_totals_count_and_open_and_announce_nothing(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", [anna])
    seats = [(Player("Misha"), 412), (Player("Olga"), -30), (Player("Lev"), 0)]
    when = {"chat": group.id, "ended_at": moment_on(DAY, "UTC", club.clock.now())}
    entries = [by_totals(game, default_rules(game), seats, **when) for game in club.games.engines.values()]
    async with club.app.core.database.transaction() as transaction:
        added = await totals.add(transaction, entries)
    await club.settle()
    assert not anna.sees(group)
    assert [await club.app.features.archive.get(entry.id) for entry in added] == added
    assert club.sql("SELECT place, count(*) FROM results WHERE seat = 1") == [(3, 3)]
    assert "Misha" in (await club.say(anna, "/tonight 31.12.2011", group)).text
    for number in "123":
        await club.tap(anna, await club.say(anna, "/history", group), number)
        chart = anna.sees(group)[-1]
        assert "412" in chart.text
        assert not (await club.tap(anna, chart, chart.buttons[1])).text
        assert "412" in anna.sees(group)[-1].text
