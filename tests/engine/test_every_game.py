"""What a game must do to be hosted."""

import math
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.games import HOSTED
from engine.errors import RuleError
from tests.engine.playing import advice, random_table, states

every_game = pytest.mark.parametrize("game", HOSTED.engines.values(), ids=HOSTED.engines)


def through_json(adapter, value):
    return adapter.validate_json(adapter.dump_json(value))


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_is_played_out_stored_and_replayed(game, seed):
    rng = Random(seed)
    rules, players = random_table(game, rng)
    stored, record = TypeAdapter(game.state_type), []

    def choose(view):
        # The interface lists no moves, so `easy` stands in for chance where a view does not either.
        legal = getattr(view, "legal", None)
        return game.forced(view) or (
            rng.choice(legal) if legal else advice(game, view, "easy", rng.random()).move
        )

    for state in states(game, rules, players, rng, choose):
        assert game.to_act(state) <= set(range(players))
        if not game.to_act(state):
            record.append(game.written(state))
        if rng.random() < 0.1:
            assert through_json(stored, state) == state

    assert through_json(stored, state) == state
    assert not game.to_act(state)
    record = through_json(TypeAdapter(list[game.written_type]), record)
    assert game.replay(rules, players, record).sheet == game.sheet(state)
    has_lost_a_stack = -(rules.as_dict().get("stack") or math.inf) in game.sheet(state).totals
    assert has_lost_a_stack or len(game.sheet(state).rows) >= game.length(rules, players).deals


@every_game
def test_nonsense_and_moves_out_of_turn_are_refused(game):
    rules = next(iter(game.presets.values()))
    state = next(states(game, rules, 2, Random(0), None))
    (seat,) = game.to_act(state)
    with pytest.raises(RuleError):
        game.apply(state, seat, "nonsense")
    with pytest.raises(RuleError):
        game.apply(state, 1 - seat, advice(game, game.seat_view(state, seat), "normal").move)
    with pytest.raises(RuleError):
        game.deal(state, game.deck(rules))
