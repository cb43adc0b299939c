"""The reason for a puzzle's answer says only what the two moves' prospects bear out."""

import re
from itertools import islice
from random import Random

import pytest

from bot.features.archive.view.wording import Wording
from bot.games import HOSTED
from engine import review
from engine.game import Prospect, default_rules
from engine.review import Decision
from engine.tricks.record import Written
from locales import LANGUAGES, words
from locales.fractions import percent
from render.names import Name
from tests.engine.playing import advice, states
from tests.hosted import GAMES


def said(game, view, good, bad, language="en"):
    wording = Wording(words(language), tuple(map(Name, "ABCD")))
    return " ".join(HOSTED.views[game.name].contrast(view, good, bad, wording))


def views(game, rng):
    def careless(view):
        return rng.choice(view.legal) if hasattr(view, "legal") else advice(game, view, "easy").move

    rules = default_rules(game)
    for state in states(game, rules, game.seats(rules)[0], rng, careless):
        for seat in game.to_act(state):
            yield (view := game.seat_view(state, seat)), careless(view)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_mistake_has_a_reason_whose_percentages_are_its_own_in_every_language(game):
    decisions = (Decision(1, view.seat, 0, view, move) for view, move in views(game, Random(2)))
    mistakes = ((each, better) for each in decisions if (better := review.judged(game, each)))
    for decision, better in islice(mistakes, 4):
        retry = review.retried(game, decision, better.move, None)
        sampled = {percent(each) for move in (retry.best, retry.played) for each in move.chances.values()}
        for language in LANGUAGES:
            reason = said(game, decision.view, retry.best, retry.played, language)
            assert reason
            assert set(map(int, re.findall(r"(\d+)%", reason))) <= sampled


@pytest.mark.parametrize(
    ("good", "bad", "reason"),
    [
        ((0.8, 0.1, 10), (0.3, 0.1, 10), "in 80% of deals. Pass: in 30%, and in 60% you fall short."),
        (
            (0.4, 0.1, 10),
            (0.6, 0.4, 1),
            "less often, 40% against 60%, but the risk pays. When made, it scores +10",
        ),
        ((0.5, 0.1, 10), (0.51, 0.4, 1), "about as often either way: 50% against 51%."),
        ((0.47, 0, 10), (0.38, 0.08, 10), "Pass: in 38%, since you take too many more often."),
        ((0, 0, 10), (0.01, 0, 10), "Either way your bid is all but lost"),
    ],
)
def test_a_bid_is_praised_for_what_it_does_better(good, bad, reason):
    game = GAMES["raspisnoy"]
    view, _ = next(views(game, Random(0)))

    def prospect(move, made, over, pays):
        chances = {"made": made, "over": over, "under": 1 - made - over}
        return Prospect(move, 0, False, chances, {"tricks": 1, "if_made": pays})

    assert reason in said(game, view, prospect("1", *good), prospect("0", *bad))


def test_of_two_cards_that_lose_the_trick_it_says_which_to_keep():
    """Seat 1 has passed, and the ace that it keeps must take the last trick if hearts are led."""
    game = GAMES["raspisnoy"]
    rules = default_rules(game).changed({"hook": "never", "joker": "none"})
    hands, plays = (("TS", "8H"), ("AH", "6H")), ("TS", "6H", "8H", "AH")
    deal = Written(kind="plain", cards=2, dealer=1, trump="D", hands=hands, bids=(1, 0), plays=plays)
    (reopened,) = game.reopen(rules, game.replay(rules, 2, [deal]).sheet, [deal])
    decision = list(review.decisions(game, reopened, 1))[1]
    retry = review.retried(game, decision, "AH", None)
    assert "so get rid of A♥" in said(game, decision.view, retry.best, retry.played)


def test_only_never_is_no_per_cent_and_only_always_a_hundred():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == [0, 1, 50, 99, 100]
