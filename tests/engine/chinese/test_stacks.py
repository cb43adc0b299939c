"""Stacks, and the size of a repeated fantasy."""

from random import Random

import pytest

from engine.chinese import CHINESE
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.sheet import next_deal
from engine.chinese.showdown import Duel, judge, within_stacks
from engine.errors import RuleError
from tests.engine.chinese.positions import board, dealt, played


@pytest.mark.parametrize(("dealer", "paid"), [(2, [-6, -4, 0]), (1, [-4, -6, 0])])
def test_a_short_stack_pays_in_playing_order_until_it_is_empty(dealer, paid):
    owed = [Duel((0, 1), -6), Duel((0, 2), -6), Duel((1, 2), 0)]
    duels = within_stacks(owed, dealer, stacks=(10, 10, 10))
    assert [duel.points for duel in duels] == paid
    assert sum(duel.unpaid for duel in duels) == 2


def test_what_was_won_earlier_in_the_order_can_be_lost_later():
    duels = within_stacks([Duel((0, 1), 4), Duel((0, 2), -20), Duel((1, 2), 0)], dealer=2, stacks=(5, 5, 5))
    assert [duel.points for duel in duels] == [4, -9, 0]


def test_nobody_loses_more_than_the_stack_and_the_game_ends_when_one_is_gone():
    rules = Rules(stack=7, orbits=5)
    last = list(played(dealt(rules, 3), Random(0)))[-1]
    lowest = [min(totals) for totals in last.sheet.running]
    assert lowest[-1] == -7 < min(lowest[:-1])
    assert 0 in CHINESE.public_view(last).stacks


def test_an_empty_stack_ends_the_game_even_with_a_fantasy_to_come():
    deal = Written(dealer=0, points=(-10, 10), next_fantasy=(0, 14))
    assert next_deal(Rules(stack=10), 2, 0, CHINESE.replay(Rules(stack=10), 2, [deal]).sheet.rows) is None


def test_bare_points_may_not_exceed_what_is_left():
    with pytest.raises(RuleError, match="over-the-stack") as caught:
        CHINESE.replay(Rules(stack=10), 2, [Written(dealer=0, points=(-6, 6))] * 2)
    assert (caught.value.deal, caught.value.facts) == (2, {"seat": 0, "stack": "4"})


@pytest.mark.parametrize(("repeat", "size"), [("base", 14), ("same", 16)])
def test_a_repeated_fantasy_has_the_usual_size_or_the_same(repeat, size):
    trips_on_top = board("2S 2H 2D / 5S 5H 5D 7C 8C / 9S 9H 9D JC QC")
    rules = Rules(fantasy="progressive", fantasy_repeat=repeat)
    assert judge(rules, trips_on_top, streak=1, size=16).next_fantasy == size
