"""A circle's own numbers, and blind bids."""

import pytest

from engine.game import LOOK
from engine.raspisnoy import RASPISNOY
from engine.tricks.record import Written
from tests.engine.tricks.tables import Table, raspisnoy, refused, row


@pytest.mark.parametrize(
    ("options", "kind", "cards", "bid", "taken", "points"),
    [
        ({"made_pass": 10}, "plain", 3, 0, 0, 10),
        ({"made_trick": 0}, "plain", 3, 2, 2, 0),
        ({"made_trick": 25}, "plain", 3, 2, 2, 50),
        ({"overtrick": -5}, "plain", 3, 1, 3, -15),
        ({"undertrick_cost": 7}, "plain", 3, 3, 1, -14),
        ({"undertrick_cost": 7, "made_trick": 20, "undertrick": "net"}, "plain", 3, 3, 1, 6),
        ({"forehead_trick": 30}, "forehead", 1, 1, 0, -30),
        ({"clean_misere": 75}, "misere", 3, None, 0, 75),
        ({"clean_misere": 75}, "misere", 3, None, 1, -10),
        ({"empty_gold": 75}, "gold", 3, None, 0, -75),
        ({"all_tricks": "double"}, "plain", 2, 2, 1, -20),
        ({"all_tricks": "double"}, "plain", 1, 1, 1, 10),
        ({"all_tricks": "double_gain"}, "plain", 2, 2, 1, -10),
        ({"all_tricks": "double_gain", "dark_multiplier": 7}, "dark", 2, 2, 2, 280),
    ],
)
def test_a_deal_scores_by_the_circles_numbers(options, kind, cards, bid, taken, points):
    assert raspisnoy(**options).points(kind, cards, bid, taken) == points


def test_with_no_joker_the_seven_of_spades_is_a_plain_card():
    assert Table.holding("7S / 8S", raspisnoy(joker="none")).play("0 0").legal == "7S"


def test_the_whole_deck_may_be_dealt_with_no_trump():
    rules = raspisnoy(full_deck_trump="none", schedule="8,9")
    assert Table.dealt(rules, players=4).cloth.turned is not None
    cloth = Table.dealt(rules, players=4, number=2).cloth
    assert (cloth.trump, cloth.turned) == (None, None)


def blind_table(**options):
    return Table.dealt(raspisnoy(blind_bids=True, **options), players=3, top="6D 7D AD 6H")


def test_a_hand_lies_face_down_until_its_owner_looks_or_bids():
    table = blind_table()
    assert [table.view(seat).hand for seat in range(3)] == [(), (), ()]
    table.state = RASPISNOY.apply(table.state, 2, LOOK)  # out of turn
    assert [table.view(seat).hand for seat in range(3)] == [(), (), ("AD",)]
    assert table.play("0").view(0).hand == ("6D",)
    assert (table.cloth.blind, table.cloth.face_down) == ((0,), (1,))
    with refused("nothing-face-down"):
        RASPISNOY.apply(table.state, 0, LOOK)


def test_only_the_blind_bidders_points_are_multiplied_and_the_hook_still_binds():
    table = blind_table(blind_multiplier=3).play("1 look 0")
    assert table.legal == "1"
    table.play("look 1 6D 7D AD")
    assert table.state.sheet.rows[0].points == (-30, 5, 10)
    assert RASPISNOY.written(table.state).blind == (True, False, False)


def test_multipliers_that_meet_multiply_one_another():
    rules = raspisnoy(blind_bids=True, no_trump_multiplier=3, all_tricks="double")
    assert row(rules, (2, 1), (2, 0), "no_trump", blind=[0]).points == (240, -30)


@pytest.mark.parametrize("kind", ["dark", "gold", "misere", "forehead"])
def test_no_hand_is_face_down_in_other_kinds_of_deal(kind):
    assert blind_table(schedule=kind).cloth.face_down == ()


@pytest.mark.parametrize(
    ("blind_bids", "kind", "rule"), [(False, "plain", "no-blind-bids"), (True, "dark", "no-blind-here")]
)
def test_a_record_may_not_mark_a_bid_blind_where_none_can_be(blind_bids, kind, rule):
    deal = Written(kind=kind, cards=1, dealer=1, bids=(0, 0), blind=(True, False), taken=(0, 1))
    with refused(rule):
        RASPISNOY.replay(raspisnoy(blind_bids=blind_bids), 2, [deal])
