import pytest

from engine.chinese import CHINESE
from engine.chinese.board import BOTTOM, MIDDLE, TOP
from engine.chinese.hands import strength
from engine.chinese.rules import Rules
from engine.errors import RuleError
from engine.typed_cards import read_cards


def royalty(row, cards, **options):
    return Rules(**options).royalty(row, strength(read_cards(cards)))


@pytest.mark.parametrize(
    ("cards", "bottom", "middle", "closed_bottom", "closed_middle"),
    [
        ("AS AH KS KH 2D", 0, 0, 0, 0),
        ("2S 2H 2D 3S 4S", 0, 2, 0, 0),
        ("AS 2H 3S 4S 5S", 2, 4, 0, 0),
        ("2S 3S 4S 5S 7S", 4, 8, 0, 0),
        ("2S 2H 2D 3S 3H", 6, 12, 0, 2),
        ("2S 2H 2D 2C 3H", 10, 20, 4, 8),
        ("9S TS JS QS KS", 15, 30, 5, 10),
        ("AS TS JS QS KS", 25, 50, 5, 10),
    ],
)
def test_royalties_of_five_cards(cards, bottom, middle, closed_bottom, closed_middle):
    assert [royalty(row, cards) for row in (BOTTOM, MIDDLE)] == [bottom, middle]
    assert [royalty(row, cards, variant="closed") for row in (BOTTOM, MIDDLE)] == [
        closed_bottom,
        closed_middle,
    ]
    assert royalty(MIDDLE, cards, royalties=False) == 0


@pytest.mark.parametrize(
    ("cards", "usual", "closed"),
    [
        ("AS KS QS", 0, 0),
        ("5S 5H AS", 0, 0),
        ("6S 6H 2S", 1, 0),
        ("AS AH 2S", 9, 0),
        ("2S 2H 2D", 10, 3),
        ("AS AH AD", 22, 3),
    ],
)
def test_royalties_on_top(cards, usual, closed):
    assert (royalty(TOP, cards), royalty(TOP, cards, variant="closed")) == (usual, closed)


def test_middle_trips_may_be_worth_nothing():
    assert royalty(MIDDLE, "2S 2H 2D 3S 4S", middle_trips=0) == 0


@pytest.mark.parametrize(
    ("high", "points"), [("TS 5S", 0), ("9S 5S", 1), ("8S 5S", 2), ("7S 6S", 4), ("7S 5S", 8)]
)
def test_royalties_of_a_low_middle(high, points):
    assert royalty(MIDDLE, f"{high} 4H 3H 2H", variant="pineapple27") == points


def test_the_presets_are_the_variants_with_their_numbers_of_players():
    seats = {name: (rules.variant, CHINESE.seats(rules)[-1]) for name, rules in CHINESE.presets.items()}
    assert list(seats) == ["pineapple", "classic", "turbo", "pineapple27", "closed"]
    assert list(seats.values()) == list(zip(seats, [3, 4, 4, 3, 4], strict=True))


@pytest.mark.parametrize("variant", ["classic", "turbo", "pineapple27", "closed"])
def test_progressive_fantasy_is_for_pineapple_only(variant):
    with pytest.raises(RuleError, match="progressive-needs-pineapple"):
        Rules(fantasy="progressive").changed({"variant": variant})


def test_options_without_effect_are_idle():
    of_fantasy = {"fantasy_stay", "fantasy_repeat", "fantasy_cap", "fantasy_first"}
    assert Rules().idle_options() == {"naturals", "fantasy_repeat"}
    assert Rules(fantasy="progressive").idle_options() == {"naturals"}
    assert Rules(fantasy="off").idle_options() == {"naturals", *of_fantasy}
    assert Rules(royalties=False).idle_options() == {"naturals", "fantasy_repeat", "middle_trips"}
    assert Rules(variant="closed").idle_options() == {"fantasy", "middle_trips", *of_fantasy}


def test_the_fantasy_cap_can_be_lifted_by_name():
    assert Rules().changed({"fantasy_cap": "null"}).may_stay(50)
