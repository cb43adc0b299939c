"""A season through outages, kills, steps of the clock and damaged rows."""

import math
import time

import pytest

from bot.core.actor import Actor
from tests.bot.features.people.driver import DAY, open_club_chat
from tests.bot.telegram.faults.test_kill import killed_after

UNTIL_MIDNIGHT = 16 * 3600
ADMIN = Actor(None, is_admin=True)
SET_ASIDE = "Season 1 is damaged; it was stopped and set aside"


async def on_its_last_day(club, **group):
    """A club whose season ends at the coming midnight, with Ann in the lead."""
    club_chat = await open_club_chat(club, **group)
    await club_chat.say("/season Winter 01.01-15.01 least=1")
    await club_chat.played({"Ann": 9, "Bob": 5})
    return club_chat


def told(club_chat, words="Winter · final standings\n🏆 Champion: Ann"):
    """How many times."""
    return sum(words in message.text for message in club_chat.users[0].sees(club_chat.group))


async def test_a_season_that_ends_in_an_outage_is_announced_once_after_it(club):
    club_chat = await on_its_last_day(club)
    await club.wait(UNTIL_MIDNIGHT - 60)
    club.sandbox.fail("502", chat=club_chat.group, times=math.inf)
    await club.wait(600, step=10)
    assert (club.sql("SELECT is_open FROM seasons"), told(club_chat)) == ([(0,)], 0)
    club.sandbox.recover()
    await club.wait(60, step=10)
    assert told(club_chat) == 1
    await club.restart(3600)
    await club.wait(2 * 3600, step=600)
    assert told(club_chat) == 1


async def test_a_kill_between_the_closing_and_the_message_does_not_lose_it(club):
    club_chat = await on_its_last_day(club)
    await club.stop()
    # The process that is killed goes by the real clock, for which the season must be over too.
    club.sql("UPDATE seasons SET starts_at = 0, ends_at = 2")
    club.sql("UPDATE results SET ended_at = 1")
    await killed_after(club, list, lambda: club.sql("SELECT 1 FROM seasons WHERE NOT is_open"))
    assert told(club_chat) == 0
    club.clock.stepped = time.time() - club.clock.time
    await club.start()
    assert told(club_chat) == 1
    await club.restart(60)
    assert told(club_chat) == 1


async def test_the_announcement_follows_a_group_that_is_upgraded_while_it_waits(club):
    club_chat = await on_its_last_day(club, supergroup=False)
    club.sandbox.fail("502", "sendMessage", times=math.inf)
    await club.wait(UNTIL_MIDNIGHT)
    await club.wait(120, step=10)
    club_chat.group.upgrade()
    await club.wait(120, step=10)
    assert told(club_chat) == 0
    club.sandbox.recover()
    await club.wait(120, step=10)
    assert told(club_chat) == 1
    assert club.sql("SELECT * FROM outbox") == []


async def test_a_season_ends_and_its_group_is_upgraded_while_the_bot_is_down(club):
    club_chat = await on_its_last_day(club, supergroup=False)
    await club.stop()
    club_chat.group.upgrade()
    await club.restart(DAY)
    await club.wait(60, step=10)
    assert told(club_chat) == 1


async def test_a_season_deleted_before_it_could_be_announced_is_not(club):
    club_chat = await on_its_last_day(club)
    club.sandbox.fail("502", chat=club_chat.group, times=math.inf)
    await club.wait(UNTIL_MIDNIGHT)
    await club.app.features.seasons.delete(club_chat.group.id, ADMIN, 1)
    club.sandbox.recover()
    await club.wait(60, step=10)
    assert (told(club_chat), club.sql("SELECT * FROM outbox")) == (0, [])


async def test_a_season_ends_on_time_after_the_systems_clock_steps_forward(club):
    club_chat = await on_its_last_day(club)
    ((ends_at,),) = club.sql("SELECT ends_at FROM seasons")
    club.clock.stepped = ends_at - 60 - club.clock.now()
    await club.wait(59, step=1)
    assert told(club_chat) == 0
    await club.wait(1)
    assert told(club_chat) == 1


async def test_a_season_ends_within_seconds_of_a_step_past_its_end(club):
    club_chat = await on_its_last_day(club)
    club.clock.stepped = 10 * DAY
    await club.wait(5)
    assert told(club_chat) == 1


DAMAGE = {
    "no JSON": "terms = '{'",
    "no UTF-8": "terms = CAST(x'7bff' AS TEXT)",
    "a term missing": "terms = json_remove(terms, '$.last_day')",
    "a term out of bounds": "terms = json_set(terms, '$.least_games', 0)",
    "an unknown game": "terms = json_set(terms, '$.game', 'bridge')",
    "an end that is no number": "ends_at = CAST(x'ff' AS TEXT)",
    "an end that is no date": "ends_at = 1e300",
    "neither open nor closed": "is_open = 'maybe'",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_an_unreadable_season_is_set_aside_and_the_others_close(club, errors_logged, damage):
    unlucky, other = await on_its_last_day(club), await on_its_last_day(club)
    await club.stop()
    club.sql(f"UPDATE seasons SET {damage} WHERE id = 1")
    kept = club.sql("SELECT chat, hex(terms), hex(ends_at) FROM seasons WHERE id = 1")
    await club.restart(DAY)
    assert told(other) == 1
    await unlucky.say("/season")
    assert told(unlucky, "No season yet") == 1
    await club.wait(60, step=5)
    await club.restart()
    assert "Spring" in await unlucky.text("/season Spring")
    assert told(unlucky, "seasons is damaged") == 1
    assert club.sql("SELECT chat, hex(terms), hex(ends_at) FROM seasons WHERE id = 1") == kept
    assert [record.getMessage() for record in errors_logged] == [SET_ASIDE]
    errors_logged.clear()


@pytest.mark.parametrize("is_restarted", [False, True])
@pytest.mark.parametrize("damage", ["name = CAST(x'ff' AS TEXT)", "games = 0", "points = 'many'"])
async def test_a_season_with_an_unreadable_standing_is_set_aside(club, errors_logged, damage, is_restarted):
    club_chat = await on_its_last_day(club)
    anna, boris, _ = club_chat.users
    await club_chat.played({anna: 1, boris: 1}, live=False, ago=30 * DAY)
    await club.wait(DAY)
    await club_chat.say("/season Spring")
    club.sql(f"UPDATE season_standings SET {damage} WHERE name = 'Bob'")
    if is_restarted:
        await club.restart()
    await club_chat.say("/season list")
    listing = await club_chat.text("/season list")
    assert ("Spring" in listing, "Winter" in listing) == (True, False)
    await club.tap(boris, await club.say(boris, "/forget"), "Yes")
    assert club.sql("SELECT * FROM users WHERE id = ?", boris.id) == []
    assert club.sql("SELECT count(*) FROM season_standings") == [(2,)]
    assert [record.getMessage() for record in errors_logged] == [SET_ASIDE]
    errors_logged.clear()


@pytest.mark.parametrize("zone", ["'Mars/Olympus'", "'Europe'", "'/'", "CAST(x'ff' AS TEXT)"])
async def test_a_club_with_an_unknown_time_zone_goes_by_utc_until_it_chooses(club, errors_logged, zone):
    club_chat = await on_its_last_day(club)
    await club_chat.say("/season zone=Tbilisi")
    club.sql(f"UPDATE clubs SET zone = {zone}")
    await club.restart(DAY)
    assert told(club_chat) == 1
    assert "UTC" in await club_chat.text("/tonight")
    assert "(UTC)" in await club_chat.text("/season Spring")
    assert "(Berlin)" in await club_chat.text("/season zone=Berlin")
    assert len(errors_logged) == 1
    errors_logged.clear()
