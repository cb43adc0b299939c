"""The quick form of a deal repeats the rules, so it is checked against them."""

from random import Random

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.tricks.computer.masks import bits, each
from engine.tricks.computer.position import Position, plays_of
from engine.tricks.computer.worlds import lacks_shown, played_by_seat
from engine.tricks.trick import Play, winning
from tests.engine.tricks.tables import Table, random_states, raspisnoy


@pytest.mark.slow
@pytest.mark.parametrize("game", [RASPISNOY, JOKER], ids=lambda game: game.name)
@pytest.mark.parametrize("seed", range(4))
def test_a_position_agrees_with_the_rules_through_a_random_game(game, seed):
    for state in random_states(game, Random(seed)):
        rules, cloth = state.rules, state.deal.cloth
        if cloth.phase != "playing":
            continue
        view = game.seat_view(state, cloth.turn)
        position = Position.seen_in(view)
        assert (position.turn[0], tuple(position.taken[:, 0])) == (cloth.turn, cloth.taken)
        ordinary = {move for move in view.legal if move[:2] not in rules.laws.jokers}
        assert {
            position.written(card) for card in each(int(position.owed(position.hands[cloth.turn])[0]))
        } == ordinary
        for card in ordinary if cloth.trick.plays else ():
            wins = winning(rules, [*cloth.trick.plays, Play(card)], cloth.trump) == len(cloth.trick.plays)
            assert bool(bits(rules, [card]) & position.beaters[0]) == wins
        for seat, lacks in enumerate(lacks_shown(view)):
            assert not bits(rules, state.deal.hand(seat)) & lacks


@pytest.mark.parametrize("game", [RASPISNOY, JOKER], ids=lambda game: game.name)
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_deal_played_card_by_card_ends_as_the_rules_say(game, seed):
    for state in random_states(game, Random(seed)):
        if (cloth := state.deal.cloth).phase == "done":
            position = Position.at_start(state.rules, cloth)
            position.hands = played_by_seat(game.seat_view(state, 0))
            for seat, play, trick in plays_of(cloth):
                assert position.turn[0] == seat
                position.replay(play, after=trick.plays)
            assert tuple(position.points()[:, 0]) == state.sheet.rows[-1].points
            assert not position.hands.any()


def test_of_two_jokers_declared_as_one_card_the_first_wins():
    table = Table.holding("X1 2D / X2 3D", raspisnoy(deck=54, joker_as_card=True), kind="gold")
    assert Position.seen_in(table.play("X1:as:QD X2:as:QD").view()).taken.tolist() == [[1], [0]]
