"""Two against two, and the other rules that a circle may have of its own."""

from decimal import Decimal

import pytest

from engine.joker import JOKER
from engine.sheet import Debt, Sheet
from tests.engine.tricks.tables import joker, row


def pulka(made, **options):
    """One deal of four, a trick each, which only some seats bid."""
    rules = joker(**options)
    rows = (row(rules, [1 if seat in made else 0 for seat in range(4)], (1, 1, 1, 1), ends_pulka=True),)
    return rules, Sheet(4, rows, rules.extras(rows), rules.sides)


@pytest.mark.parametrize(
    ("options", "made", "struck"),
    [
        ({"teams": True}, {0}, {1, 3}),
        ({"teams": True}, {0, 2}, {1, 3}),
        ({"teams": True}, {0, 1}, set()),
        ({"teams": True, "premia": "strike_always"}, {0}, {1, 3}),
        ({"teams": True, "premia": "strike_always"}, {0, 1}, {2, 3}),
        ({"teams": True, "premia": "no_strike"}, {0}, set()),
        ({"premia": "strike_always"}, {0, 2}, {1, 3}),
        ({"premia": "strike_always"}, set(), set()),
        ({}, {0, 2}, set()),
    ],
)
def test_a_premia_strikes_opponents_and_never_a_partner(options, made, struck):
    _, sheet = pulka(made, **options)
    assert {extra.seat for extra in sheet.extras if extra.reason == "premia"} == made
    assert sorted(extra.seat for extra in sheet.extras if extra.reason == "struck") == sorted(struck)


def test_partners_share_the_sides_total_and_place():
    _, sheet = pulka({1}, teams=True)
    assert (sheet.totals, sheet.side_totals, sheet.places) == ((0, 200, 0, 10), (0, 210), (2, 1, 2, 1))


def test_each_loser_owes_one_winner_half_the_difference():
    rules, sheet = pulka({1}, teams=True, stake=0.5)
    assert JOKER.debts(rules, sheet) == [Debt(0, 1, Decimal("52.5")), Debt(2, 3, Decimal("52.5"))]


def test_pairs_take_four_players_in_any_mode():
    assert JOKER.seats(joker(teams=True, mode="sixes")) == range(4, 5)


def test_a_hisht_costs_any_number_and_may_differ_in_nines():
    rules = joker(hisht=150, hisht_nines=400)
    assert [rules.points("plain", cards, 1, 0) for cards in (8, 9)] == [-150, -400]
    assert joker(hisht=200) == joker(hisht="200") == joker()
    assert joker(hisht="350").hisht == 350


def test_nines_last_as_many_pulkas_as_agreed():
    assert len(joker(mode="nines", pulkas=2).schedule(4)) == 8
