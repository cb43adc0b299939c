"""A season's days in the club's time zone."""

from datetime import UTC, date, datetime

from bot.features.seasons.model import lifecycle
from bot.features.seasons.model.lifecycle import ClubCalendar


def utc(day, hour):
    return datetime(2027, 1, day, hour, tzinfo=UTC).timestamp()


def started(now, **changes):
    return lifecycle.start(1, -1, "Winter", changes, ClubCalendar(now, "UTC", [])).value


def in_zone(season, zone, now):
    return lifecycle.change_terms(season, {"zone": zone}, ClubCalendar(now, "UTC", [season])).value


def test_a_season_without_chosen_dates_begins_on_the_day_that_it_was_started_in_any_zone():
    season = in_zone(started(utc(15, 2)), "America/New_York", now=utc(20, 12))
    assert (season.terms.first_day, season.terms.last_day) == (date(2027, 1, 14), date(2027, 4, 14))
    assert season.starts_at == utc(14, 5)
    assert in_zone(started(utc(15, 22)), "Asia/Tbilisi", now=utc(15, 22)).terms.first_day == date(2027, 1, 16)


def test_chosen_dates_stay_and_their_midnights_move():
    season = started(utc(15, 2), first_day=date(2027, 1, 15), last_day=date(2027, 1, 20))
    moved = in_zone(season, "America/New_York", now=utc(15, 2))
    assert (moved.terms, moved.starts_at, moved.ends_at) == (season.terms, utc(15, 5), utc(21, 5))


def test_a_zone_in_which_the_last_day_is_over_can_still_be_chosen():
    season = started(utc(15, 2), first_day=date(2027, 1, 1), last_day=date(2027, 1, 15))
    assert in_zone(season, "Asia/Tbilisi", now=utc(15, 22)).ends_at == utc(15, 20)


async def test_an_open_season_follows_the_hosts_zone(club_chat):
    await club_chat.say("/season Winter 01.01-20.01")
    await club_chat.club.restart(time_zone="Asia/Tbilisi")
    assert club_chat.club.sql("SELECT ends_at FROM seasons") == [(utc(20, 20),)]


def test_a_name_that_an_erasure_makes_too_long_is_cut():
    renamed = lifecycle.edit_name(started(utc(15, 2)), lambda name: name * 10).value
    assert renamed.terms.name == ("Winter" * 10)[:39] + "…"
