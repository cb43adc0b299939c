"""A deal's steps, against the states that the engine went through."""

from dataclasses import replace
from random import Random

import pytest

from bot.features.archive.view.wording import Wording
from bot.features.replay.model import Played
from bot.features.replay.view.replay import Replay
from bot.games import HOSTED
from engine.chinese import CHINESE
from engine.errors import RuleError
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.tricks.record import Written
from tests.render.looking import EN, FRIENDS, played


def replay_of(game, rules, sheet, deals):
    names = FRIENDS[: sheet.players]
    game = Played(game=game, rules=rules, names=names, sheet=sheet, deals=deals)
    return Replay.of(game, HOSTED.replays, Wording(EN, names))


def replayed(game, states):
    """Each deal's states, with its steps."""
    deals = [game.written(state) for state in states if not game.to_act(state)]
    replay = replay_of(game, states[-1].rules, states[-1].sheet, deals)
    for number in replay.numbers:
        yield [state for state in states if state.number == number], replay.retraced(number).steps


def said(step):
    return " | ".join(step.said).translate(dict.fromkeys(map(ord, "\u2068\u2069\ufe0f")))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        (RASPISNOY, 4, {"first_lead": "last_trick", "joker_as_card": True, "blind_bids": True}),
        (RASPISNOY, 3, {"schedule": "forehead,dark:2,no_trump:3,gold:3,misere:3"}),
        (JOKER, 4, {"deals": 9}),
    ],
)
def test_each_step_of_a_trick_game_is_the_table_after_that_many_moves(game, players, options):
    for states, steps in replayed(game, played(game, players, **options)):
        *moves, scored = steps
        for before, state, step in zip([None, *states], states, moves, strict=False):
            cloth = state.deal.cloth
            assert (step.trump, step.mover) == (cloth.trump, before and before.deal.cloth.turn)
            for index, seat in enumerate(step.seats):
                assert set(seat.rows[0].cards) - set(step.spent) == set(state.deal.hand(index))
                assert (seat.points, "blind" in seat.tags) == (None, index in cloth.blind)
            laid = {seat.laid.card for seat in step.seats if seat.laid}
            assert laid == {play.card for play in cloth.trick_on_show.plays}
        assert len(moves) == len(states)
        assert tuple(seat.points for seat in scored.seats) == states[-1].sheet.rows[-1].points


def test_bids_calls_and_winners_are_said_even_if_the_rules_have_changed_since():
    rules = next(iter(RASPISNOY.presets.values())).changed({"joker_as_card": True, "deck": 54})
    deals = [
        Written(
            kind="plain",
            cards=2,
            dealer=1,
            trump="H",
            hands=(("X1", "9D"), ("X2", "QD")),
            bids=(1, 0),
            plays=("X1:high:D", "QD", "9D", "X2:as:KD"),
        )
    ]
    sheet = RASPISNOY.replay(rules.changed({"hook": "never"}), 2, deals).sheet
    retraced = replay_of(RASPISNOY, rules.changed({"joker_as_card": False}), sheet, deals).retraced(1)
    assert [said(step) for step in retraced.steps[:-1]] == [
        "Trump ♥ hearts",
        "Anya: Bid 1",
        "Boris: Pass",
        "Anya: 🃏(high ♦)",
        "Boris: Q♦ | Anya takes the trick",
        "Anya: 9♦",
        "Boris: 🃏=K♦ | Boris takes the trick",
    ]
    laid = retraced.steps[6].seats[1].laid
    assert (laid.card, laid.call, laid.suit, laid.has_won) == ("X2", "as K", "D", True)
    assert retraced.stage_ends == [0, 2, 4, 6, 7]


@pytest.mark.parametrize(
    ("variant", "players"),
    [("pineapple", 3), ("pineapple27", 2), ("classic", 4), ("turbo", 2), ("closed", 4)],
)
def test_each_step_of_chinese_poker_has_the_boards_and_the_discards_so_far(variant, players):
    for states, steps in replayed(CHINESE, played(CHINESE, players, deals=2, variant=variant)):
        check_boards(states, steps)


def check_boards(states, steps):
    *moves, scored = steps
    for state, step in zip(states, moves, strict=True):
        for index, seat in enumerate(step.seats):
            assert tuple(row.cards for row in seat.rows) == state.deal.boards[index].rows
            assert seat.discards == state.deal.discards(index)
            is_next = index == min(CHINESE.to_act(state), default=None)
            assert set(seat.in_hand) == set(state.deal.hand(state.rules, index) if is_next else ())
    assert tuple(seat.points for seat in scored.seats) == states[-1].sheet.rows[-1].points
    assert all(row.name for seat in scored.seats for row in seat.rows)


def test_a_fantasy_hand_is_one_step_with_its_discards():
    first = played(CHINESE, 2, deals=1)[0]
    deal = type(first.deal).from_deck(first.rules, 1, (14, 0), CHINESE.deck(first.rules))
    states = [replace(first, current=deal)]
    while seats := CHINESE.to_act(states[-1]):
        advice = CHINESE.advise(CHINESE.seat_view(states[-1], min(seats)), "easy", Random(1), lambda: True)
        states.append(CHINESE.apply(states[-1], min(seats), advice.move))
    ((_, steps),) = replayed(CHINESE, states)
    check_boards(states, steps)
    assert [step.stage for step in steps[:3]] == ["As dealt", "Fantasy", "Street 1"]
    assert (len(steps[1].fresh), len(steps[1].seats[0].discards)) == (14, 1)


def test_a_deal_without_its_row_is_not_shown():
    states = played(RASPISNOY, 2, deals=2)
    deals = [RASPISNOY.written(state) for state in states if not RASPISNOY.to_act(state)]
    replay = replay_of(RASPISNOY, states[0].rules, states[-1].sheet.up_to(1), deals)
    with pytest.raises(RuleError, match="replay-no-deals"):
        replay.retraced(2)
