"""Seat 3 is to play, and its partner is seat 1."""

from dataclasses import replace

import numpy as np
import pytest

from engine.tricks.computer.bids import bid_round
from engine.tricks.computer.masks import bits, each, suits_of
from engine.tricks.computer.play import choose
from engine.tricks.computer.position import Position
from engine.tricks.deal import Cloth
from engine.tricks.trick import Trick
from tests.engine.tricks.computer.advice import good_levels, hint, move
from tests.engine.tricks.tables import Table, joker


def table(hands, moves, **options):
    return Table.holding(hands, joker(hook="never", premia="off", **options), trump="H").play(moves)


def after_a_lost_pass(bids, trick, **options):
    """Seat 3 has passed and taken a trick, and is left with the ace and six of diamonds."""
    hands = "7C AS 7D 9D / 8C 7S KD QD / 9C 8S 8D TD / AC 9S AD 6D"
    return table(hands, f"{bids} 0 7C 8C 9C AC 9S AS 7S 8S {trick}", **options)


@good_levels
def test_a_trick_that_the_partner_needs_is_left_to_them(level):
    assert move(after_a_lost_pass("1 2 0", "7D KD 8D", teams=True), level) == "6D"


def test_without_pairs_the_same_trick_is_taken():
    assert move(after_a_lost_pass("1 2 0", "7D KD 8D"), "normal") == "AD"


@good_levels
def test_a_trick_that_would_spoil_the_partners_pass_is_taken_from_them(level):
    assert move(after_a_lost_pass("1 0 0", "7D KD 8D", teams=True), level) == "AD"


@good_levels
@pytest.mark.parametrize(("teams", "call"), [(False, "low"), (True, "high")])
def test_a_pass_is_given_up_to_save_the_partners_larger_bid(level, teams, call):
    hands = "7C 8C 9C TC 7D / AC KC QC JC AD / 7S 8S 9S 9D 8D / TS JS QS KS 6S"
    position = table(hands, "0 4 0 0 7C AC 7S TS KC 8S JS 8C QC 9S QS 9C JC 9D KS TC", teams=teams)
    assert move(position.play("AD 8D"), level) == f"6S:{call}"


@good_levels
def test_in_gold_the_partners_trick_is_not_overtaken(level):
    position = Table.holding("7D 7C / KD 8C / 8D 9C / AD 6D", joker(teams=True), kind="gold")
    assert move(position.play("7D KD 8D"), level) == "6D"


def test_a_hint_in_pairs_gives_the_partners_chance_too():
    hands = "7D / AD / 8D / 6S"
    advice = hint(table(hands, "0 1 0 0 7D AD 8D", teams=True))
    assert (advice.move, advice.reason, advice.facts) == (
        "6S:low",
        "tricks-pair",
        {"made": 100, "partner": 100},
    )


def leads_of_helpers(side, deals):
    """Nines in which this side's partners help each other, and the others play each for themselves."""
    rules, cloth = joker(teams=True), Cloth("plain", 9, 3, (None,) * 4, Trick(0))
    decks = np.random.default_rng(0).permuted(
        np.tile(each(bits(rules, rules.laws.deck)), (deals, 1)).T, axis=0
    )
    position = Position.at_start(rules, cloth).repeated(deals)
    position.hands, position.trumps = decks.reshape(4, 9, deals).sum(axis=1), suits_of(decks[-1])
    bid_round(position, cloth)
    while position.left:
        alone = replace(position, rules=joker(), spite=np.zeros_like(position.spite))
        position.play(np.where(np.isin(position.turn, side), choose(position), choose(alone)))
    return 2 * position.points()[side].sum(axis=0) - position.points().sum(axis=0)


@pytest.mark.slow
def test_a_pair_that_helps_is_ahead_of_one_that_ignores_each_other_beyond_the_interval():
    leads = leads_of_helpers([0, 2], 3000) + leads_of_helpers([1, 3], 3000)
    assert leads.mean() > 4 * leads.std() / len(leads) ** 0.5
