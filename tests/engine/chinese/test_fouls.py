from itertools import permutations
from random import Random

import pytest

from engine.cards import DECK_52
from engine.chinese.board import Board
from engine.chinese.fouls import foul_is_certain
from engine.chinese.rules import Rules
from tests.engine.chinese.positions import FOULED, QUEENS, board


def certain(text, dead="", **options):
    own = board(text)
    unseen = [card for card in DECK_52 if card not in own.cards and card not in dead]
    return foul_is_certain(Rules(**options), own, unseen)


def test_a_full_board_is_simply_judged():
    assert certain(FOULED)
    assert not certain(QUEENS)


def test_a_natural_cannot_foul():
    assert not certain("AS KH QD / JC TS 9H 8D 6C / 7S 5H 4D 3C 2S", variant="closed")


def test_one_out_is_enough_to_hope():
    text = "QS QH / KS 7D 4C 2H / 9S 9H 9D"
    assert not certain(text, dead="KH KD")
    assert certain(text, dead="KH KD KC")


def test_a_flush_draw_is_a_way_out():
    assert not certain("/ 5S 5H 5D / 2C 7C 9C KC")
    assert certain("/ 5S 5H 5D / 2C 7C 9C KD")


def test_a_middle_that_must_outgrow_the_bottom_to_cover_the_top():
    assert certain("KS KH / 2S 3H 7D / AS AH 4D 5D 9C", dead="AD AC KD")


def test_a_pair_or_a_jack_kills_a_low_middle_at_once():
    assert certain("/ JS /", variant="pineapple27")
    assert certain("/ 2S 2H /", variant="pineapple27")
    assert not certain("AS AH / 2S TH /", variant="pineapple27")


def can_be_saved(rules, own, unseen):
    top, middle, _ = own.room
    fills = (
        Board(c[:top], c[top : top + middle], c[top + middle :]) for c in permutations(unseen, sum(own.room))
    )
    return any(not rules.foul((own + fill).strengths) for fill in fills)


@pytest.mark.parametrize("variant", ["pineapple", "pineapple27"])
def test_it_never_cries_wolf_and_seldom_misses_a_dead_board(variant):
    rules, rng, dead, noticed = Rules(variant=variant), Random(1), 0, 0
    for _ in range(250):
        deck = rng.sample([card for card in DECK_52 if card[1] != "C" and card[0] not in "JQ"], 21)
        gone = rng.sample(deck[:13], rng.randint(1, 3))
        own = Board(*(tuple(c for c in row if c not in gone) for row in (deck[:3], deck[3:8], deck[8:13])))
        saved, warned = can_be_saved(rules, own, deck[13:]), foul_is_certain(rules, own, deck[13:])
        assert not (saved and warned), own
        dead, noticed = dead + (not saved), noticed + warned
    assert 50 < 0.95 * dead <= noticed < 245
