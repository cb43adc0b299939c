"""The record book's pictures, at their fullest and with the worst names."""

from datetime import date

import pytest

from bot.features.archive.model.feats import feat_names
from bot.features.people.model.member import Member
from bot.features.stats.chat.buttons import ShowBook, ShowYear
from bot.features.stats.chat.drawing import book, year
from bot.features.stats.model.career import Partner
from bot.features.stats.model.duels import ClubRating, Duel
from bot.features.stats.model.records import ClubRecord
from bot.features.stats.model.standings import Summary
from bot.features.stats.view.club import Chapter, DatedRecord, Grid, Reputation
from bot.features.stats.view.year import ClubYear, OwnYear
from bot.telegram.labels import room, width
from engine.chinese.hands import strength
from tests.hosted import GAMES, SCREENS
from tests.render.looking import AWKWARD, EN
from tests.render.stats.test_pictures import drawn, every_language, frame

PEOPLE = [Member(number, AWKWARD[number % len(AWKWARD)].text) for number in range(300)]
RATINGS = [
    ClubRating(n + 1 if n % 2 else None, each, 1888, 12_345, 9999, 1.0) for n, each in enumerate(PEOPLE)
]
STANDINGS = [Summary(min(n + 1, 3), (each,), 12_345, 9999, 2.5, 0) for n, each in enumerate(PEOPLE)]
DUEL = Duel(PEOPLE[1], 1234, 2345)


def key(chapter):
    return ShowBook(chapter=chapter, game="raspisnoy")


def records_of(game, holders=2):
    names = ["best", "worst", "wins", *feat_names(GAMES[game])[1:]]
    values = {"best_hand": strength(["KS", "KH", "KD", "TC", "TS"]), "worst": -12_500}
    return {
        name: ClubRecord(name, values.get(name, 12_500), 1, 0, tuple(PEOPLE[:holders]), (0,), holders == 2)
        for name in names
    }


def stands_alone(look, screen, t):
    """It fits, and so do its buttons, and it says whose it is, of when, and by which bot."""
    page, stamp = drawn(look, screen), frame(t).stamp
    page.check()
    assert {stamp.day, f"@{stamp.bot}"} <= set(page.texts)
    assert any(stamp.club in text for text in page.texts)
    assert [b.label for row in screen.keyboard for b in row if width(b.label) > room(len(row))] == []
    assert screen.picture.instead


@every_language
@pytest.mark.parametrize(("game", "holders"), [("raspisnoy", 1), ("joker", 2), ("chinese", 4), ("joker", 10)])
def test_the_records_fit(look, t, game, holders):
    dated = [DatedRecord(each, date(1998, 11, 28)) for each in records_of(game, holders).values()]
    stands_alone(look, book.records(key("records"), frame(t), Chapter(dated, list(GAMES)), SCREENS[game]), t)


@pytest.mark.slow
@every_language
@pytest.mark.parametrize("count", [0, 2, 300])
def test_the_rating_and_the_grid_fit(look, t, count):
    regulars = PEOPLE[: min(count, 7)]
    duels = {one.id: {each.id: Duel(each, 88 + 2 * each.id, 88) for each in PEOPLE} for one in regulars}
    grid = Chapter(Grid(regulars, PEOPLE[:count], duels), list(GAMES))
    stands_alone(look, book.grid(key("grid"), frame(t), grid), t)
    stands_alone(look, book.ratings(key("rating"), frame(t), Chapter(RATINGS[:count], list(GAMES))), t)


def test_a_row_of_the_grid_has_its_own_players_wins_first(look):
    anna, boris = Member(1, "Anna"), Member(2, "Boris")
    grid = Grid([anna, boris], [anna, boris], {1: {2: Duel(boris, 7, 3)}, 2: {1: Duel(anna, 3, 7)}})
    page = drawn(look, book.grid(key("grid"), frame(EN), Chapter(grid, [])))
    assert (page.beside("Anna"), page.beside("Boris")) == (["7:3"], ["3:7"])


@every_language
def test_the_posters_fit(look, t):
    months, stamp, years = [1666] * 12, frame(t).stamp, [2010, 2012]
    club = ClubYear(
        days=365,
        games_by_month=months,
        standings=STANDINGS,
        discipline="joker-pairs",
        strongest=RATINGS[1],
        keenest=RATINGS[0],
        rivalry=(PEOPLE[0], DUEL),
        records=records_of("joker"),
    )
    own = OwnYear(
        summary=STANDINGS[0],
        people=300,
        places=[1200, 0, 1, 900],
        games_by_month=months,
        wins_by_month=[400] * 12,
        discipline="raspisnoy",
        reputation=Reputation(RATINGS[1], DUEL, DUEL),
        best_partner=Partner(PEOPLE[1].name, 2000, 1000),
        bests=records_of("raspisnoy"),
    )
    for figures in (club, None):
        stands_alone(look, year.club_year(ShowYear(year=2011), figures, years, stamp, t), t)
    for figures in (own, None):
        stands_alone(look, year.own_year(2011, PEOPLE[1], figures, years, stamp, t), t)
