"""The app's showdown says what the chat's picture does."""

from bot.games.chinese.app.showdown import showdown_view
from engine.chinese.rules import Rules
from engine.chinese.sheet import show_down
from locales import words
from tests.engine.chinese.positions import PLAIN, board


def account(text, **options):
    rules = Rules(**options)
    return showdown_view(
        show_down(rules, (), 0, (0, 0), [board(text), board(PLAIN)]), rules, words("en")
    ).accounts[0]


def test_the_ace_of_the_lowest_straight_is_laid_last():
    bottom = account("7S 9S JS / KS KH QD 7C 9H / AS 2H 3S 4C 5S").rows[2]
    assert bottom.cards == ["5S", "4C", "3S", "2H", "AS"]


def test_a_board_that_shoots_the_moon_and_earns_fantasy_is_told_both():
    remark = account("2S 3S 4H / 7S 5S 4C 3H 2D / JS 9H 8D 6C 4S", variant="pineapple27", moon=True).remark
    assert "Shot the moon" in remark
    assert "fantasy" in remark.lower()
