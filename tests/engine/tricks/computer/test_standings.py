"""Seat 2 is last to play. It can keep its own pass, or break it to rob seat 0 of a bid."""

from random import Random

import pytest

from engine.raspisnoy import RASPISNOY
from tests.engine.tricks.computer.advice import move
from tests.engine.tricks.tables import Table, raspisnoy, row


def table(totals, deals_to_come=0, **options):
    rules = raspisnoy(schedule=[["gold", 9], *[["plain", 1]] * (1 + deals_to_come)], gold_trick=1, **options)
    return Table.holding("AD / 6D / 7S", rules, rows=[row(rules, None, totals, "gold")]).play("1 1 0 AD 6D")


@pytest.mark.parametrize(
    ("totals", "call"),
    [((50, 0, 48), "high"), ((0, 50, 38), "low"), ((0, 0, 90), "low"), ((0, 90, 0), "low")],
    ids=["to stay ahead", "to go ahead", "safely ahead", "hopelessly behind"],
)
def test_in_the_last_deal_points_are_given_up_only_for_first_place(totals, call):
    assert move(table(totals, made_pass=10), "strong") == f"7S:{call}"


def test_with_many_deals_to_come_the_same_points_are_kept():
    calls = [move(table((60, 59, 50), deals_to_come, made_pass=18), "strong") for deals_to_come in (0, 20)]
    assert calls == ["7S:high", "7S:low"]


def test_the_spoiler_breaks_its_pass_to_rob_the_leader_where_normal_does_not():
    view = table((90, 0, 0), made_pass=14).view()
    assert RASPISNOY.sparring["spoiler"](view, Random(0)) == "7S:high"
    assert move(table((90, 0, 0), made_pass=14), "normal") == "7S:low"
