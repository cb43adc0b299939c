"""Two evenings of a club, as release 548b5f1 stored them.

On the first, Борис tapped That's me on Боря and on Борис, Вера took her name in the roster, Мишка was merged
into Миша, Глеб filed a sheet, Вера took over Дина's seat, Дина left a game that her stand-in won, and the
season was closed. On the second, a season was started by button, the guest Дина won a live tournament, Егор
asked to be forgotten, and a finished sheet was reopened.
"""

from datetime import date
from pathlib import Path

import pytest

from tests.bot.features.people.driver import DAY, ClubChat


@pytest.fixture
async def released(club):
    await club.stop()
    club.take_database(Path(__file__).with_name("released_club.sqlite"))
    users = [club.sandbox.add_user(name) for name in ("Аня", "Борис", "Вера", "Глеб", "Дина")]
    group = club.sandbox.add_group("Пятница", users, admins=users[:1])
    group.deny_photos()
    club.sandbox.number_from(10_000)
    club.clock.time += DAY + 3600
    return ClubChat(club, group, users)


async def test_places_and_points_are_kept_and_every_claim_counts_alike(club, released):
    queries = ("SELECT game_id, seat, place, total, ended_at FROM results", "SELECT * FROM season_standings")
    results, standings = (set(club.sql(query)) for query in queries)
    await club.start()
    (partner,) = set(club.sql(queries[0])) - results
    assert set(club.sql(queries[0])) == {*results, partner}
    assert set(club.sql(queries[1])) == standings
    assert "1. N.N. + Аня: won 1 of 1" in await released.text("/top joker pairs")
    assert "👤 Борис (Боря) · 6 games" in await released.text("/roster")
    assert "2. Аня: won 1 of 4" in await released.text("/top raspisnoy")
    assert "4 games\n1 win" in await released.text("/stats raspisnoy")


async def test_a_guest_gets_the_title_that_they_won(club, released):
    assert club.sql("SELECT * FROM titles") == []
    await club.start()
    assert club.sql("SELECT user, name FROM titles") == [(None, "Дина")]


@pytest.mark.parametrize(("zone", "first_day"), [("UTC", 16), ("Pacific/Honolulu", 15)])
async def test_a_season_started_by_button_keeps_its_first_games_in_any_zone(club, released, zone, first_day):
    await club.start(time_zone=zone)
    season = await club.app.features.seasons.under_way(released.group.id)
    assert season.terms.first_day == date(2027, 1, first_day)
    assert "1. Дина: 10.00 · 1 game" in await released.text("/season")
