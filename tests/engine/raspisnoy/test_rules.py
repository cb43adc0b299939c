import pytest

from engine.raspisnoy import RASPISNOY
from tests.engine.tricks.tables import raspisnoy


def ladder(players, **options):
    return [plan.cards for plan in raspisnoy(**options).schedule(players) if plan.kind == "plain"]


def specials(players, **options):
    return [
        (plan.kind, plan.cards) for plan in raspisnoy(**options).schedule(players) if plan.kind != "plain"
    ]


def points(bid, took, kind="plain", **options):
    return raspisnoy(**options).points(kind, 1 if kind == "forehead" else 9, bid, took)


def test_36_cards_seat_two_to_six_and_54_up_to_ten():
    assert raspisnoy().seats() == range(2, 7)
    assert raspisnoy(deck=54).seats() == range(2, 11)


def test_the_largest_hand_is_the_deck_shared_out():
    assert [max(ladder(players)) for players in range(2, 7)] == [18, 12, 9, 7, 6]
    assert [max(ladder(players, deck=54)) for players in (2, 4, 10)] == [27, 13, 5]


def test_four_players_play_the_ladder_and_then_four_of_each_special_deal():
    assert ladder(4) == [1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    assert [(plan.kind, plan.cards) for plan in raspisnoy().schedule(4)[20:]] == [
        (kind, 9) for kind in ("dark", "gold", "misere", "no_trump") for _ in range(4)
    ]


@pytest.mark.parametrize(
    ("shape", "sizes"), [("full", [1, 2, 3, 3, 2, 1]), ("single_peak", [1, 2, 3, 2, 1]), ("up", [1, 2, 3, 3])]
)
def test_the_ladder_has_three_shapes(shape, sizes):
    assert ladder(2, ladder=shape, max_cards=3) == sizes


def test_max_cards_caps_the_hand_and_never_raises_it():
    assert specials(2, max_cards=3, specials=["gold"]) == [("gold", 3)] * 2
    assert max(ladder(6, max_cards=12)) == 6


def test_special_deals_keep_their_order_with_the_forehead_last_and_of_one_card():
    chosen = specials(4, specials=["forehead", "misere", "dark"], special_deals="once")
    assert chosen == [("dark", 9), ("misere", 9), ("forehead", 1)]


def test_the_presets_are_36_and_13_deals_for_four():
    deals = {name: RASPISNOY.length(rules, 4).deals for name, rules in RASPISNOY.presets.items()}
    assert deals == {"classic": 36, "quick": 13}


def test_a_bid_made_earns_ten_a_trick_and_a_pass_five():
    assert points(bid=3, took=3) == 30
    assert points(bid=0, took=0) == 5


def test_more_than_bid_earns_one_a_trick_taken():
    assert points(bid=2, took=4) == 4
    assert points(bid=0, took=1) == 1


def test_fewer_than_bid_costs_ten_a_trick_short():
    assert points(bid=4, took=2) == -20


@pytest.mark.parametrize(("undertrick", "cost"), [("shortfall", -20), ("whole_bid", -30), ("net", -10)])
def test_the_undertrick_option_prices_a_bid_of_three_that_took_one(undertrick, cost):
    assert points(bid=3, took=1, undertrick=undertrick) == cost


def test_a_forehead_bid_wins_or_loses_fifty_and_a_pass_scores_as_ever():
    assert [points(bid, took, "forehead") for bid, took in [(1, 1), (1, 0), (0, 0), (0, 1)]] == [
        50,
        -50,
        5,
        1,
    ]


@pytest.mark.parametrize("kind", ["dark", "no_trump"])
def test_a_multiplier_applies_to_its_own_kind_of_deal_losses_too(kind):
    option = {f"{kind}_multiplier": 3}
    assert [points(2, took, kind) for took in (1, 2, 3)] == [-10, 20, 3]
    assert [points(2, took, kind, **option) for took in (1, 2, 3)] == [-30, 60, 9]
    assert points(2, 2, **option) == 20


def test_every_gold_trick_earns():
    assert points(None, 3, "gold") == 60
    assert points(None, 3, "gold", gold_trick=1) == 3


def test_every_misere_trick_costs():
    assert points(None, 3, "misere") == -30
    assert points(None, 3, "misere", misere_trick=-30) == -90


def test_an_option_is_idle_while_what_it_tunes_is_out_of_the_game():
    assert raspisnoy().idle_options() == {"blind_multiplier", "forehead_trick"}
    idle = raspisnoy(deck=54, specials=["dark", "misere", "forehead"], blind_bids=True).idle_options()
    assert idle == {"joker", "gold_trick", "empty_gold", "no_trump_multiplier"}
    assert raspisnoy(schedule="1-3,gold").idle_options() >= {"ladder", "specials", "misere_trick"}
