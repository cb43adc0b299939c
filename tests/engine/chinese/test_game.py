import re
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from engine.cards import DECK_52
from engine.chinese import CHINESE
from engine.chinese.rules import Rules
from engine.errors import RuleError
from locales import LANGUAGES, words
from tests.engine.chinese.positions import advice, any_move, dealt, finished_deal, played, view_of

STATE = TypeAdapter(CHINESE.state_type)
TABLES = [
    (Rules(), 2, (0, 14)),
    (Rules(fantasy="progressive", scoring="2-4", moon=True), 3, (17, 0, 15)),
    (Rules(variant="classic", fantasy_first=True), 4, (0, 13, 0, 13)),
    (Rules(variant="turbo", orbits=2), 3, (13, 0, 0)),
    (Rules(variant="pineapple27", stake=0.5, pair_stakes=((0, 1, 2),)), 3, (0, 0, 15)),
    (Rules(variant="closed"), 4, None),
]


def turns(state):
    """Who is to act, and what the first of them holds and places, through one deal."""
    rng, seen = Random(0), []
    while to_act := sorted(CHINESE.to_act(state)):
        view = CHINESE.seat_view(state, to_act[0])
        seen.append((to_act, len(view.hand), view.to_place))
        state = CHINESE.apply(state, view.seat, any_move(view, rng))
    return seen


@pytest.mark.parametrize(
    ("variant", "streets"),
    [
        ("pineapple", [(5, 5)] + [(3, 2)] * 4),
        ("pineapple27", [(5, 5)] + [(3, 2)] * 4),
        ("classic", [(5, 5)] + [(1, 1)] * 8),
        ("turbo", [(5, 5), (4, 4), (4, 4)]),
    ],
)
def test_streets_go_round_from_the_dealers_left(variant, streets):
    state = CHINESE.deal(CHINESE.start(Rules(variant=variant), 3, 1), DECK_52)
    assert turns(state) == [([seat], *street) for street in streets for seat in (2, 0, 1)]


def test_closed_boards_are_set_at_the_same_time():
    assert turns(dealt(Rules(variant="closed"), 3)) == [([0, 1, 2], 13, 13), ([1, 2], 13, 13), ([2], 13, 13)]


def test_a_fantasy_board_may_be_set_at_any_time_before_the_showdown():
    assert turns(dealt(Rules(), 2, (0, 14))) == [([0, 1], 5, 5), *[([0, 1], 3, 2)] * 4, ([1], 14, 13)]


def test_fantasy_first_holds_the_others_back():
    state = dealt(Rules(fantasy_first=True), 3, (0, 14, 14))
    assert turns(state)[:3] == [([1, 2], 14, 13), ([2], 14, 13), ([0], 5, 5)]


def test_the_deck_suffices_for_three_fantasies_of_17():
    state = dealt(Rules(fantasy="progressive"), 3, (17, 17, 17))
    assert len({card for seat in range(3) for card in CHINESE.seat_view(state, seat).hand}) == 51


@pytest.mark.parametrize(
    ("seat", "move", "rule"),
    [
        (1, "/ / 7S 8S", "not-your-turn"),
        (0, "/ / 7S AS", "not-in-hand"),
        (0, "2S / / 7S", "already-placed"),
        (0, "7S / / 8S", "row-overflow"),
        (0, "/ 7S / 7S", "card-twice"),
        (0, "/ / 7S", "place-count"),
        (0, "/ 9S / 7S 8S", "place-count"),
    ],
)
def test_a_bad_placement_is_refused_by_its_rule(seat, move, rule):
    state = CHINESE.deal(CHINESE.start(Rules(), 2, 1), DECK_52)
    state = CHINESE.apply(state, 0, "2S 3S 4S / 5S / 6S")
    state = CHINESE.apply(state, 1, "/ / 2C 3C 4C 5C 6C")
    with pytest.raises(RuleError, match=rule) as refusal:
        CHINESE.apply(state, seat, move)
    assert all(words(language).refusal(refusal.value) for language in LANGUAGES)


def test_no_deal_begins_during_another_or_after_the_last():
    first, *_, last = played(dealt(Rules(), 2), Random(0))
    for state in (first, last):
        with pytest.raises(RuleError, match="not-time-to-deal"):
            CHINESE.deal(state, DECK_52)


def test_a_move_is_forced_only_with_one_open_row_and_no_discard():
    assert (
        CHINESE.forced(view_of("2S 3S 4S / 5S 6S 7S 8S 9S / 2H 3H 4H", "AD", variant="classic")) == "/ / AD"
    )
    assert CHINESE.forced(view_of("2S 3S 4S / 5S 6S 7S 8S / 2H 3H 4H", "AD", variant="classic")) is None
    assert CHINESE.forced(view_of("2S 3S 4S / 5S 6S 7S 8S 9S / 2H 3H 4H", "AD KD QD")) is None


def test_a_whole_board_gets_a_longer_clock():
    state = dealt(Rules(), 2, (0, 14))
    assert CHINESE.patience(CHINESE.seat_view(state, 1)) > CHINESE.patience(CHINESE.seat_view(state, 0))


def test_the_showdown_turns_boards_up_and_stays_on_view_into_the_next_deal():
    state = finished_deal(dealt(Rules(), 2, (0, 14)), Random(0))
    public = CHINESE.public_view(state)
    assert (public.number, public.deals, public.is_done) == (2, 3, True)
    assert public.boards == tuple(verdict.board for verdict in public.showdown.verdicts)
    assert CHINESE.public_view(CHINESE.deal(state, DECK_52)).showdown == public.showdown


def cards_in(view):
    return set(re.findall(r"\b[2-9TJQKA][SHDC]\b", repr(view)))


@pytest.mark.parametrize(("rules", "players", "fantasy"), TABLES)
def test_hidden_cards_reach_neither_the_group_nor_another_seat(rules, players, fantasy):
    for state in played(dealt(rules, players, fantasy), Random(2)):
        deal, going_on = state.deal, bool(CHINESE.to_act(state))
        if going_on:
            state = replace(state, showdown=None)  # of the deal before, from another shuffle
        hidden = [going_on and (rules.closed or size > 0) for size in deal.fantasy]
        shown = {card for seat in range(players) if not hidden[seat] for card in deal.boards[seat].cards}
        assert cards_in(CHINESE.public_view(state)) == shown
        for seat in range(players):
            own = {*deal.boards[seat].cards, *deal.hand(rules, seat), *deal.discards(seat)}
            view = CHINESE.seat_view(state, seat)
            assert cards_in(view) == shown | own == set(DECK_52) - set(view.unseen)


@pytest.mark.parametrize(("rules", "players", "fantasy"), TABLES)
def test_whole_games_add_up_to_zero_survive_json_and_replay_the_same(rules, players, fantasy):
    def choose(view, rng):
        return advice(view).move if rng.random() < 0.8 else any_move(view, rng)

    start, written = dealt(rules, players, fantasy), []
    for state in played(start, Random(3), choose):
        assert {STATE.validate_json(STATE.dump_json(state))} == {state}
        if not CHINESE.to_act(state):
            written.append(CHINESE.written(state))
    rows = state.sheet.rows
    assert all(sum(row.points) == 0 for row in rows)
    assert sum(not row.is_extra for row in rows) == rules.orbits * players
    assert len(rows) == CHINESE.public_view(state).deals
    assert CHINESE.replay(rules, players, written).sheet.rows == rows[len(start.sheet.rows) :]
