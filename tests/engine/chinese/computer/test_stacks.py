"""Playing by the stacks, and by the size of a repeated fantasy."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.cards import DECK_52
from engine.chinese.board import Board
from engine.chinese.computer import by_eye
from engine.chinese.computer.arrays import coded
from engine.chinese.computer.payoff import payoffs
from engine.chinese.computer.stacks import Stacks
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row, show_down
from engine.chinese.showdown import judge
from engine.sheet import Sheet
from locales import LANGUAGES, words
from tests.engine.chinese.positions import advice, board, view_of

good_levels = pytest.mark.parametrize("level", ["normal", "strong"])


@pytest.mark.parametrize("options", [{}, {"scoring": "2-4", "moon": True}, {"variant": "pineapple27"}])
def test_the_search_settles_stacks_as_the_showdown_does(options):
    rules, rng, unpaid = Rules(fantasy="off", stack=10, **options), Random(3), 0
    for _ in range(60):
        deck = tuple(rng.sample(DECK_52, 39))
        boards = [
            by_eye.arrange(rules, hand, careful=True)
            if rng.random() < 0.6
            else Board(hand[:3], hand[3:8], hand[8:])
            for hand in (deck[:13], deck[13:26], deck[26:])
        ]
        stacks = Stacks(tuple(rng.randint(1, 25) for _ in boards), rng.randrange(3), rng.randrange(3))
        showdown = show_down(rules, (), stacks.dealer, (0, 0, 0), boards, stacks.left)
        rivals = [coded(each)[None] for each in boards]
        ((points, _, _),) = payoffs(rules, rivals.pop(stacks.seat), rivals, stacks)
        assert np.isclose(2 * points, showdown.points[stacks.seat])
        unpaid += any(duel.unpaid for duel in showdown.duels)
    assert unpaid > 20


@good_levels
def test_nobody_risks_a_foul_for_a_fantasy_that_the_opponent_cannot_pay(level):
    weak = "9S 8D 2S / 6S 6D KD JC 5S / JS JH 9D 9H 2H"

    def top(won):
        view = view_of("2D / 7S 7H 4C 3C / TS TH TD 5C", "QS QH 8H", rival=weak, stack=100)
        sheet = Sheet(2, (Row(0, (0, 0), (won, -won), (0, 0)),))
        return board(advice(replace(view, public=replace(view.public, sheet=sheet)), level).move).top

    assert top(0) == ("QS", "QH") != top(97)


def stays(level, hand, **options):
    view = view_of("//", hand, size=len(hand.split()), **options)
    return bool(judge(view.public.rules, board(advice(view, level).move), streak=1).next_fantasy)


def test_royalties_are_not_given_up_to_stay_in_a_game_that_this_hand_should_end():
    hand = "9S 9H 9D 9C 2S 4S JS AS 3H 6H 8H AH KD KC"
    assert [stays("strong", hand, stack=stack) for stack in (100, 8)] == [True, False]


@good_levels
def test_more_is_given_up_to_stay_when_the_next_fantasy_is_as_large(level):
    hand = "2D 2H 2S 3C 3H 4H 5H 6S 7H 8S 9H AD AH JD JS QC"
    assert [
        stays(level, hand, fantasy="progressive", fantasy_repeat=repeat) for repeat in ("base", "same")
    ] == [False, True]


def test_the_hint_for_a_natural_promises_no_more_than_a_stack():
    hint = advice(
        view_of("//", "2S 3S 4H 5D 6C 7H 8S 9D TC JH QS KD AC", variant="closed", stack=5), "strong"
    )
    assert hint.reason == "board-special-stack"
    assert all("13" in words(language)(f"hint-{hint.reason}", **hint.facts) for language in LANGUAGES)
