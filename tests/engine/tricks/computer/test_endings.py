from random import Random

import numpy as np
import pytest

from engine.raspisnoy import RASPISNOY
from engine.tricks.computer import endings, goals, normal
from engine.tricks.computer.masks import bits
from engine.tricks.computer.position import Position
from engine.tricks.computer.reading import Beliefs
from tests.engine.playing import advice
from tests.engine.tricks.tables import Table, raspisnoy


def ending(seed, players, tricks_left):
    """Of a whole deck with no joker, played so far at random."""
    rng, rules = Random(seed), raspisnoy(joker="none", schedule=[["plain", 36]])
    table = Table.dealt(rules, players, " ".join(rng.sample(rules.laws.deck, 36)))
    while table.cloth.cards - len(table.cloth.tricks) > tricks_left:
        table.play(rng.choice(table.view().legal))
    return table


def best_points(state, seat):
    """Against `normal`, with every card known: by the rules themselves, and by brute force."""
    if not (to_act := RASPISNOY.to_act(state)):
        return state.sheet.rows[-1].points[seat]
    view = RASPISNOY.seat_view(state, min(to_act))
    moves = view.legal if view.seat == seat else [normal.move(view)]
    return max(best_points(RASPISNOY.apply(state, view.seat, move), seat) for move in moves)


@pytest.mark.parametrize("seed", range(6))
def test_one_world_is_solved_as_brute_force_solves_it(seed):
    table = ending(seed, players=3, tricks_left=4)
    view, world = table.view(), Position.seen_in(table.view())
    world.hands[:, 0] = [bits(table.state.rules, table.state.deal.hand(seat)) for seat in range(3)]
    _, end = endings.solve(view, view.legal, world, np.ones(1), goals.points(view))
    assert end.points()[view.seat, 0] == best_points(table.state, view.seat)


@pytest.mark.slow
def test_a_solved_ending_earns_less_than_a_sight_of_the_cards_would():
    gains = []
    for seed in range(16):
        view = ending(seed, players=3, tricks_left=4).view()
        worlds, chances = Beliefs(view, Position.seen_in(view)).all(2000)
        some, goal = np.linspace(0, worlds.worlds - 1, 12, dtype=int), goals.points(view)
        move, ends = endings.solve(view, view.legal, worlds, chances, goal)
        peeking = [endings.solve(view, [move], worlds.pick([each]), np.ones(1), goal)[1] for each in some]
        gains.append(goal(Position.joined(peeking)) - goal(ends)[some])
        assert chances.sum() == pytest.approx(1)
    assert np.concatenate(gains).min() == 0 < np.concatenate(gains).max()


def test_a_solved_ending_does_not_depend_on_the_seed():
    view = ending(0, players=4, tricks_left=3).view()
    assert advice(RASPISNOY, view, "strong", seed=1) == advice(RASPISNOY, view, "strong", seed=2)
