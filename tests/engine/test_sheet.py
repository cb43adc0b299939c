from decimal import Decimal
from types import SimpleNamespace

from engine.sheet import Extra, Sheet, places, shares, worth

ROWS = (SimpleNamespace(points=(10, 5)), SimpleNamespace(points=(-20, 1)))


def test_an_empty_sheet_stands_at_nothing():
    assert Sheet(3).totals == (0, 0, 0)


def test_totals_run_down_the_sheet():
    assert Sheet(2, ROWS).running == ((0, 0), (10, 5), (-10, 6))


def test_an_extra_counts_from_the_line_it_is_written_on():
    sheet = Sheet(2, ROWS, (Extra(after=0, seat=1, points=-3), Extra(after=2, seat=0, points=50)))
    assert sheet.running == ((0, -3), (10, 2), (40, 3))
    assert sheet.places == (1, 2)


def test_equal_totals_share_a_place():
    assert places([5, 30, 30, -10]) == (3, 1, 1, 4)


def test_points_are_worth_an_exact_amount_to_the_hundredth():
    assert worth(3, 0.1) == Decimal("0.30")
    assert worth(7, 0.001) == Decimal("0.01")


def test_the_shares_of_an_amount_add_up_to_it():
    assert shares(Decimal(10), 3) == [Decimal("3.34"), Decimal("3.33"), Decimal("3.33")]
    assert shares(Decimal("-0.15"), 2) == [Decimal("-0.08"), Decimal("-0.07")]
