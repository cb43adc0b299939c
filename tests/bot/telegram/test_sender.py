"""Whoever asks for a message is told once how it went."""

import asyncio
from functools import partial

from bot.telegram.delivery.queue import Urgency
from bot.telegram.screen import Screen
from bot.telegram.store.messages import Slot


async def test_a_slot_asked_for_again_just_as_its_turn_begins_tells_each_asker_once(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/score joker A, B, C, D")
    ((game,),) = club.sql("SELECT id FROM games")

    def ask(text, told):
        async def draw():
            return Screen(text)

        done = partial(lambda who, _: told.append(who), text)
        club.app.chat.sender.refresh(Slot(game, "note", anna.id), draw, Urgency.NOW, repost=True, done=done)

    for ticks_between in range(10):
        told = []
        ask("first", told)
        for _ in range(ticks_between):
            await asyncio.sleep(0)
        ask("second", told)
        await club.settle()
        assert told == ["first", "second"]
        assert anna.sees()[-1].text == "second"
