from random import Random
from typing import get_args

import pytest

from engine.raspisnoy.own_schedule import read, write
from engine.tricks.rules import Kind
from tests.engine.tricks.tables import raspisnoy, refused


def deals(line, players=4, **options):
    plans = raspisnoy(schedule=line, **options).schedule(players)
    return " ".join(f"{plan.kind}:{plan.cards}".removeprefix("plain:") for plan in plans)


def test_a_schedule_has_sizes_runs_repeats_and_kinds():
    assert (
        deals("1-3,9x2,3-2,dark:4x2,gold,misere x2") == "1 2 3 9 9 3 2 dark:4 dark:4 gold:9 misere:9 misere:9"
    )
    assert deals("no_trump:1-2x2") == "no_trump:1 no_trump:2 no_trump:1 no_trump:2"


def test_a_size_above_the_largest_hand_counts_as_that_and_the_forehead_has_one_card():
    assert deals("9,forehead:5,gold", players=6) == "6 forehead:1 gold:6"
    assert deals([["plain", 9], ["gold", 3]], max_cards=4) == "4 gold:3"


@pytest.mark.parametrize(
    ("given", "rule"),
    [
        ("", "schedule-empty"),
        ([], "schedule-empty"),
        ("0", "schedule-cards"),
        ("1-100", "schedule-cards"),
        ("9x0", "schedule-item"),
        ("1 2", "schedule-item"),
        ("x4", "schedule-item"),
        ("9" * 5000, "schedule-item"),
        ([["plain", True]], "schedule-item"),
        ({"plain": 3}, "schedule-item"),
        ("drak:9", "schedule-kind"),
        ("9x201", "schedule-too-long"),
        ("1-99x9999", "schedule-too-long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_schedule_is_refused_with_its_cause(given, rule):
    with refused(rule):
        read(given)


def test_any_schedule_is_written_as_a_line_that_reads_back_as_itself():
    rng = Random(0)
    for _ in range(300):
        kinds = rng.sample(get_args(Kind), 2)
        schedule = read(
            [[rng.choice(kinds), rng.choice([1, 2, 3, 4, 26, 27])] for _ in range(rng.randint(1, 15))]
        )
        assert read(write(schedule)) == schedule
    assert write(read("1-8,9x4,8-1,dark:9x4,gold")) == "1-8,9x4,8-1,dark:9x4,gold"
