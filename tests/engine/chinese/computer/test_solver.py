from itertools import combinations
from random import Random

import pytest

from engine.cards import DECK_52
from engine.chinese.computer.solver import setting_worth, solve
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.hands import strength
from engine.chinese.rules import Rules
from engine.chinese.showdown import judge
from engine.typed_cards import read_cards
from tests.engine.chinese.positions import advice, board, view_of


def brute_force(rules, hand, stay):
    """The worth of the best of all settings."""
    rows = {}
    for row, size in enumerate((3, 5, 5)):
        for cards in combinations(hand, size):
            value = strength(cards)
            rows[row, cards] = value, setting_worth(rules, row, value), stay * rules.stays(row, value)
    best = 0
    for bottom in combinations(hand, 5):
        rest = [card for card in hand if card not in bottom]
        for middle in combinations(rest, 5):
            b, m = rows[2, bottom], rows[1, middle]
            if not rules.foul((0, m[0], b[0])):
                for top in combinations([card for card in rest if card not in middle], 3):
                    t = rows[0, top]
                    if not rules.foul((t[0], m[0], b[0])):
                        best = max(best, t[1] + m[1] + b[1] + max(t[2], m[2], b[2]))
    return best


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "size", "hands"),
    [
        ({}, 14, 2),
        ({"variant": "classic", "fantasy_stay": "middle_too"}, 13, 5),
        ({"variant": "turbo", "royalties": False}, 13, 2),
        ({"variant": "pineapple27", "fantasy_stay": "middle_too"}, 14, 3),
        ({"variant": "closed", "naturals": False}, 13, 3),
    ],
)
def test_the_solver_matches_brute_force(options, size, hands):
    rules, rng = Rules(**options), Random(size)
    stay = fantasy_worth(rules, rules.fantasy_sizes[0]) if rules.has_fantasy else 0
    short_deck = [card for card in DECK_52 if card[0] in "23457QK"]  # rich in hands that compete for cards
    for number in range(hands):
        hand = rng.sample(DECK_52 if number % 2 else short_deck, size)
        solved = solve(rules, hand, stay=stay)
        verdict = judge(rules, solved, streak=1)
        worth = sum(setting_worth(rules, row, value) for row, value in enumerate(solved.strengths))
        assert not verdict.foul
        assert len(set(solved.cards) & set(hand)) == 13
        assert worth + stay * bool(verdict.next_fantasy) == pytest.approx(brute_force(rules, hand, stay))


def test_royalties_are_given_up_to_stay_only_when_staying_is_possible():
    rules, hand = Rules(), read_cards("9S 9H 9D 9C 2S 4S JS AS 3H 6H 8H AH KD KC")
    staying, leaving = (judge(rules, solve(rules, hand, stay=stay), 1) for stay in (8, 0))
    assert (staying.next_fantasy, leaving.next_fantasy) == (14, 0)
    assert sum(staying.royalties) < sum(leaving.royalties)


def test_the_moon_is_shot_when_it_pays_more():
    view = view_of(
        "//", "2S 3S 4H 9S 7H 5H 4D 2H JS 9H 8D 6C 3D", variant="closed", moon=True, naturals=False
    )
    hint = advice(view, "strong")
    assert judge(view.public.rules, board(hint.move)).special == "moon"
    assert (hint.reason, hint.facts) == ("board-special", {"points": 20})


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_2_7_hand_without_a_low_is_still_set(level):
    view = view_of("//", "AS AH AD KS KH KD QS QH QD JS JH 2S 3S 4S", variant="pineapple27", size=14)
    assert board(advice(view, level).move).is_full


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("variant", "size"), [("closed", 13), ("pineapple", 17), ("pineapple27", 14)])
def test_a_hand_set_by_eye_is_whole_and_legal(level, variant, size):
    rng = Random(4)
    for _ in range(100):
        hand = rng.sample(DECK_52, size)
        view = view_of("//", " ".join(hand), variant=variant, size=size * (variant != "closed"))
        rules, setting = view.public.rules, board(advice(view, level).move)
        assert setting.is_full
        assert set(setting.cards) <= set(hand)
        assert not judge(rules, setting).foul or solve(rules, hand, stay=0) is None


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
@pytest.mark.parametrize(
    "shown",
    [
        "KD 9D 2D / JS 9S 7S 4S 2S / AH 9H 7H 4H 3H",
        "4H 3H 2H / JS 9S 7S 4S 2S / AH KH 9H 8H 7H",
        "AD KH QS / 5S 4C 3D 2H AS / 7S 6C 5D 4H 3S",
        "5S 5H 4D / 9S 9H 7S 7H 2H / KS KH JS JH 2S",
        "3S 3H QD / 9S 9H 7S 7H QH / KS KH JS JH QS",
        "4D 3C 2H / 9H 8D 7S 6C 5H / AS KH QD JC TS",
    ],
    ids=["flushes", "two flushes of a suit", "straights", "pairs", "pairs with trips", "dragon"],
)
def test_a_natural_is_laid_out_as_a_player_would_show_it(shown, level):
    def ranks(laid):
        return [sorted(card[0] for card in row) for row in laid.rows]

    def suits(laid):
        return [len({card[1] for card in row}) == 1 for row in laid.rows]

    view = view_of("//", " ".join(sorted(board(shown).cards)), variant="closed")
    laid = board(advice(view, level).move)
    assert (ranks(laid), suits(laid)) == (ranks(board(shown)), suits(board(shown)))
