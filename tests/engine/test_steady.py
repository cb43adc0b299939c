import os
import pickle
import subprocess
import sys
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.games import HOSTED
from engine.game import LEVELS, default_rules
from engine.steady import position_key, steady_move
from tests.engine.playing import states

ELSEWHERE = """
import pickle, sys
from engine.steady import position_key, steady_move
asked = pickle.load(sys.stdin.buffer)
answers = [(position_key(view), steady_move(game, view, level)) for game, view, level in asked]
pickle.dump(answers, sys.stdout.buffer)
"""


def positions(game):
    """Each state in which somebody has a choice, with that seat."""
    rules = game.presets.get("quick", default_rules(game))
    for state in states(game, rules, 3, Random(1), lambda view: steady_move(game, view, "easy")):
        if (seats := game.to_act(state)) and game.forced(game.seat_view(state, min(seats))) is None:
            yield state, min(seats)


@pytest.mark.slow
def test_another_process_answers_stored_positions_alike_in_another_order():
    here, restored = [], []
    for game in HOSTED.engines.values():
        stored, found = TypeAdapter(game.state_type), list(positions(game))
        for level, count in zip(LEVELS, (20, 10, 3), strict=True):
            for state, seat in Random(2).sample(found, count):
                view = game.seat_view(state, seat)
                here.append((position_key(view), steady_move(game, view, level)))
                state = stored.validate_json(stored.dump_json(state))
                restored.append((game, game.seat_view(state, seat), level))

    answers = subprocess.check_output(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps(restored[::-1]),
        env=os.environ | {"PYTHONHASHSEED": "7"},
        timeout=300,
    )

    assert pickle.loads(answers)[::-1] == here


@pytest.mark.parametrize("game", HOSTED.engines.values(), ids=HOSTED.engines)
def test_every_position_of_a_game_has_its_own_key(game):
    keys = [position_key(game.seat_view(state, seat)) for state, seat in positions(game)]
    assert len(set(keys)) == len(keys)
