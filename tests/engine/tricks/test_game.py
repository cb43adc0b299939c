from decimal import Decimal
from random import Random

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.sheet import Debt, Extra, Sheet
from tests.engine.tricks.tables import Table, joker, random_states, raspisnoy, refused, reshuffled, row


def after_one_deal(**options):
    """Seat 2 has dealt one card each and taken the trick."""
    return Table.dealt(raspisnoy(**options), players=3, top="6D 7D AD").play("0 0 0 6D 7D AD")


def test_the_deal_moves_one_seat_left():
    cloth = after_one_deal().deal().cloth
    assert (cloth.dealer, cloth.turn, cloth.trick.leader) == (0, 1, 1)


def test_with_first_lead_last_trick_its_taker_leads_but_the_dealers_left_still_bids_first():
    table = after_one_deal(first_lead="last_trick").deal()
    assert table.cloth.turn == 1
    assert table.play("0 0 0").cloth.turn == 2


@pytest.mark.parametrize("review_tricks", [True, False])
def test_the_last_trick_is_always_shown_even_into_the_next_deal(review_tricks):
    last = after_one_deal(review_tricks=review_tricks).deal().view().public.last_trick
    assert ([str(play) for play in last.plays], last.winner) == (["6D", "7D", "AD"], 2)


def test_nobody_moves_before_the_first_deal_or_between_deals():
    with refused("not-dealt"):
        RASPISNOY.apply(RASPISNOY.start(raspisnoy(), 2, 0), 1, "0")
    with refused("not-your-turn"):
        RASPISNOY.apply(after_one_deal().state, 2, "0")


def test_nothing_is_dealt_after_the_last_deal():
    table = after_one_deal(max_cards=1, ladder="single_peak", specials=[])
    assert RASPISNOY.is_over(table.state)
    with refused("not-time-to-deal"):
        table.deal()


def test_only_a_lone_legal_card_is_forced_and_never_a_bid_or_a_joker():
    table = Table.holding("6D / 7S").play("0")
    assert (table.legal, RASPISNOY.forced(table.view())) == ("0", None)
    assert RASPISNOY.forced(table.play("0").view()) == "6D"
    assert RASPISNOY.forced(table.play("6D").view()) is None


def test_the_surplus_is_known_once_all_have_bid():
    table = Table.holding("6D 7D / 8D 9D").play("1")
    assert table.view().public.surplus is None
    assert table.play("0").view().public.surplus == -1


def debts(taken, **options):
    rules = raspisnoy(gold_trick=10, **options)
    return RASPISNOY.debts(rules, Sheet(3, (row(rules, (), taken, "gold"),)))


def test_at_a_stake_each_player_owes_the_winner_the_difference():
    assert debts((1, 5, 3), stake=0.5) == [Debt(0, 1, Decimal(20)), Debt(2, 1, Decimal(10))]
    assert debts((1, 5, 3)) == []


def test_tied_winners_split_what_is_owed():
    assert debts((1, 4, 4), stake=1) == [Debt(0, 1, Decimal(15)), Debt(0, 2, Decimal(15))]


def test_settling_pair_by_pair_every_two_players_settle_their_difference():
    owed = [Debt(0, 1, Decimal(40)), Debt(0, 2, Decimal(20)), Debt(2, 1, Decimal(20))]
    assert debts((1, 5, 3), stake=1, settle="pairwise") == owed


def test_a_tally_counts_bids_by_their_outcome():
    rules = joker()
    rows = (row(rules, (1, 1), (1, 0)), row(rules, (2, 1), (0, 2), "dark"), row(rules, (), (2, 0), "gold"))
    tally = JOKER.tally(Sheet(2, rows, (Extra(1, 0, 100, "premia"),)), seat=0)
    assert [tally[key] for key in ("bids", "made", "over", "under", "hishts", "premias")] == [
        2,
        1,
        0,
        1,
        1,
        1,
    ]
    assert (tally["made:cards:1"], tally["bids:kind:dark"], tally["made:kind:dark"]) == (1, 1, 0)


@pytest.mark.parametrize("game", [RASPISNOY, JOKER], ids=lambda game: game.name)
@pytest.mark.parametrize("seed", range(3))
def test_no_card_is_lost_or_made_and_whoever_is_to_act_has_a_move(game, seed):
    for state in random_states(game, Random(seed)):
        deal, cloth = state.deal, state.deal.cloth
        cards = [card for seat in range(cloth.players) for card in deal.hand(seat)]
        cards += [play.card for play in deal.plays]
        assert len(cards) == len(set(cards) & set(game.deck(state.rules))) == cloth.players * cloth.cards
        assert all(game.seat_view(state, seat).legal for seat in game.to_act(state))


def test_reshuffling_what_a_seat_may_not_see_leaves_its_view_and_the_groups_unchanged():
    rng, met = Random(1), set()
    for game in [RASPISNOY, JOKER] * 6:
        for state in random_states(game, rng):
            cloth = state.deal.cloth
            if cloth.phase == "playing" and rng.random() < 0.9:
                continue
            met.add((cloth.kind, cloth.phase))
            seat = rng.randrange(cloth.players)
            met.add("face down" if seat in cloth.face_down else "face up")
            assert game.seat_view(reshuffled(state, seat, rng), seat) == game.seat_view(state, seat)
            assert game.public_view(reshuffled(state, None, rng)) == game.public_view(state)
    assert met >= {("dark", "bidding"), ("forehead", "bidding"), ("plain", "naming"), ("plain", "playing")}
    assert "face down" in met
