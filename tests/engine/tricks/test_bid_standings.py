"""Made, over, under and the balance of bids, which every text, frame and picture takes from the engine."""

import pytest

from engine.joker import JOKER
from engine.sheet import Sheet
from engine.tricks.views import Balance
from tests.engine.tricks.tables import Table, joker, raspisnoy, row

HANDS = "AH KH QH / 6H 7H 8H / 9H TH JH"  # the first seat takes every trick
FREE = raspisnoy(hook="never")


def test_a_bid_is_short_while_it_can_be_made_and_under_once_too_few_tricks_are_left():
    table = Table.holding(HANDS, FREE).play("3 2 0")
    assert table.cloth.standings == ("short", "short", "made")
    assert table.play("AH 6H 9H").cloth.standings == ("short", "short", "made")
    assert table.play("KH 7H TH").cloth.standings == ("short", "under", "made")


def test_a_made_bid_goes_over_with_the_next_trick():
    table = Table.holding(HANDS, FREE).play("1 0 0 AH 6H 9H")
    assert table.cloth.standings[0] == "made"
    assert table.play("KH 7H TH").cloth.standings[0] == "over"


def test_a_finished_deal_stands_on_the_sheet_as_it_did_on_the_table():
    table = Table.holding(HANDS, FREE).play("2 1 0 AH 6H 9H KH 7H TH QH 8H JH")
    (scored,) = table.state.sheet.rows
    assert table.cloth.standings == tuple(map(scored.standing, range(3))) == ("over", "under", "made")


def test_a_bid_that_took_nothing_is_marked_as_a_hisht_only_in_joker():
    for rules, mark in ((joker(), "hisht"), (raspisnoy(), "under")):
        scored = row(rules, bids=(1, 2, 0, 0), taken=(0, 1, 0, 2))
        marks = [scored.mark(seat, has_hishts=rules.has_hishts) for seat in range(4)]
        assert marks == [mark, "under", "made", "over"]


def test_a_hisht_counts_among_the_bids_that_took_too_few():
    tally = JOKER.tally(Sheet(2, (row(joker(), bids=(1, 0), taken=(0, 1)),)), 0)
    assert (tally["bids"], tally["made"], tally["under"], tally["hishts"]) == (1, 0, 1, 1)


@pytest.mark.parametrize(
    ("bids", "balance"),
    [
        ("3 2 0", Balance("over", 2)),
        ("0 0 0", Balance("under", 3)),
        ("2 1 0", Balance("even", 0)),
        ("3 2", None),
    ],
)
def test_the_balance_is_known_once_all_have_bid(bids, balance):
    assert Table.holding(HANDS, FREE).play(bids).view().public.balance == balance


@pytest.mark.parametrize(("kind", "worth"), [("gold", 20), ("misere", -10)])
def test_a_deal_without_bids_has_a_price_a_trick_and_neither_balance_nor_standings(kind, worth):
    table = Table.holding(HANDS, raspisnoy(clean_misere=50, empty_gold=50), kind=kind)
    public = table.view().public
    assert (public.trick_worth, public.balance, public.cloth.standings) == (worth, None, (None,) * 3)
    assert table.play("AH 6H 9H KH 7H TH QH 8H JH").state.sheet.rows[0].standing(0) is None
