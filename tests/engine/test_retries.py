"""Another move in place of a mistake."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine import review
from engine.game import Prospect, default_rules
from engine.raspisnoy import RASPISNOY
from engine.review import Decision, Retry
from engine.tricks.record import Written
from tests.engine.playing import advice, states
from tests.hosted import GAMES


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_retry_meets_the_cards_that_showed_the_mistake(game):
    rng, rules = Random(1), default_rules(game)

    def careless(view):
        return rng.choice(view.legal) if hasattr(view, "legal") else advice(game, view, "easy").move

    def mistakes():
        for index, state in enumerate(states(game, rules, game.seats(rules)[0], rng, careless)):
            for seat in game.to_act(state):
                decision = Decision(1, seat, index, view := game.seat_view(state, seat), careless(view))
                if better := review.judged(game, decision):
                    yield decision, better

    found = list(islice(mistakes(), 3))
    assert len(found) == 3
    for decision, better in found:
        repeated = review.retried(game, decision, better.move, decision.played)
        assert repeated.tried.loss == pytest.approx(better.loss, abs=1e-4)
        assert not repeated.is_right
        assert review.retried(game, decision, better.move, better.move).is_right
        assert not review.retried(game, decision, better.move, None).is_right


def test_any_card_as_good_as_the_best_is_right_and_any_as_bad_as_the_mistake_is_wrong():
    """Seat 1 has passed, and can stay under the ten with two cards or beat it with two."""
    rules = default_rules(RASPISNOY).changed({"hook": "never", "joker": "none"})
    hands = ("TH", "AS", "KS", "QS"), ("6H", "7H", "JH", "QH")
    plays = "TH", "JH", "6H", "QS", "7H", "KS", "QH", "AS"
    deal = Written(kind="plain", cards=4, dealer=1, trump="D", hands=hands, bids=(4, 0), plays=plays)
    (reopened,) = RASPISNOY.reopen(rules, RASPISNOY.replay(rules, 2, [deal]).sheet, [deal])
    decision = list(review.decisions(RASPISNOY, reopened, 1))[1]
    retries = {card: review.retried(RASPISNOY, decision, "7H", card) for card in hands[1]}
    assert [card for card, retry in retries.items() if retry.is_right] == ["6H", "7H"]
    assert retries["QH"].tried.chances == {"made": 0, "over": 1, "under": 0}


def test_the_mistake_stays_wrong_when_a_later_judge_sees_less_in_it():
    best = Prospect("1", 0, False, {}, {})
    played = replace(best, move="0", loss=0.2)
    assert not Retry(best, played, played).is_right
