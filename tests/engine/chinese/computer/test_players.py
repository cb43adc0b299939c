import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from engine.cards import DECK_52
from engine.chinese import CHINESE
from engine.chinese.board import Board
from engine.chinese.computer.arrays import coded
from engine.chinese.computer.payoff import payoffs
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.rules import Rules
from engine.chinese.sheet import show_down
from engine.chinese.showdown import judge
from engine.game import LEVELS
from locales import LANGUAGES, words
from tests.engine.chinese.positions import advice, board, dealt, finished_deal, played, view_of

SOUND = ["normal", "strong"]
GAMBLE = ("2D / 7S 7H 4C 3C / TS TH TD 5C", "QS QH 8H")  # queens on top need a 7, 4 or 3 for the middle


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("options", "fantasy"),
    [
        ({"fantasy": "progressive", "scoring": "2-4"}, (0, 17, 0)),
        ({"variant": "classic", "royalties": False}, (0, 0, 0, 0)),
        ({"variant": "turbo", "moon": True}, (13, 0, 0, 0)),
        ({"variant": "pineapple27", "fantasy": "off"}, (0, 0, 0)),
        ({"variant": "closed"}, (0, 0)),
    ],
)
def test_every_level_plays_a_full_table_and_explains_itself(level, options, fantasy):
    def choose(view, rng):
        hint = advice(view, level)
        assert all(words(language)(f"hint-{hint.reason}", **hint.facts) for language in LANGUAGES)
        return hint.move

    state = finished_deal(dealt(Rules(**options), len(fantasy), fantasy), Random(0), choose)
    assert all(board.is_full for board in state.deal.boards)


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_do_not_change_a_decision(level):
    rng = Random(1)
    for state in played(dealt(Rules(), 3, (0, 0, 14)), rng):
        if not (to_act := CHINESE.to_act(state)):
            break
        if 0 not in to_act:
            continue
        view, deal = CHINESE.seat_view(state, 0), state.deal
        swap = dict(zip(view.unseen, rng.sample(view.unseen, len(view.unseen)), strict=True))

        def swapped(cards, swap=swap):
            return tuple(swap.get(card, card) for card in cards)

        other = replace(
            deal,
            to_come=tuple(map(swapped, deal.to_come)),
            boards=tuple(Board(*map(swapped, own.rows)) for own in deal.boards),
            placements=tuple(replace(made, discards=swapped(made.discards)) for made in deal.placements),
        )
        assert other != deal
        assert advice(CHINESE.seat_view(replace(state, current=other), 0), level) == advice(view, level)


@pytest.mark.parametrize("level", SOUND)
def test_the_last_street_is_not_fouled_for_a_pair_of_queens(level):
    view = view_of("QS 2D / 7S 7H 4C 3C / 9S 9H 5D 5C KD", "QH 8D JC")
    assert not judge(Rules(), view.board + board(advice(view, level).move)).foul


@pytest.mark.parametrize("level", SOUND)
def test_a_safe_fantasy_is_taken(level):
    view = view_of("QS 2D / KS KH 4C 3C / 9S 9H 5D 5C 6D", "QH 8D JC")
    assert board(advice(view, level).move).top == ("QH",)


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.parametrize("variant", ["pineapple", "classic", "turbo", "pineapple27"])
def test_a_dealt_straight_flush_goes_to_the_bottom(level, variant):
    view = view_of("//", "5S 6S 7S 8S 9S", variant=variant)
    assert len(board(advice(view, level).move).bottom) == 5


@pytest.mark.parametrize("level", SOUND)
def test_a_low_middle_is_not_paired(level):
    view = view_of("KS / 7S 4H 2D / JS JH QD", "7H 4C AD", variant="pineapple27")
    assert board(advice(view, level).move).middle == ()


def test_strong_gambles_on_fantasy_only_with_live_outs_and_something_to_win():
    def top(**table):
        return board(advice(view_of(*GAMBLE, **table), "strong").move).top

    assert top() == ("QS", "QH")
    assert top(rival="7D 7C / 4S 4H 4D / 3S 3H 3D 2C") != ("QS", "QH")
    assert top(fantasy="off", royalties=False) != ("QS", "QH")


def test_the_hints_numbers_are_exact_with_one_street_to_come():
    view = view_of(*GAMBLE, rival="AS AH AD / KS KH KD KC JS / 2S 2H 2C 6S 6H", discards="8S 9S")
    rules, hint = view.public.rules, advice(view, "strong")
    own = view.board + board(hint.move)
    draws = list(combinations(view.unseen, 3))
    lost = sum(all(rules.foul((own + last).strengths) for last in own.placements(draw, 2)) for draw in draws)
    fouls = round(100 * lost / len(draws))
    assert hint.facts == {"fouls": fouls, "fantasy": 100 - fouls}


@pytest.mark.parametrize(
    ("rival", "row"),
    [
        ("KS QD 9C / JC JH 2C 3H 4H / 8S 8H 8D 2H 3D", "top"),
        ("5S 5D 9C / 7C 7D KS QH 4H / 8S 8H 8D 2H 3D", "middle"),
    ],
)
def test_strong_puts_its_last_ace_where_it_beats_the_board_it_sees(rival, row):
    view = view_of("6S 2D / 7S 7H 4C 3C / TS TH TD 5C 9D", "AS KC 9H", rival=rival)
    assert getattr(board(advice(view, "strong").move), row) == ("AS",)


def test_a_hurried_search_still_moves_well():
    view = view_of("QS / KS KH 4C / 9S 9H 5D 5C 6D", "QH 8D 3C")
    assert "QH" in board(advice(view, "strong", hurry=lambda: True).move).top


@pytest.mark.parametrize(
    "options", [{}, {"scoring": "2-4", "fantasy": "progressive"}, {"variant": "pineapple27"}]
)
def test_the_search_scores_full_boards_as_the_showdown_does(options):
    rules, rng, fouls = Rules(**options), Random(2), Counter()
    for _ in range(60):
        hands = rng.sample(DECK_52, 26)
        boards = [
            board(advice(view_of("//", " ".join(hand), size=13, **options)).move)
            if rng.random() < 0.7
            else Board(hand[:3], hand[3:8], hand[8:])
            for hand in (tuple(hands[:13]), tuple(hands[13:]))
        ]
        showdown = show_down(rules, (), 0, (0, 0), boards)
        ours, theirs = showdown.verdicts
        points = showdown.points[0] + sum(theirs.royalties) + fantasy_worth(rules, ours.next_fantasy)
        (outlook,) = payoffs(rules, coded(boards[0])[None], [coded(boards[1])[None]])
        assert np.allclose(outlook, [points, bool(ours.foul), bool(ours.next_fantasy)])
        fouls[bool(ours.foul), bool(theirs.foul)] += 1
    assert len(fouls) == 4


@pytest.mark.slow
def test_normal_usually_avoids_fouling_and_beats_easy():
    def choose(view, rng):
        return advice(view, ["normal", "easy"][view.seat], rng.random()).move

    counts = Counter()
    for seed in range(60):
        counts.update(
            CHINESE.tally(finished_deal(dealt(Rules(), 2, seed=seed), Random(seed), choose).sheet, 0)
        )
    assert counts["fouls"] < 0.3 * counts["hands"]
    assert counts["points"] > 0


def test_the_engine_loads_numpy_only_for_a_search():
    program = "import sys, engine.chinese, engine.joker, engine.raspisnoy; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
