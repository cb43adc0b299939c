"""Judging a record's decisions."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest

from engine import review
from engine.chinese import CHINESE
from engine.game import LOOK, default_rules
from engine.raspisnoy import RASPISNOY
from engine.tricks.record import Written
from tests.engine.playing import advice, random_table, states
from tests.hosted import GAMES


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_reopened_deal_shows_each_seat_just_what_it_saw_at_the_table(game, seed):
    rng, seen = Random(seed), []
    rules, players = random_table(game, rng)

    def choose(view):
        move = rng.choice(view.legal) if hasattr(view, "legal") else advice(game, view, "easy").move
        move = LOOK if view.is_face_down and rng.random() < 0.5 else move
        if move != LOOK and game.forced(view) is None:
            seen.append((view, move))
        return move

    played = pairwise(states(game, rules, players, rng, choose))
    ends = list(islice((state for before, state in played if before.sheet != state.sheet), 3))
    deals = list(game.reopen(rules, ends[-1].sheet, [game.written(end) for end in ends]))
    for seat in range(players):
        found = [each for deal in deals for each in review.decisions(game, deal, seat)]
        assert [known(each.view) for each in found] == [known(view) for view, _ in seen if view.seat == seat]
    assert all(sum(review.luck(game, deal)) == pytest.approx(0, abs=1e-6) for deal in deals)
    last = found[-1]
    if better := review.judged(game, last):
        assert better.loss > 0
        assert better.move != last.played


def known(view):
    if hasattr(view, "board"):
        boards = [board and list(map(set, board.rows)) for board in view.public.boards]
        return set(view.hand), set(view.discards), boards
    # A record does not say when the others looked at their cards.
    return view.hand, view.is_face_down, view.foreheads, replace(view.public.cloth, face_down=())


def first_bid(hands, bid, plays):
    rules = default_rules(RASPISNOY).changed({"hook": "never"})
    deal = Written(kind="plain", cards=1, dealer=2, trump="H", hands=hands, bids=(bid, 0, 0), plays=plays)
    (reopened,) = RASPISNOY.reopen(rules, RASPISNOY.replay(rules, 3, [deal]).sheet, [deal])
    (decision,) = review.decisions(RASPISNOY, reopened, 0)
    return review.judged(RASPISNOY, decision)


def test_a_pass_with_the_ace_of_trumps_is_a_mistake():
    better = first_bid((("AH",), ("6D",), ("7D",)), 0, ("AH", "6D", "7D"))
    assert better.move == "1"
    assert 7 < better.loss <= 9


def test_a_sound_bid_is_no_mistake_for_having_met_the_joker():
    assert first_bid((("AH",), ("7S",), ("7D",)), 1, ("AH", "7S:high", "7D")) is None


def test_a_closed_hand_set_to_foul_is_a_mistake_and_its_best_setting_is_none():
    rules = default_rules(CHINESE).changed({"variant": "closed"})
    deck = list(CHINESE.deck(rules))
    Random(3).shuffle(deck)
    view = CHINESE.seat_view(CHINESE.deal(CHINESE.start(rules, 2, 0), deck), 0)
    best = advice(CHINESE, view, "strong").move
    top, middle, bottom = best.split(" / ")
    assert CHINESE.judge(view, best, Random(0)) is None
    better = CHINESE.judge(view, f"{top} / {bottom} / {middle}", Random(0))
    assert better.move == best
    assert better.loss > 3
