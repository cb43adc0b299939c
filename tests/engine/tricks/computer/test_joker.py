"""Kinds of position in which Joker's players once lost points. The first seat bids and leads first."""

from random import Random

import numpy as np
import pytest

from engine.joker import JOKER
from engine.tricks.computer import by_traits, network, normal, play
from engine.tricks.computer.bids import bid_round
from engine.tricks.computer.masks import bits, each, suits_of
from engine.tricks.computer.position import Position
from engine.tricks.deal import Cloth
from engine.tricks.trick import Play, Trick
from tests.engine.playing import states
from tests.engine.tricks.computer.advice import good_levels, move
from tests.engine.tricks.tables import Table, joker, row


def table(hands, trump, moves=""):
    return Table.holding(hands, joker(premia="off"), trump=trump).play(moves)


@good_levels
def test_aces_that_no_small_cards_can_shelter_are_not_passed(level):
    hands = """7H 8H 9H 8C 9C JC KC AC AD / 8S JS 6H TH JH QH TC QC QD /
               KS AS KH AH 7C 6D 8D TD JD / 6S 6C 7S 9S TS QS 7D 9D KD"""
    assert move(table(hands, "S"), level) != "0"


@good_levels
def test_a_side_ace_among_rags_is_not_worth_a_hisht(level):
    assert move(table("AD 7C 8S / 6D 7D 8D / 8C 9C TC / 9S TS JS", "H"), level) == "0"


@good_levels
def test_a_joker_is_bid_though_the_first_seat_claims_most_tricks(level):
    assert move(table("TS KS TD / 6S AH 8C / KC 9D QD / 8S QH AC", "S", "2"), level) == "1"


@good_levels
def test_a_dealer_whom_the_hook_denies_two_tricks_bids_all_three(level):
    assert move(table("9C QD JH / 6D KC 9H / TC 9D 6S / QS AC 7S", "S", "0 0 1"), level) == "3"


@good_levels
def test_a_middling_trump_is_not_worth_a_hisht(level):
    assert move(table("9D QH / KS AD / 7D JC / 9H JD", "H"), level) == "0"


@good_levels
def test_two_small_clubs_are_a_better_trump_than_a_lone_king(level):
    dealt = Table.dealt(joker(mode="quick"), players=4, top="KH 6D 7D 8D 7C 9D TD JD 8C")
    assert move(dealt, level) == "trump:C"


@good_levels
def test_a_joker_is_led_high_while_the_other_card_is_sure_to_lose_later(level):
    played = table("9C JC TS / 8S 6S KH / AS 8D 6C / 6D TC 6H", "H", "0 2 1 1 JC KH 8D TC")
    assert move(played, level) == "6S:high:H"


@good_levels
def test_a_joker_takes_its_trick_from_a_rival_who_needs_it(level):
    played = table("QS 9D TS / AH 6C JS / 6S 6H TD / TH AC KH", "C", "0 1 1 2 QS JS TD AC KH 9D AH")
    assert move(played, level) == "6S:high"


def test_a_high_joker_is_tried_though_the_network_thinks_it_hopeless():
    hands = "8S JS 6H 7H JH KH KC / 7S 9H QH TC 7D TD QD / 6S TS AS AH 6D 9D KD / 9S QS KS 7C 9C JC AC"
    played = Table.holding(hands, joker(premia="off"), trump="H", turned="8H")
    played.play("3 0 3 2 JS 7S AS 9S AH 9C 7H QH KD 7C 6H TD 8S 9H TS KS TC")
    assert move(played, "strong") == "6S:high"


def pass_or_spoil(rows):
    """The last seat keeps its pass with a low joker, or gives the first a hisht with a high one."""
    return Table.holding("AD / 7D / 6S", joker(hook="never"), rows=rows, trump="H").play("1 0 0 AD 7D")


@good_levels
def test_a_pass_is_broken_to_give_a_rival_a_hisht(level):
    assert move(pass_or_spoil([row(joker(), (0, 0, 0), (1, 1, 1))] * 7), level) == "6S:high"


@good_levels
def test_the_same_pass_is_kept_when_a_premia_hangs_on_it(level):
    rows = [row(joker(), (5, 0, 0), (5, 0, 0)), row(joker(), (0, 0, 5), (1, 1, 5))]
    assert move(pass_or_spoil(rows + [row(joker(), (0, 0, 0), (1, 1, 0))] * 5), level) == "6S:low"


def test_a_joker_ruffs_at_face_value_to_spoil_one_bid_and_perhaps_a_second():
    """Low, it leaves the ace a trick. High, it saves the last seat from overruffing and losing a pass."""
    played = table("7C AH AD / AC 7H 6S / 8C 8H 7S", "S", "2 0 0 7C AC 8C 7H 8H AH AD")
    assert move(played, "strong") == "6S"


@pytest.mark.parametrize(
    ("options", "lead", "is_offered"),
    [({}, "AC", True), ({}, "7S", False), ({"face_value": False}, "AC", False)],
    ids=["allowed", "after showing out of trumps", "not at this table"],
)
def test_face_value_is_weighed_only_where_the_rules_allow_it(options, lead, is_offered):
    dealt = Table.holding(f"{lead} AD / 8C 6S / 9C 7D", joker(hook="never", **options), trump="S")
    view = dealt.play(f"2 0 0 {lead} 8C 9C AD").view()
    assert ("6S" in view.legal) == ("6S" in normal.likings(view, Position.seen_in(view))) == is_offered


@pytest.mark.parametrize("jokers", ["black_sixes", "7S"])
def test_the_network_weighs_only_legal_moves(jokers):
    rng = Random(0)

    def choose(view):
        assert normal.likings(view, Position.seen_in(view)).keys() <= set(view.legal)
        return rng.choice([each for each in view.legal if ":" not in each[:3]] or view.legal)

    assert list(states(JOKER, joker(mode="quick", jokers=jokers), 4, rng, choose))


def bid_deals(cards, deals):
    rules, cloth = joker(), Cloth("plain", cards, 3, (None,) * 4, Trick(0))
    deck = np.tile(each(bits(rules, rules.laws.deck)), (deals, 1)).T
    decks = np.random.default_rng(0).permuted(deck, axis=0)
    position = Position.at_start(rules, cloth).repeated(deals)
    position.hands = decks[: 4 * cards].reshape(4, cards, deals).sum(axis=1)
    position.trumps = suits_of(decks[-1])
    bid_round(position, cloth)
    return position


def test_a_joker_played_at_face_value_leaves_the_hand():
    position = Position.seen_in(table("AD 7C / 6S 8C / 7D 9C", "S", "1 0 0 AD").view())
    position.play(np.array([position.choice_of(Play("6S"))]))
    assert (position.winner[0], position.hands[1, 0]) == (1, bits(joker(), ["8C"]))


def test_the_networks_cards_earn_more_than_those_chosen_by_traits():
    leads = []
    for side in ([0, 2], [1, 3]):
        position = bid_deals(cards=6, deals=2000)
        assert network.knows(position)
        while position.left:
            weighed = by_traits.options(position)
            plain = play.Options(weighed.choices, weighed.scores()).best()
            position.play(np.where(np.isin(position.turn, side), play.choose(position), plain))
        leads.append(2 * position.points()[side].sum(axis=0) - position.points().sum(axis=0))
    assert np.mean(sum(leads)) > 3 * np.std(sum(leads)) / 2000**0.5
