import pytest

from engine.cards import DECK_36, DECK_52, DECK_54, check_from_deck, rank_of, read_card, read_suit
from engine.errors import RuleError, located
from tests.engine.tricks.tables import refused


def test_the_decks_have_their_sizes_and_the_short_one_starts_at_six():
    assert [len(set(deck)) for deck in (DECK_36, DECK_52, DECK_54)] == [36, 52, 54]
    assert {rank_of(card) for card in DECK_36} == set(range(6, 15))


@pytest.mark.parametrize(("text", "card"), [("TH", "TH"), (" 10h ", "TH"), ("as", "AS"), ("x2", "X2")])
def test_a_card_is_read_whatever_its_case_and_spaces(text, card):
    assert read_card(text) == card


@pytest.mark.parametrize("text", ["", "A", "1S", "AX", "X3", "ASS"])
def test_anything_else_is_not_a_card(text):
    with refused("not-a-card"):
        read_card(text)


def test_a_suit_is_one_of_four_letters():
    assert read_suit(" h") == "H"
    with refused("not-a-suit"):
        read_suit("SH")


def test_one_deck_deals_only_its_own_cards_and_each_once():
    with refused("not-in-deck"):
        check_from_deck(["AS", "2S"], DECK_36)
    with refused("card-twice"):
        check_from_deck(["AS", "KS", "AS"], DECK_36)


def test_a_refusal_keeps_its_card_out_of_logs():
    error = RuleError("not-in-hand", card="QD")
    assert "QD" not in f"{error} {error!r}"


def test_a_refusal_learns_the_deal_and_the_move_it_came_from():
    with pytest.raises(RuleError) as caught, located(deal=3), located(move="plays[0]"):
        read_card("?")
    assert (caught.value.deal, caught.value.move) == (3, "plays[0]")
