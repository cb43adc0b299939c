"""A year or a range of dates, typed or picked."""

from datetime import date

import pytest

from bot.features.stats.chat.buttons import ShowCard, ShowTop
from bot.features.stats.model.period import ALL_TIME, Period
from bot.features.stats.model.typed_period import take_period
from bot.features.stats.view.periods import packed, unpacked
from engine.errors import RuleError
from tests.bot.features.stats.archive import ending, friends, store, store_on
from tests.bot.features.stats.test_top import board

TODAY = date(2027, 1, 15)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2019", "2019-01-01", "2019-12-31"),
        ("за 1950 год", "1950-01-01", "1950-12-31"),
        ("2011-2015", "2011-01-01", "2015-12-31"),
        ("2011 — 2015 гг.", "2011-01-01", "2015-12-31"),
        ("с 2011 по 2015", "2011-01-01", "2015-12-31"),
        ("01.03.2011-31.12.2012", "2011-03-01", "2012-12-31"),
        ("2011-03-01 2012-12-31", "2011-03-01", "2012-12-31"),
        ("1.03.98 - 5.04.02", "1998-03-01", "2002-04-05"),
        ("12.03.2011", "2011-03-12", "2011-03-12"),
        ("02.2020", "2020-02-01", "2020-02-29"),
        ("март 2011", "2011-03-01", "2011-03-31"),
        ("მარტი 2011", "2011-03-01", "2011-03-31"),
        ("з 12 березня до 5 травня 2011", "2011-03-12", "2011-05-05"),
        ("December", "2026-12-01", "2026-12-31"),
        ("01.12-28.02", "2026-12-01", "2027-02-28"),
        ("01.12-28.02.2012", "2011-12-01", "2012-02-28"),
        ("from 2020", "2020-01-01", "2099-12-31"),
        ("до 2020", "1950-01-01", "2020-12-31"),
        ("all time", "1950-01-01", "2099-12-31"),
    ],
)
def test_a_period_is_read(text, first, last):
    period = Period(date.fromisoformat(first), date.fromisoformat(last))
    assert take_period(text, TODAY) == (period, "")
    assert take_period(f"Anna, Boris {text}", TODAY) == (period, "Anna, Boris")
    assert unpacked(packed(period), TODAY) == period


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        *(
            (text, "stats-no-such-date")
            for text in ("1949", "31.02.2011", "13.2011", "2011-2150", "0.03.2011")
        ),
        ("2015-2011", "stats-period-backwards"),
    ],
)
def test_days_that_cannot_be_are_refused(text, rule):
    with pytest.raises(RuleError, match=rule):
        take_period(text, TODAY)


@pytest.mark.parametrize(
    "text", ["2011-12", "2011/12", "20111", "3/4/2011", "2011-", "2011 2012 2013", "с", "12"]
)
def test_what_could_mean_two_things_is_left_for_the_caller_to_refuse(text):
    assert take_period(text, TODAY)[1]


def test_buttons_older_than_periods_mean_what_they_did():
    assert unpacked(ShowCard.unpack("stats-card|7|joker|live|1|0").period, TODAY) == ALL_TIME
    old = [ShowTop.unpack(f"stats-top|joker|live|{month}|2") for month in (0, 1)]
    assert [unpacked(each.period, TODAY) for each in old] == [ALL_TIME, Period.of_month(2027, 1)]


async def three_games(club):
    """In Tbilisi, Boris's win falls in the first minutes of 1970."""
    group, anna, boris = await friends(club, 2)
    club.sql("INSERT INTO clubs (chat, zone, link) VALUES (?, 'Asia/Tbilisi', 'link')", group.id)
    await store_on(club, "1969-12-31T23:59:59+04:00", group, [anna, boris], ending(9, 1))
    await store_on(club, "1970-01-01T00:00:00+04:00", group, [anna, boris], ending(1, 9))
    await store(club, group, [anna, boris], ending(1, 9))
    return group, anna


async def test_a_year_is_the_clubs_own(club):
    group, anna = await three_games(club)
    for text, winner in (("1969", "Anna"), ("raspisnoy 1970", "Boris"), ("1970 raspisnoy online", "Boris")):
        assert board(await club.say(anna, f"/top {text}", group))[0] == f"1. {winner}: won 1 of 1"
    assert "2 games\n1 win" in (await club.say(anna, "/stats 1969-1970", group)).text
    assert "1 game\n1 win" in (await club.say(anna, "/stats Boris 1970", group)).text
    assert "0 : 2" in (await club.say(anna, "/stats Anna, Boris from 1970", group)).text
    assert "No such games" in (await club.say(anna, "/stats 1999", group)).text
    assert "1969 · everywhere" in (await club.say(anna, "/stats 1969")).text


async def test_words_that_mean_nothing_are_refused_and_a_name_is_no_date(club):
    group, anna = await friends(club, 1)
    await store(club, group, ["May", "Guest 2011"], ending(9, 1), live=True)
    for text, chat in (("/top 2019 please", group), ("/records please", group), ("/stats please", None)):
        assert "“please”" in (await club.say(anna, text, chat)).text
    assert "1 : 0" in (await club.say(anna, "/stats May, Guest 2011", group)).text
    assert "Guest 2011 · 2027" in (await club.say(anna, "/year Guest 2011", group)).text


async def test_a_year_a_month_and_any_two_days_are_picked_with_buttons(club):
    group, anna = await three_games(club)
    top = await club.say(anna, "/top", group)

    async def after(*labels):
        for label in labels:
            exact = next((button for button in top.buttons if button.text == label), label)
            await club.tap(anna, top, exact)
        return top.text.splitlines()[0].rpartition(" · ")[2], board(top)[0]

    assert await after("📅", "1969") == ("1969", "1. Anna: won 1 of 1")
    assert await after("Nov") == ("November 1969", "No such games yet")
    both = await after("📅", "From", "1969", "Dec", "31", "To ", "1970", "Jan", "1", "Done")
    assert both == ("31 Dec 1969 – 1 Jan 1970", "1. Anna: won 1 of 2")
    assert (await after("Records"))[0] == both[0]
    for text in ("/stats", "/stats Boris", "/stats Anna, Boris"):
        card = await club.say(anna, text, group)
        await club.tap(anna, card, "📅")
        await club.tap(anna, card, "1970")
        assert "1970" in card.text
        assert "1 game" in card.text or "0 : 1" in card.text
