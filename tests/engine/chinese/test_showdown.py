from typing import get_args

import pytest

from engine.chinese.rules import Foul, Rules
from engine.chinese.sheet import show_down
from engine.chinese.showdown import SPECIAL_POINTS, Duel, judge
from locales import LANGUAGES, words
from tests.engine.chinese.positions import FOULED, PLAIN, QUEENS, board

MOON = "2S 3S 4H / 9S 7H 5H 4D 2H / JS 9H 8D 6C 3D"
DRAGON = "AS KH QD / JC TS 9H 8D 6C / 7S 5H 4D 3C 2S"
SIX_PAIRS = "2S 2H AD / 5S 5H 7S 7H 9D / KS KH JS JH 9C"
THREE_FLUSHES = "2D 9D KD / 2S 4S 7S 9S JS / 3H 4H 7H 9H AH"


def verdict(text, streak=0, **options):
    return judge(Rules(**options), board(text), streak)


def showdown(*boards, **options):
    return show_down(Rules(**options), (), 0, (0,) * len(boards), list(map(board, boards)))


@pytest.mark.parametrize(
    ("text", "foul"),
    [
        ("AS AH KS / AD AC QS JS TS / 2S 2H 2D 3S 4S", "top_over_middle"),
        ("AS AH KS / AD AC KH 3H 2C / 2S 2H 2D 3S 4S", None),
        ("2S 3S 4H / KS KH 5S 6S 7S / QS QH AS JS TS", "middle_over_bottom"),
        ("2S 3S 4H / KS KH 5S 6S 7S / KD KC 5H 6H 7H", None),
    ],
)
def test_rows_must_not_rise_but_may_be_equal(text, foul):
    assert verdict(text).foul == foul


@pytest.mark.parametrize(
    ("top", "middle", "foul"),
    [
        ("QS QH 2D", "TS 9S 8S 7S 5H", None),
        ("AS AH 2D", "TS 9S 8S 7S 5H", "top_over_bottom"),
        ("QS QH 2D", "JS 5S 4S 3S 2H", "middle_not_low"),
        ("QS QH 2D", "AS 5S 4S 3S 2H", "middle_not_low"),
        ("QS QH 2D", "6S 5S 4S 3S 2H", "middle_not_low"),
        ("QS QH 2D", "7S 5S 4S 3S 2S", "middle_not_low"),
        ("QS QH 2D", "7S 5S 4S 2S 2H", "middle_not_low"),
    ],
)
def test_a_low_middle_must_qualify_and_the_top_answers_to_the_bottom(top, middle, foul):
    assert verdict(f"{top} / {middle} / KD KC 3C 4C 5C", variant="pineapple27").foul == foul


def test_the_lower_middle_wins_in_2_7():
    boards = (f"2D 3D 5D / {high} 5S 4S 3S 2H / KD KC 3C 4C 5C" for high in ("9S", "TS"))
    assert showdown(*boards, variant="pineapple27").duels == (Duel((0, 1), 2, (None, 0, None), royalties=1),)


@pytest.mark.parametrize(("scoring", "bonus"), [("1-6", 3), ("2-4", 1)])
def test_a_scoop_pays_its_bonus(scoring, bonus):
    (duel,) = showdown(PLAIN, QUEENS, scoring=scoring).duels
    assert duel == Duel((0, 1), -3 - bonus - 7, (1, 1, 1), scoop=1, bonus=-bonus, royalties=-7)


@pytest.mark.parametrize(("scoring", "points"), [("1-6", 1), ("2-4", 2)])
def test_two_rows_of_three(scoring, points):
    better_above = "AD 3H 4H / 7S 7H 2S 3S 4C / 7D 7C KD QD JC"
    assert showdown(better_above, PLAIN, scoring=scoring).points == (points, -points)


def test_a_royalty_is_paid_even_on_a_lost_row():
    straight, flush = (f"2C 3C 5D / 6D 6H 9C TD JD / {row}" for row in ("4S 5S 6S 7S 8H", "2H 4H 9H JH KH"))
    assert showdown(straight, flush).points == (-3, 3)


@pytest.mark.parametrize(("scoring", "price"), [("1-6", 6), ("2-4", 4)])
def test_a_foul_loses_its_royalties_and_pays_every_opponent(scoring, price):
    result = showdown(FOULED, QUEENS, PLAIN, scoring=scoring)
    assert (result.between(1, 0), result.between(2, 0)) == (price + 7, price)
    assert (result.verdicts[0].royalties, result.verdicts[0].next_fantasy) == ((0, 0, 0), 0)


def test_two_fouls_score_nothing():
    assert showdown(FOULED, FOULED).duels == (Duel((0, 1), 0),)


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, [0, 14, 14, 14, 14]),
        ({"variant": "classic"}, [0, 13, 13, 13, 13]),
        ({"variant": "turbo", "royalties": False}, [0, 13, 13, 13, 13]),
        ({"fantasy": "KK"}, [0, 0, 14, 14, 14]),
        ({"fantasy": "AA"}, [0, 0, 0, 14, 14]),
        ({"fantasy": "progressive"}, [0, 14, 15, 16, 17]),
        ({"fantasy": "off"}, [0] * 5),
        ({"variant": "closed"}, [0] * 5),
    ],
)
def test_the_top_that_earns_fantasy(options, sizes):
    tops = ["JS JH AD", "QS QH 2D", "KS KH 2D", "AS AH 2D", "2S 2H 2D"]
    boards = [f"{top} / 3S 4H 5S 6S 7S / 3C 5C 7C 9C JC" for top in tops]
    assert [verdict(text, **options).next_fantasy for text in boards] == sizes


@pytest.mark.parametrize(
    ("top", "low", "size"),
    [("QS QH", "8S", 0), ("KS KH", "8S", 14), ("QS QH", "7S", 14), ("KS KH", "7S", 15)],
)
def test_fantasy_in_2_7_takes_kings_or_the_best_low(top, low, size):
    text = f"{top} 2D / {low} 5S 4S 3S 2H / 3C 5C 7C 9C JC"
    assert verdict(text, variant="pineapple27").next_fantasy == size


@pytest.mark.parametrize(
    ("text", "options", "size"),
    [
        ("AS AH 2D / 3S 4H 5S 6S 7S / 3C 5C 7C 9C JC", {}, 0),
        ("2S 2H 2D / 3S 4H 5S 6S 7S / 3C 5C 7C 9C JC", {}, 14),
        ("2S 2H 2D / 3S 4H 5S 6S 7S / 3C 5C 7C 9C JC", {"fantasy": "progressive"}, 14),
        ("2S 3H 4D / 3S 4H 5S 6S 8S / 9S 9H 9D 9C JC", {"variant": "classic"}, 13),
        ("2S 3H 4D / 5S 5H 5D 6S 6H / 9S 9H 9D JS JC", {}, 0),
        ("2S 3H 4D / 5S 5H 5D 6S 6H / 9S 9H 9D JS JC", {"fantasy_stay": "middle_too"}, 14),
        ("KS KH 2D / 7S 5S 4S 3S 2H / 3C 5C 7C 9C JC", {"variant": "pineapple27"}, 0),
        (
            "KS KH 2D / 7S 5S 4S 3S 2H / 3C 5C 7C 9C JC",
            {"variant": "pineapple27", "fantasy_stay": "middle_too"},
            14,
        ),
        ("AS AH AD / 3S 4H 5S 6S 8S / 9S 9H 9D 9C JC", {}, 0),
    ],
)
def test_staying_in_fantasy(text, options, size):
    assert verdict(text, streak=1, **options).next_fantasy == size


def test_the_cap_ends_a_run_of_fantasies():
    quads = "2S 3H 4D / 3S 4H 5S 6S 8S / 9S 9H 9D 9C JC"
    assert verdict(quads, streak=2).next_fantasy == 0
    assert verdict(quads, streak=2, fantasy_cap=None).next_fantasy == 14


def test_the_moon_takes_20_instead_of_the_usual_score():
    assert showdown(MOON, QUEENS, FOULED, moon=True).points == (40, -20 + 13, -20 - 13)
    assert showdown(MOON, MOON, moon=True).points == (0, 0)
    assert showdown(MOON, QUEENS).points == (-13, 13)


def test_a_queen_or_a_foul_misses_the_moon():
    assert verdict(MOON.replace("JS", "QS"), moon=True).special is None
    assert verdict(MOON.replace("2S", "TS"), moon=True).special is None


@pytest.mark.parametrize(
    ("text", "special"),
    [
        (DRAGON, "dragon"),
        (SIX_PAIRS, "six_pairs"),
        ("2S 2H AD / 2D 2C 7S 7H 9D / KS KH JS JH 9C", "six_pairs"),
        ("2S 2H 2D / 5S 5H 7S 7H 9D / KS KH JS JH 9C", "six_pairs"),
        ("2S 2H 2D / 5S 5H 5D 7H 7D / KS KH JS JH 9C", None),
        (THREE_FLUSHES, "three_flushes"),
        ("2H 8H KH / 2S 4S 7S 9S JS / 3H 4H 7H 9H AH", "three_flushes"),
        ("2D 9D KS / 2S 4S 7S 9S JS / 3H 4H 7H 9H AH", None),
        ("QS KH AD / AS 2H 3D 4C 5S / 3S 4H 5D 6C 7S", "three_straights"),
        ("AH 2S 3H / 3S 4H 5D 6C 7S / 7H 8S 9D TC JS", "three_straights"),
        ("KH AH 2S / 3S 4H 5D 6C 7S / 4S 5S 6D 7C 8S", None),
    ],
)
def test_naturals(text, special):
    assert verdict(text, variant="closed").special == special


def test_a_natural_counts_however_it_is_set_and_only_when_played():
    assert showdown(DRAGON, QUEENS, variant="closed").points == (13, -13)
    assert verdict(DRAGON, variant="closed").foul is None
    assert showdown(DRAGON, QUEENS, variant="closed", naturals=False).points == (-6, 6)
    assert verdict(SIX_PAIRS, variant="classic").special is None


def test_the_higher_natural_collects_in_full_and_equal_ones_cancel():
    assert showdown(DRAGON, SIX_PAIRS, THREE_FLUSHES, PLAIN, variant="closed").points == (39, -10, -10, -19)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_foul_and_special_has_its_words(language):
    keys = [f"foul-{foul}" for foul in get_args(Foul)] + [f"special-{name}" for name in SPECIAL_POINTS]
    assert all(map(words(language).has, keys))


@pytest.mark.parametrize(("streak", "is_capped"), [(0, False), (1, False), (2, True)])
def test_a_board_that_would_stay_in_fantasy_says_when_the_cap_stops_it(streak, is_capped):
    stays = board("2S 2H 2D / 3S 3H 3D 5C 7C / 9S 9H 9D TC JC")
    assert judge(Rules(), stays, streak).is_capped == is_capped
