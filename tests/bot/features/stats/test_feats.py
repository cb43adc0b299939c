"""What one game offers the record book, and its story."""

from dataclasses import replace

import pytest

from bot.features.archive.model.archived import TOTAL, Archived
from bot.features.archive.model.feats import feats
from bot.features.archive.model.players import FormerPlayer, Player
from bot.features.archive.model.result import result_of
from bot.features.archive.view.story import story
from bot.features.archive.view.wording import wording_of
from engine.chinese.sheet import Row as Hand
from engine.game import default_rules
from engine.sheet import Extra, Sheet
from engine.tricks.rules import Row
from locales import words
from tests.bot.features.stats.archive import deals
from tests.hosted import GAMES


def game(sheet, name="raspisnoy", **changed):
    names = ("Anna", "Boris", "Vera", "Gleb")[: sheet.players]
    players = tuple(replace(Player(each), **changed.get(each, {})) for each in names)
    rules = default_rules(GAMES[name])
    return Archived(
        id=1,
        chat=-1,
        topic=0,
        game=GAMES[name],
        live=True,
        status="finished",
        rules=rules,
        players=players,
        sheet=sheet,
    )


def of_anna(entry):
    return feats(result_of(entry), 0)


def test_a_winner_has_a_margin_and_a_comeback_and_a_loser_neither():
    entry = game(deals((0, 30, 5), (0, 10, 50), (70, 0, 0)))
    assert of_anna(entry) == {"score": 70, "deal": 70, "margin": 15, "comeback": 55}
    assert feats(result_of(entry), 1) == {"score": 40, "deal": 30}


def test_someone_who_walked_out_was_no_rival():
    entry = game(deals((0, 90, 5), (20, 0, 0)), Boris={"forfeit": "left"})
    assert of_anna(entry) == {"score": 20, "deal": 20, "margin": 15, "comeback": 5}


def test_a_pair_scores_together():
    sheet = replace(deals((10, 30, 5, 0), (20, 0, 1, 0)), sides=((0, 2), (1, 3)))
    assert of_anna(game(sheet, "joker")) == {"score": 36, "deal": 20, "margin": 6, "comeback": 15}


def test_a_deal_is_whose_the_seat_was_then():
    assert of_anna(game(deals((90, 0), (20, 0)), Anna={"former": (FormerPlayer("Lev", 7, 1),)}))["deal"] == 20


def test_totals_alone_give_no_figures_about_deals():
    entry = game(Sheet(2, extras=(Extra(0, 0, 412, TOTAL), Extra(0, 1, 400, TOTAL))))
    assert of_anna(entry) == {"score": 412, "margin": 12}
    assert story(entry, wording_of(entry, words("en"))) is None


def test_a_deal_without_bids_does_not_end_a_run_of_made_bids():
    def bid(bid, taken):
        return Row("plain", 5, 0, None if bid is None else (bid, 0), (taken, 5 - taken), (0, 0))

    rows = [bid(3, 3), bid(4, 5), bid(0, 0), bid(None, 5), bid(1, 1), bid(2, 1)]
    assert GAMES["joker"].feats(rows, 0) == {"made_run": 2, "made": 3, "top_bid": 3}


def test_chinese_poker_counts_only_the_boards_that_were_judged():
    def hand(fantasy=0, foul=False, royalties=0, best=0):
        return Hand(
            0, (fantasy, 0), (0, 0), (0, 0), (foul, False), (royalties, 0), (not foul, 0), (), (best, 0)
        )

    points_only = Hand(0, (0, 0), (9, -9), (0, 0))
    rows = [
        hand(foul=True),
        hand(royalties=9, best=5),
        hand(14, royalties=25),
        hand(14, best=8),
        points_only,
        hand(),
    ]
    expected = {"best_hand": 8, "royalties": 25, "fantasy_run": 2, "scoops": 4, "clean_run": 3}
    assert GAMES["chinese"].feats(rows, 0) == expected


@pytest.mark.parametrize(
    ("points", "told"),
    [
        (
            [(5, 0), (0, 45), (41, 0), (0, 9), (20, 0), (1, 0)],
            "Anna came from 40 behind after deal 2, and took the lead for good in deal 5.",
        ),
        ([(9, 0), (0, 10)], "Boris came from 9 behind after deal 1, and snatched the win in the last deal."),
        ([(1, 1), (5, 0), (0, 1)], "Anna never trailed, and led from deal 2 to the end."),
        ([(9, 0), (0, 9)], None),
        ([(9, 0)], None),
    ],
)
def test_the_story_says_who_came_from_behind_and_when(points, told):
    entry = game(deals(*points))
    assert story(entry, wording_of(entry, words("en"))) == told
