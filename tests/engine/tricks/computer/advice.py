"""Asking a computer player about a position."""

from random import Random

import pytest

from engine.tricks.computer.position import Position
from engine.tricks.computer.reading import Beliefs
from locales import LANGUAGES, words
from tests.engine.playing import advice

good_levels = pytest.mark.parametrize("level", ["normal", "strong"])


def move(table, level):
    return advice(table.game, table.view(), level).move


def hint(table):
    """The advice of `strong`, once every language has put it in numbers."""
    given = advice(table.game, table.view(), "strong")
    for language in LANGUAGES:
        assert any(sign.isdigit() for sign in words(language)(f"hint-{given.reason}", **given.facts))
    return given


def imagined(view, count=20):
    return Beliefs(view, Position.seen_in(view)).draw(count, Random(0)).hands.T.tolist()
