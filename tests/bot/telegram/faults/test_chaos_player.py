"""A simulated person neither buries a slow bot in taps nor waits for a dead one for ever."""

from random import Random

import pytest

from benchmarks.player import Lookout, Player
from bot.sandbox import Answer, Sandbox


@pytest.fixture
def player():
    sandbox = Sandbox(limits=None)
    return Player(sandbox.add_user("Anna"), Lookout(sandbox), Random(1), patience=0)


async def test_the_tries_run_out(player):
    with pytest.raises(TimeoutError, match="no button"):
        await player.ask("/start", "Play")
    with pytest.raises(TimeoutError, match="not taken in"):
        await player.press(player.user.say("hello"), "data")


async def test_a_late_answer_ends_the_tapping(player, monkeypatch):
    taps, tap = [], player.user.tap

    def tap_while_the_bot_lags(*arguments):
        if len(taps) == 2:
            taps[0].answer = Answer("Joined")
        taps.append(tap(*arguments))
        return taps[-1]

    monkeypatch.setattr(player.user, "tap", tap_while_the_bot_lags)
    assert (await player.press(player.user.say("hello"), "data")).text == "Joined"
    assert len(taps) == 3
