from dataclasses import replace
from random import Random

import pytest

from engine.chinese import CHINESE
from engine.chinese.deal import Placement
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.errors import RuleError
from locales import LANGUAGES, words
from tests.engine.chinese.positions import PLAIN, QUEENS, board, dealt, finished_deal

OPENING = (Placement(0, "QS / 2D / AS AH KS"), Placement(1, "/ 3C 4C / 7D 8D 9D"))
ONLINE = CHINESE.written(finished_deal(dealt(Rules(), 2), Random(0)))
QUADS = "2S 2D 3S / QS QH KS 4S 5S / AS AH AD AC 7S"


def boards(*texts, **more):
    return Written(dealer=1, boards=tuple(map(board, texts)), **more)


def after_opening(placement):
    return Written(dealer=1, placements=(*OPENING, placement))


def report(*deals, **options):
    return CHINESE.replay(Rules(**options), 2, deals).report["deals"]


def test_boards_are_scored():
    assert report(boards(QUEENS, PLAIN)) == [
        {"points": (13, -13), "foul": (False, False), "royalties": (7, 0), "next_fantasy": (14, 0)}
    ]


def test_a_deal_may_have_only_points():
    assert report(Written(dealer=0, points=(4, -4), next_fantasy=(0, 14))) == [
        {"points": (4, -4), "next_fantasy": (0, 14)}
    ]


def test_the_fantasy_cap_counts_across_deals():
    quads = boards(QUADS, PLAIN, fantasy=(14, 0))
    assert [deal["next_fantasy"][0] for deal in report(quads, quads, boards(QUEENS, PLAIN), quads)] == [
        14,
        0,
        14,
        14,
    ]
    assert [deal["next_fantasy"][0] for deal in report(quads, quads, quads, fantasy_cap=None)] == [14] * 3
    with pytest.raises(RuleError, match="fantasy-cap"):
        report(quads, quads, quads)


def test_an_unfinished_deal_says_who_is_next():
    unfinished = after_opening(Placement(0, "QH / 2H /", ("5C",)))
    assert CHINESE.replay(Rules(), 2, [unfinished]).report["next"]["seat"] == 1


@pytest.mark.parametrize(
    ("deal", "rule"),
    [
        (replace(ONLINE, dealer=2), "no-such-seat"),
        (replace(ONLINE, dealer=0), "not-your-turn"),
        (replace(ONLINE, boards=ONLINE.boards[::-1]), "board-differs"),
        (replace(ONLINE, placements=ONLINE.placements + OPENING), "deal-is-over"),
        (boards(QUEENS), "one-per-player"),
        (boards(QUEENS, QUEENS), "card-twice"),
        (boards(QUEENS, PLAIN.removeprefix("2C")), "row-size"),
        (boards(QUEENS, PLAIN, fantasy=(15, 0)), "fantasy-size"),
        (Written(dealer=0), "missing-field"),
        (Written(dealer=0, points=(3, -2)), "points-sum"),
        (Written(dealer=1, placements=OPENING), "unfinished-deal"),
        (after_opening(Placement(-1, "QH / 2H /", ("5C",))), "no-such-seat"),
        (after_opening(Placement(0, "QH / 2H /")), "wrong-hand-size"),
        (after_opening(Placement(0, "QH / 2H /", ("3C",))), "card-twice"),
        (after_opening(Placement(0, "QH / 2H / 5C")), "place-count"),
    ],
)
def test_a_bad_deal_is_refused_by_number_and_rule(deal, rule):
    with pytest.raises(RuleError, match=rule) as refusal:
        report(ONLINE, deal, ONLINE)
    assert refusal.value.deal == 2
    assert all(words(language).refusal(refusal.value) for language in LANGUAGES)


def test_a_refusal_names_the_placement():
    with pytest.raises(RuleError) as refusal:
        report(after_opening(Placement(1, "QH / 2H /", ("5C",))))
    assert refusal.value.move == "placements[2] = QH / 2H /"


def test_the_closed_game_has_no_fantasy_to_record():
    with pytest.raises(RuleError, match="no-fantasy-here"):
        report(boards(QUEENS, PLAIN, fantasy=(13, 0)), variant="closed")
