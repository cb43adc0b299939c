from collections import Counter
from datetime import date

import pytest

from bot.core.paging import Paging
from bot.features.archive.store.ratings import Rating
from bot.features.people.model.member import Member
from bot.features.people.view.wording import day_words
from bot.features.stats.chat.buttons import ShowCard, ShowTop
from bot.features.stats.chat.drawing import card, top
from bot.features.stats.chat.framing import Frame
from bot.features.stats.model.career import Career, Meeting
from bot.features.stats.model.duels import ClubRating, Duel
from bot.features.stats.model.period import ALWAYS, Period
from bot.features.stats.model.standings import Summary
from bot.features.stats.view.club import Reputation
from bot.features.stats.view.stats import Leaderboard, PlayerCard, Rank, Rivalry
from engine.chinese.hands import strength
from engine.game import default_rules
from locales import LANGUAGES, words
from render.stats.frame import Stamp
from tests.hosted import GAMES, SCREENS
from tests.render.looking import AWKWARD, EN, FRIENDS

every_language = pytest.mark.parametrize("t", list(map(words, LANGUAGES)), ids=list(LANGUAGES))


def frame(t):
    period = Period(date(2011, 11, 28), date(2026, 9, 30))
    return Frame(Stamp("Friday", day_words(period.last, t), "kozyr_bot"), period, ALWAYS, t)


def summary(user, name, games, wins, places, points, place=1):
    return Summary(place, (Member(user, name, user),), games, wins, places / games, points)


def leaderboard(view, standings, ratings, t):
    ranks = [Rank(each, ratings.get(each.user)) for each in standings]
    board = Leaderboard(ranks=ranks, paging=Paging(page=0, pages=1, size=15), disciplines=list(GAMES))
    return top.leaderboard(view, frame(t), board)


def drawn(look, screen):
    return look(screen.picture.draw)


def card_of(game, career, t, ratings=(), name=FRIENDS[0]):
    view = ShowCard(owner=1, game=game, mode="online" if ratings else "computers", here=False)
    details = SCREENS[game].details(career.tally, default_rules(GAMES[game]), t)
    rival = Member(2, AWKWARD[1].text)
    figures = PlayerCard(
        name=None,
        game=GAMES[game],
        discipline=game,
        mode=view.mode,
        career=career,
        ratings=ratings,
        reputation=Reputation(ClubRating(128, rival, 1532, 9, 9, 0.5), *[Duel(rival, 1234, 2345)] * 2),
        disciplines=list(GAMES),
    )
    return card.card(view, name, frame(t), figures, details)


def veteran(sizes):
    tally = Counter(dict.fromkeys(("bids", "made", "hands", "judged_hands", "ordinary_hands"), 72_000))
    tally.update(dict.fromkeys(("hishts", "premias", "fantasies", "fantasies_kept", "scoops"), 12_345))
    tally.update(points=-900_000, best_hand=strength(["KS", "KH", "KD", "TC", "TS"]))
    for among in [*(f"cards:{n + 1}" for n in range(sizes)), "kind:plain", "kind:dark", "kind:no_trump"]:
        tally.update({f"bids:{among}": 9, f"made:{among}": 9})
    return Career((10, *[1] * 1999), (-12_500,) * 2000, tally)


@every_language
@pytest.mark.parametrize(
    ("game", "sizes"), [("raspisnoy", 13), ("raspisnoy", 27), ("joker", 9), ("chinese", 0)]
)
def test_the_fullest_card_fits(look, t, game, sizes):
    ratings = [Rating(1500 + games, games=games) for games in range(1, 5)]
    drawn(look, card_of(game, veteran(sizes), t, ratings, AWKWARD[1])).check()


@every_language
@pytest.mark.parametrize("career", [Career((), (), Counter()), Career((2,), (5,), Counter()), veteran(2)])
def test_a_blank_card_a_first_one_and_an_unrated_one_fit(look, t, career):
    drawn(look, card_of("raspisnoy", career, t)).check()


def test_bids_made_are_shown_by_hand_size_and_by_kind(look):
    tally = Counter({"bids": 9, "bids:cards:2": 4, "made:cards:2": 3, "bids:cards:10": 5, "made:cards:10": 1})
    tally.update({"bids:kind:plain": 8, "made:kind:plain": 4, "bids:kind:dark": 1})
    page = drawn(look, card_of("raspisnoy", Career((1,), (5,), tally), EN))
    by_size, by_kind = (page.texts.index(EN(title)) for title in ("stats-by-size", "stats-by-kind"))
    assert page.texts[by_size + 1 : by_kind] == ["75%", "2", "20%", "10"]
    assert page.texts[by_kind + 1 :] == ["50%", "plain", "0%", "dark"]


@every_language
@pytest.mark.parametrize("mode", ["online", "live"])
@pytest.mark.parametrize("count", [0, 15])
def test_any_leaderboard_fits(look, t, mode, count):
    standings = [summary(n, AWKWARD[n % 10].text, 2000, 1999 - n, 20_000, -1_234_567) for n in range(count)]
    view = ShowTop(game="raspisnoy", mode=mode, period="1")
    drawn(look, leaderboard(view, standings, {1: Rating(2100)}, t)).check()


def test_a_line_of_the_leaderboard_has_its_own_figures(look):
    standings = [summary(7, "Anya", 12, 5, 21, 300), summary(8, "Boris", 3, 0, 9, -40, place=2)]
    view = ShowTop(game="joker", mode="online", period="0")
    page = drawn(look, leaderboard(view, standings, {8: Rating(1431.6, games=3)}, EN))
    assert page.beside("Anya") == ["1", "5", "12", "1.75", "—"]
    assert page.beside("Boris") == ["2", "0", "3", "3.00", "1432?"]


@every_language
def test_the_longest_rivalry_fits(look, t):
    kinds = [(game, mode) for game in GAMES for mode in ("online", "live", "computers")]
    meetings = [Meeting(*kind, places) for kind in kinds for places in [(1, 2), (2, 1), (1, 1)] * 120]
    drawn(look, card.head_to_head(None, AWKWARD[1:3], frame(t), Rivalry(meetings), "")).check()
