import pytest

from engine.joker import JOKER
from tests.engine.tricks.tables import Table, joker, refused


def pulkas(mode, players):
    """Hand sizes, or the kinds of special deals, with a bar after each pulka."""
    return " ".join(
        f"{plan.cards if plan.kind == 'plain' else plan.kind}{' |' * plan.ends_pulka}"
        for plan in JOKER.presets[mode].schedule(players)
    )


def points(bid, took, cards=5, kind="plain", **options):
    return joker(**options).points(kind, cards, bid, took)


def test_joker_seats_up_to_four_and_sixes_up_to_six():
    assert joker().seats() == range(2, 5)
    assert joker(mode="sixes").seats() == range(2, 7)


def test_classic_is_up_nines_down_and_nines():
    assert pulkas("classic", 4) == "1 2 3 4 5 6 7 8 | 9 9 9 9 | 8 7 6 5 4 3 2 1 | 9 9 9 9 |"


def test_nines_is_four_pulkas_and_quick_is_one():
    assert pulkas("nines", 4) == "9 9 9 9 | 9 9 9 9 | 9 9 9 9 | 9 9 9 9 |"
    assert pulkas("quick", 2) == "9 9 9 9 |"


def test_three_players_play_three_nines_to_a_pulka():
    assert pulkas("quick", 3) == "9 9 9 |"


def test_sixes_ends_with_four_special_deals_of_six_cards():
    assert pulkas("sixes", 5) == "1 2 3 4 5 6 | 6 6 6 6 6 | 6 5 4 3 2 1 | no_trump dark misere gold |"
    assert {plan.cards for plan in joker(mode="sixes").schedule(5)[-4:]} == {6}


def test_the_trump_is_named_only_in_deals_of_nine():
    assert {plan.cards for plan in joker().schedule(4) if plan.trump_is_named} == {9}
    assert joker(mode="sixes").idle_options() == {"nines_trump", "hisht_nines", "pulkas"}


def test_a_bid_made_earns_fifty_a_trick_and_fifty_more():
    assert points(bid=3, took=3) == 200
    assert points(bid=0, took=0) == 50


def test_bidding_and_taking_every_trick_earns_a_hundred_each():
    assert points(bid=5, took=5) == 500


def test_a_miss_with_a_trick_or_more_earns_ten_a_trick():
    assert [points(bid, took=2) for bid in (0, 1, 4)] == [20, 20, 20]


@pytest.mark.parametrize(
    ("hisht", "of_four", "of_nine"),
    [
        ("200", -200, -200),
        ("500", -500, -500),
        ("200_500", -200, -500),
        ("100_per_card", -400, -900),
        ("three_strikes", 0, 0),
        ("none", 0, 0),
    ],
)
def test_a_bid_that_takes_nothing_is_a_hisht(hisht, of_four, of_nine):
    assert [points(2, 0, cards, hisht=hisht) for cards in (4, 9)] == [of_four, of_nine]


def test_gold_earns_and_misere_costs_fifty_a_trick():
    assert (points(None, 2, kind="gold"), points(None, 2, kind="misere")) == (100, -100)


def bid(hands, trump=None, **options):
    return Table.holding(hands, joker(**options), trump=trump).play("0 0")


def test_a_joker_at_face_value_is_the_card_printed_on_it():
    assert bid("6S 7D / 7S 8D").play("6S 7S").cloth.taken == (0, 1)
    assert bid("AD 7D / 6S 8H", trump="S").play("AD 6S").cloth.taken == (0, 1)


def test_face_value_is_open_only_where_that_card_would_be_legal():
    assert bid("AS 7D / 6S KS").play("AS").legal == "KS 6S:high 6S:low 6S"
    with refused("no-face-value"):
        bid("AD 7D / 6S 8D").play("AD 6S")
    with refused("no-face-value"):
        bid("6C 7D / 6S KS").play("6C:high:S 6S")


def test_a_joker_loses_its_face_value_once_it_was_the_only_card_to_follow_with_and_was_not():
    assert bid("AS KS / 6S 8H").play("AS 8H KS").legal == "6S:high 6S:low"


def test_a_joker_loses_its_face_value_once_it_was_the_only_trump_due_and_was_not_played():
    assert bid("AD KD / 6S 8H", trump="S").play("AD 8H KD").legal == "6S:high 6S:low"


def test_a_joker_keeps_its_face_value_while_it_was_never_due():
    assert bid("AS KS / 6S 8S").play("AS 8S KS").legal == "6S:high 6S:low 6S"
    assert bid("AD KD / 6S 8H").play("AD 8H KD").legal == "6S:high 6S:low 6S"
    assert bid("AS KS / 6S 6C").play("AS 6C:low KS").legal == "6S:high 6S:low 6S"


def test_without_face_value_a_joker_is_always_high_or_low():
    with refused("joker-needs-call"):
        bid("AS 7D / 6S KS", face_value=False).play("AS 6S")
