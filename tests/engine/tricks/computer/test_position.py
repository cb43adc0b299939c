"""The quick form of a deal repeats the rules, so it is checked against them."""

from random import Random

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.tricks.computer.position import Position, bits, each
from engine.tricks.trick import Play, winning
from tests.engine.tricks.tables import Table, random_states, raspisnoy


@pytest.mark.parametrize("game", [RASPISNOY, JOKER], ids=lambda game: game.name)
@pytest.mark.parametrize("seed", range(4))
def test_a_position_agrees_with_the_rules_through_a_random_game(game, seed):
    for state in random_states(game, Random(seed)):
        rules, cloth = state.rules, state.deal.cloth
        if cloth.phase != "playing":
            continue
        view = game.seat_view(state, cloth.turn)
        position = Position.seen_in(view)
        assert (position.turn, tuple(position.taken)) == (cloth.turn, cloth.taken)
        ordinary = {move for move in view.legal if move[:2] not in rules.laws.jokers}
        assert {position.written(card) for card in each(position.owed())} == ordinary
        for card in ordinary if cloth.trick.plays else ():
            wins = winning(rules, [*cloth.trick.plays, Play(card)], cloth.trump) == len(cloth.trick.plays)
            assert bool(bits(rules, [card]) & position.beaters) == wins
        for seat, lacks in enumerate(position.lacks):
            assert not bits(rules, state.deal.hand(seat)) & lacks


def test_of_two_jokers_declared_as_one_card_the_first_wins():
    table = Table.holding("X1 2D / X2 3D", raspisnoy(deck=54, joker_as_card=True), kind="gold")
    assert Position.seen_in(table.play("X1:as:QD X2:as:QD").view()).taken == [1, 0]
