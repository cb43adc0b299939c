import pytest

from tests.engine.tricks.tables import Table, joker, raspisnoy, refused


def special(kind, top="", players=3, **options):
    """The first special deal, of two cards, after a ladder of one deal and `players` more."""
    rules = raspisnoy(max_cards=2, ladder="up", specials=[kind], **options)
    return Table.dealt(rules, players, top, number=players + 2)


def test_cards_go_round_from_the_dealers_left_and_the_next_one_shows_the_trump():
    table = Table.dealt(raspisnoy(), players=2, top="6D 7D 8D 9D KH", number=2)
    assert [table.view(seat).hand for seat in (0, 1)] == [("6D", "8D"), ("7D", "9D")]
    assert (table.cloth.turned, table.cloth.trump) == ("KH", "H")


def test_with_the_whole_deck_dealt_the_dealers_last_card_shows_the_trump():
    table = Table.dealt(raspisnoy(), players=4, number=9)
    assert (table.cloth.turned, table.cloth.trump) == ("AD", "D")
    assert table.view(table.cloth.dealer).hand[-1] == "AD"


@pytest.mark.parametrize(
    ("rules", "card"), [(raspisnoy(), "7S"), (raspisnoy(deck=54), "X2"), (joker(), "6C")]
)
def test_a_turned_joker_means_no_trump(rules, card):
    cloth = Table.dealt(rules, players=2, top=f"8D 9D {card}").cloth
    assert (cloth.turned, cloth.trump) == (card, None)


def test_without_trumps_no_card_is_turned():
    cloth = Table.dealt(raspisnoy(trumps=False), players=2).cloth
    assert (cloth.turned, cloth.trump) == (None, None)


def test_the_dealers_left_leads_first_and_the_winner_of_a_trick_leads_next():
    table = Table.holding("6D 7C / AD 8C / 9D 9C").play("0 1 0")
    assert table.cloth.turn == 0
    assert table.play("6D AD 9D").cloth.turn == 1
    assert table.play("8C 9C 7C").cloth.taken == (0, 1, 1)


def test_a_card_is_played_once():
    with refused("not-in-hand"):
        Table.holding("AD 7C / 6D 8C").play("1 0 AD 6D AD")


def test_in_the_dark_the_trump_is_shown_but_nobody_sees_their_cards_until_all_have_bid():
    table = special("dark", "6D 7D 8D 9D TD JD KH").play("1 1")
    assert table.cloth.trump == "H"
    assert [table.view(seat).hand for seat in range(3)] == [(), (), ()]
    assert table.play("0").view(0).hand == ("6D", "9D")


def test_a_no_trump_deal_has_no_trump_but_its_joker_works():
    table = special("no_trump", "AS 7S 8D 9D TD JD KH")
    assert (table.cloth.turned, table.cloth.trump) == (None, None)
    assert table.play("1 1 1 AS 7S:high 8D").cloth.taken == (0, 1, 0)


@pytest.mark.parametrize("kind", ["gold", "misere"])
def test_gold_and_misere_have_a_trump_and_no_bids(kind):
    table = special(kind, "6D 7D 8D 9D TD JD KH")
    assert (table.cloth.trump, table.legal) == ("H", "6D 9D")
    assert table.play("6D 7D 8D JD 9D TD").state.sheet.rows[-1].bids is None


def test_on_the_forehead_each_sees_every_card_but_their_own_until_all_have_bid():
    table = special("forehead", "6D 7D 8D").play("0 0")
    assert (table.view(1).hand, table.view(1).foreheads) == ((), ("6D", None, "8D"))
    assert table.play("0").view(1).hand == ("7D",)


def test_in_nines_the_dealers_left_names_the_trump_from_three_cards_while_the_others_see_none():
    table = Table.dealt(joker(mode="nines"), players=2, top="AH 7D KH 8D QH 9D")
    assert [table.view(seat).hand for seat in (0, 1)] == [("AH", "KH", "QH"), ()]
    with refused("name-trump-first"):
        table.play("3")
    table.play("trump:H")
    assert (table.cloth.trump, table.cloth.turn, len(table.view(1).hand)) == ("H", 0, 9)


def test_no_trump_may_be_named():
    cloth = Table.dealt(joker(mode="nines"), players=4).play("trump:none").cloth
    assert (cloth.trump, cloth.phase) == (None, "bidding")


def test_with_nines_trump_turned_nobody_names_it():
    cloth = Table.dealt(joker(mode="nines", nines_trump="turned"), players=4).cloth
    assert (cloth.phase, cloth.trump) == ("bidding", "D")
