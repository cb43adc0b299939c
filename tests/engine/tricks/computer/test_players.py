from itertools import count
from random import Random

import pytest

from engine.game import LEVELS, Advice
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from locales import LANGUAGES, words
from tests.engine.playing import advice
from tests.engine.tricks.computer.advice import good_levels, move
from tests.engine.tricks.tables import Table, joker, open_moves, random_states, raspisnoy, reshuffled

both_games = pytest.mark.parametrize("game", [RASPISNOY, JOKER], ids=lambda game: game.name)


def hurry_after(laps):
    asked = count(1)
    return lambda: next(asked) > laps


def decisions(game, seed, share):
    """Some of the decisions in a random game: the first of every kind, and a share of the rest."""
    rng, met = Random(seed), set()
    for state in random_states(game, rng):
        cloth = state.deal.cloth
        if cloth.turn is not None and ((cloth.kind, cloth.phase) not in met or rng.random() < share):
            met.add((cloth.kind, cloth.phase))
            yield state, cloth.turn


@pytest.mark.slow
@both_games
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves_legally_under_any_options(game, level):
    for seed in range(4):
        for state, seat in decisions(game, seed, 0.02 if level == "strong" else 0.3):
            view = game.seat_view(state, seat)
            assert game.advise(view, level, Random(seed), hurry_after(1)).move in open_moves(view)


@pytest.mark.slow
@both_games
@pytest.mark.parametrize("level", LEVELS)
def test_with_other_hidden_cards_the_same_seed_gives_the_same_advice(game, level):
    for state, seat in decisions(game, 1, 0.02):
        views = [game.seat_view(one, seat) for one in (state, reshuffled(state, seat, Random(0)))]
        first, second = (game.advise(view, level, Random(7), hurry_after(1)) for view in views)
        assert first == second


def test_a_search_with_no_time_at_all_gives_the_normal_move_and_claims_no_figures():
    view = Table.dealt(raspisnoy(), players=4, number=9).view()
    assert RASPISNOY.advise(view, "strong", Random(0), lambda: True) == advice(RASPISNOY, view, "normal")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("card", ["AH", "7S"])
def test_nobody_passes_with_the_ace_of_trumps_or_the_joker(level, card):
    assert move(Table.holding(f"{card} / 6D / 7D / 8D", trump="H"), level) == "1"


@good_levels
def test_a_hand_of_rags_passes(level):
    assert move(Table.holding("6D 7C 6S / 8D 8C 8S / 9D 9C 9S / TD TC TS", trump="H"), level) == "0"


@good_levels
def test_a_player_who_has_passed_ducks_with_the_highest_card_that_loses(level):
    table = Table.holding("KD 7C 8C / 6D QD AD", rules=raspisnoy(hook="never"), trump="H").play("2 0 KD")
    assert move(table, level) == "QD"


@good_levels
def test_the_last_trick_needed_is_taken_with_the_joker_and_one_too_many_is_not(level):
    assert move(Table.holding("AD / 7S").play("1 1 AD"), level) == "7S:high"
    assert move(Table.holding("AD / 7S").play("0 0 AD"), level) == "7S:low"


@good_levels
def test_the_joker_is_not_wasted_on_a_trick_that_a_plain_card_takes(level):
    assert move(Table.holding("KD 8C / AD 7S", kind="gold").play("KD"), level) == "AD"


@good_levels
def test_the_ace_of_trumps_is_led_before_the_seven_when_both_must_win(level):
    assert move(Table.holding("AH 7H / 6D 7D / 8D 9D / 6C 7C", trump="H").play("2 0 0 1"), level) == "AH"


@good_levels
def test_the_lowest_card_of_a_side_suit_is_no_bid_even_head_to_head(level):
    assert move(Table.holding("6D / 7C", trump="H"), level) == "0"


@good_levels
def test_in_misere_the_ace_is_thrown_on_another_suit(level):
    assert move(Table.holding("KD 8C 9C / AC 6C 6S", kind="misere").play("KD"), level) == "AC"


@good_levels
def test_a_joker_that_must_win_is_led_in_trumps_where_a_trump_would_beat_it(level):
    table = Table.holding("6S / 7D / 8D / 9D", joker(), trump="H").play("1 0 0 1")
    assert move(table, level) == "6S:high:H"


@pytest.mark.parametrize("level", LEVELS)
def test_three_high_hearts_name_hearts(level):
    table = Table.dealt(joker(mode="quick"), players=2, top="AH 7D KH 8D QH 9D")
    assert move(table, level) == "trump:H"


@good_levels
def test_a_forehead_passes_at_the_sight_of_the_ace_of_trumps_and_bids_over_rags(level):
    assert move(Table.holding("KH / AH", kind="forehead", trump="H"), level) == "0"
    assert move(Table.holding("KH / 6D", kind="forehead", trump="H"), level) == "1"


@good_levels
def test_a_bid_in_the_dark_is_about_a_fair_share(level):
    assert move(Table.dealt(raspisnoy(), players=4, number=21), level) in {"1", "2", "3"}


@good_levels
def test_a_dear_hisht_turns_a_hopeful_bid_into_a_pass(level):
    tables = [
        Table.holding("QD / 6D / 7D", joker(hisht=hisht, hook="never"), trump="H")
        for hisht in ("none", "500")
    ]
    assert [move(table, level) for table in tables] == ["1", "0"]


def test_a_certain_bid_is_made_in_every_simulated_deal():
    view = Table.holding("7S / 6D / 7D", trump="H").view()
    assert advice(RASPISNOY, view, "strong") == Advice("1", "tricks-bid", {"made": 100, "tricks": 1})


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (Table.dealt(joker(mode="quick"), players=2), "tricks-trump"),
        (Table.holding("AH 6D / 7D 8D", trump="H"), "tricks-bid"),
        (Table.holding("AH 6D / 7D 8D", trump="H").play("1 0"), "tricks-card"),
        (Table.holding("AH 6D / 7D 8D", trump="H").play("0 0"), "tricks-taken"),
        (Table.holding("AH 6D / 7D 8D", kind="gold"), "tricks-taken"),
    ],
)
def test_a_hint_gives_its_reason_in_numbers_in_every_language(table, reason):
    hint = table.game.advise(table.view(), "strong", Random(0), hurry_after(1))
    assert hint.reason == reason
    for language in LANGUAGES:
        assert any(sign.isdigit() for sign in words(language)(f"hint-{reason}", **hint.facts))


def test_two_players_with_half_the_deck_each_claim_most_of_the_tricks():
    rules, rng, claimed = raspisnoy(deck=54, trumps=False, hook="never"), Random(0), 0
    for _ in range(10):
        table = Table.dealt(rules, 2, " ".join(rng.sample(rules.laws.deck, 54)), number=27)
        table.play(move(table, "normal"))
        claimed += sum(table.play(move(table, "normal")).cloth.bids)
    assert 22 <= claimed / 10 <= 27
