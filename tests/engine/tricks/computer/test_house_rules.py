"""Numbers that change what is worth playing for."""

import pytest

from engine.game import LEVELS
from tests.engine.tricks.computer.advice import good_levels, hint, imagined, move
from tests.engine.tricks.tables import Table, joker, raspisnoy

every_level = pytest.mark.parametrize("level", LEVELS)


@every_level
@pytest.mark.parametrize(
    ("kind", "options", "card"),
    [
        ("misere", {}, "6D"),
        ("misere", {"misere_trick": 10}, "AD"),
        ("misere", {"misere_trick": 0, "clean_misere": 50}, "6D"),
        ("misere", {"misere_trick": 10, "clean_misere": 100}, "6D"),
        ("gold", {}, "AD"),
        ("gold", {"gold_trick": -20}, "6D"),
        ("gold", {"gold_trick": 0, "empty_gold": 50}, "AD"),
        ("gold", {"gold_trick": -20, "empty_gold": 100}, "AD"),
    ],
)
def test_a_trick_in_gold_or_misere_is_taken_only_if_it_pays(level, kind, options, card):
    table = Table.holding("KD 8C / AD 6D", raspisnoy(**options), kind=kind).play("KD")
    assert move(table, level) == card


@every_level
def test_in_a_gold_that_costs_one_trick_is_enough_to_escape_the_fine(level):
    rules = raspisnoy(gold_trick=-20, empty_gold=100)
    table = Table.holding("7C AS KD 8C / AC 8S AD 6D", rules, kind="gold")
    assert move(table.play("7C AC 8S AS KD"), level) == "6D"


@every_level
@pytest.mark.parametrize(("overtrick", "card"), [(1, "AD"), (-5, "6D")])
def test_a_player_over_the_bid_takes_more_only_if_overtricks_pay(level, overtrick, card):
    table = Table.holding("7C KD 8C / AC AD 6D", raspisnoy(overtrick=overtrick)).play("1 0 7C AC")
    assert move(table, level) == card


@every_level
@pytest.mark.parametrize(
    ("options", "call"), [({}, "low"), ({"made_pass": 0}, "high"), ({"overtrick": 10}, "high")]
)
def test_a_pass_is_broken_where_a_trick_pays_more(level, options, call):
    assert move(Table.holding("AD / 7S", raspisnoy(**options)).play("0 0 AD"), level) == f"7S:{call}"


@every_level
@pytest.mark.parametrize("options", [{"made_trick": -20}, {"undertrick_cost": -20}])
def test_a_bid_is_missed_where_missing_pays_more(level, options):
    assert move(Table.holding("AD / 7S", raspisnoy(**options)).play("1 1 AD"), level) == "7S:low"


@every_level
def test_a_forehead_bid_is_lost_where_winning_it_costs(level):
    table = Table.holding("AD / 7S", raspisnoy(forehead_trick=-50), kind="forehead").play("1 1 AD")
    assert move(table, level) == "7S:low"


@good_levels
@pytest.mark.parametrize(("forehead_trick", "bid"), [(50, "0"), (-50, "1")])
def test_a_hopeless_forehead_bids_where_losing_pays(level, forehead_trick, bid):
    table = Table.holding("KH / AH", raspisnoy(forehead_trick=forehead_trick), kind="forehead", trump="H")
    assert move(table, level) == bid


@every_level
@pytest.mark.parametrize("options", [{"overtrick": 20}, {"made_trick": 0}])
def test_sure_tricks_are_not_bid_where_overtricks_pay_more(level, options):
    table = Table.holding("AH KH QH / 6D 7D 8D / 6C 7C 8C", raspisnoy(**options), trump="H")
    assert int(move(table, level)) < 3  # every lower bid earns the same


@good_levels
def test_a_rich_pass_is_worth_giving_up_the_joker_for(level):
    tables = [Table.holding("7S 6C / 6D 7D / 8D 9D", raspisnoy(made_pass=points)) for points in (5, 100)]
    assert [move(table, level) == "0" for table in tables] == [False, True]


@good_levels
def test_a_doubled_whole_hand_is_worth_the_risk(level):
    tables = [
        Table.holding("KH TD / 6D 7D / 6C 7C", raspisnoy(all_tricks=rule, hook="never"), trump="H")
        for rule in ("plain", "double_gain")
    ]
    assert [move(table, level) == "2" for table in tables] == [False, True]


@good_levels
def test_a_dear_hisht_in_nines_makes_only_the_nines_careful(level):
    hands = "AD QD 7D 7C 8C 9C 7S 8S 9S / 8D 9D TD JD 6D KD TC JC QC / KC AC TS JS QS KS AS 6H 7H"
    tables = [Table.holding(hands, joker(hisht="none", hisht_nines=cost), trump="H") for cost in (None, 5000)]
    assert [move(table, level) for table in tables] == ["1", "0"]


@every_level
def test_without_a_joker_the_seven_of_spades_is_a_rag(level):
    assert move(Table.holding("7S / 6D / 7D / 8D", raspisnoy(joker="none"), trump="H"), level) == "0"


def test_a_pass_says_nothing_of_a_hand_where_every_hand_passes():
    hands = "6D 7D 8D / 6C 7C 8C / 9D 9C 9S"
    passed, unbid = (
        Table.holding(hands, raspisnoy(overtrick=20), trump="H").play(bids) for bids in ("0 0", "")
    )
    assert imagined(passed.view(2)) == imagined(unbid.view(2))


def test_a_hint_that_gives_up_the_bid_quotes_the_points_instead():
    advice = hint(Table.holding("AD / 7S", raspisnoy(overtrick=10)).play("0 0 AD"))
    assert (advice.reason, advice.facts) == ("tricks-points", {"points": 10, "tricks": 1})
