from itertools import islice
from random import Random
from statistics import fmean

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.tricks.computer.masks import bits
from engine.tricks.computer.position import Position
from engine.tricks.computer.worlds import Dealer, lacks_shown
from tests.engine.tricks.computer.advice import imagined
from tests.engine.tricks.tables import Table, joker, random_states, raspisnoy, row


def share(table, seat, cards):
    """How often whoever is to act imagines this seat with any of these cards."""
    wanted = bits(table.state.rules, cards.split())
    return sum(bool(hands[seat] & wanted) for hands in imagined(table.view(), 300)) / 300


def test_a_player_who_did_not_follow_or_trump_has_neither():
    table = Table.holding("AD 7C 8C / 9C TC JC", kind="gold", trump="H").play("AD 9C")
    assert share(table, 1, "6D 7D 8D 9D TD JD QD KD 6H 7H 8H 9H TH JH QH KH AH") == 0
    assert share(table, 1, "7S") > 0


def test_a_player_who_gave_a_high_joker_a_nine_has_nothing_higher():
    table = Table.holding("7S 7C 8C / 9D TC JC", kind="gold").play("7S:high:D 9D")
    assert share(table, 1, "TD JD QD KD AD") == 0
    assert share(table, 1, "6D 7D 8D") > 0


def test_the_turned_card_stays_on_the_stock_or_with_the_dealer():
    assert share(Table.dealt(raspisnoy(), players=2, top="6D 7D KH"), 1, "KH") == 0
    assert share(Table.dealt(raspisnoy(), players=4, number=9), 3, "AD") == 1


def test_a_high_bid_suggests_the_top_trumps_and_a_pass_denies_them():
    table = Table.holding("6D 7D 8D / 6C 7C 8C / 9D 9C 9S", trump="H").play("2 0")
    assert share(table, 0, "AH KH 7S") > 0.4
    assert share(table, 1, "AH KH 7S") < 0.1


def test_whoever_named_the_trump_is_thought_to_hold_more_of_it_than_another_who_bid_the_same():
    table = Table.dealt(joker(mode="quick"), players=4).play("trump:H 2 2")
    hearts = bits(table.state.rules, [rank + "H" for rank in "6789TJQKA"])
    named, other = (
        fmean((hands[seat] & hearts).bit_count() for hands in imagined(table.view(), 300)) for seat in (0, 1)
    )
    assert named > other + 0.5


def test_a_bid_made_at_the_sight_of_our_forehead_suggests_we_have_no_trump():
    trumps = "6H 7H 8H 9H TH JH QH KH AH"
    hopeful, doubtful = (Table.holding("8D / 9D", kind="forehead", trump="H").play(bid) for bid in "10")
    assert share(hopeful, 1, trumps) < 0.15 < 0.4 < share(doubtful, 1, trumps)


def test_a_player_who_needs_every_trick_and_lets_one_go_had_nothing_higher():
    table = Table.holding("TD 7C 8C / 6D 9C TC", raspisnoy(deck=36), kind="gold").play("TD 6D")
    unread = Dealer(table.view(), Position.seen_in(table.view())).deal(300, Random(0))[1]
    higher = "JD QD KD AD"
    assert share(table, 1, higher) < (unread & bits(table.state.rules, higher.split()) > 0).mean() / 2


def test_a_rival_who_keeps_taking_more_than_the_bid_is_thought_to_hold_more():
    def after(bids, taken):
        rows = [row(raspisnoy(), bids, taken)] * 15
        return Table.holding("6D 7D 8D / 6C 7C 8C / 9D 9C 9S", rows=rows, trump="H").play("1")

    assert share(after((1, 2, 1), (2, 1, 0)), 0, "AH KH 7S") > 0.1 + share(
        after((2, 0, 0), (1, 1, 1)), 0, "AH KH 7S"
    )


def test_the_last_cards_of_a_whole_deck_can_be_listed_in_every_way_they_may_lie():
    table = Table.dealt(raspisnoy(trumps=False), players=4, number=9)
    while len(table.cloth.tricks) < 7:
        table.play(table.view().legal[0])
    dealer = Dealer(table.view(), Position.seen_in(table.view()))
    listed = {tuple(hands) for hands in dealer.every_deal(90)[0].T.tolist()}
    assert tuple(bits(table.state.rules, table.state.deal.hand(seat)) for seat in range(4)) in listed
    assert {tuple(hands) for hands in imagined(table.view(), 200)} <= listed
    assert dealer.every_deal(len(listed) - 1) is None


@pytest.mark.slow
@pytest.mark.parametrize("game", [RASPISNOY, JOKER], ids=lambda game: game.name)
@pytest.mark.parametrize("seed", range(3))
def test_every_imagined_deal_could_be_the_real_one(game, seed):
    for state in islice(random_states(game, Random(seed)), 0, None, 11):
        for seat in game.to_act(state):
            view = game.seat_view(state, seat)
            position, (hands,) = Position.seen_in(view), imagined(view, 1)
            sizes = [len(state.deal.hand(other)) for other in range(len(hands))]
            assert [hand.bit_count() for hand in hands] == sizes
            assert (sum(hands) & int(position.in_play[0])).bit_count() == sum(sizes)
            assert not any(hand & lacks for hand, lacks in zip(hands, lacks_shown(view), strict=True))
            assert not position.hands[seat, 0] & ~hands[seat]
