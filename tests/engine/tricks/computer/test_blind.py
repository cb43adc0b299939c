import pytest

from engine.game import LOOK
from engine.tricks.computer import goals
from engine.tricks.computer.position import Position
from tests.engine.tricks.computer.advice import good_levels, hint, imagined, move
from tests.engine.tricks.tables import Table, raspisnoy


def face_down(cards, players=4, **options):
    """The first of many deals: in the last one, `strong` takes any risk that gives it first place."""
    return Table.dealt(raspisnoy(blind_bids=True, schedule=[["plain", cards]] * 40, **options), players)


@good_levels
def test_a_single_card_is_passed_blind_because_most_cards_lose(level):
    assert move(face_down(1), level) == "0"


def test_a_beginner_always_looks():
    assert move(face_down(1), "easy") == LOOK


@good_levels
def test_a_hand_is_looked_at_where_a_miss_is_dear_either_way(level):
    assert move(face_down(5, overtrick=-20, undertrick_cost=30), level) == LOOK


@pytest.mark.parametrize(("level", "overtrick"), [("normal", -3), ("strong", -4)])  # `strong` steers better
def test_a_larger_multiplier_makes_a_blind_bid_worth_more_than_a_look(level, overtrick):
    tables = [face_down(9, 3, overtrick=overtrick, blind_multiplier=times) for times in (2, 10)]
    assert [move(table, level) == LOOK for table in tables] == [True, False]


@good_levels
def test_a_dealer_whom_the_hook_forces_into_a_likely_loss_does_not_double_it(level):
    assert move(face_down(1).play("1 0 0"), level) == LOOK


@pytest.mark.parametrize(("moves", "value"), [("1 0", 30 - 15), ("look 1 0", 10 - 15), ("1 look 0", 30 - 5)])
def test_a_blind_bid_multiplies_our_points_and_a_rivals(moves, value):
    view = face_down(1, players=2, blind_multiplier=3, hook="never").play(moves).view(0)
    end = Position.seen_in(view)
    end.taken[:, 0] = [1, 0]
    assert goals.weighed(view, [1, 1])(end) == value


def test_nothing_is_read_into_a_blind_bid():
    def hands(moves):
        return imagined(face_down(5).play(moves).view())

    assert hands("0 look") == hands("4 look") != hands("look 4 look")


def test_a_hint_to_bid_blind_quotes_the_multiplied_points():
    advice = hint(face_down(1, overtrick=0, made_pass=10, blind_multiplier=10))
    assert (advice.move, advice.reason) == ("0", "tricks-blind")
    assert advice.facts["points"] == pytest.approx(advice.facts["made"], abs=0.6)


def test_a_hint_to_look_says_why():
    assert hint(face_down(5, overtrick=-20, undertrick_cost=30)).reason == "tricks-look"
