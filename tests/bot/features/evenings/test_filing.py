"""The group's news of a filed sheet, when Telegram is slow to take it."""

import math

import pytest

from tests.bot.features.people.driver import open_club_chat


@pytest.mark.parametrize(("meanwhile", "times_told"), [("restart", 1), ("upgrade", 1), ("withdrawal", 0)])
async def test_a_sheet_filed_in_an_outage_is_announced_after_it_if_still_there(club, meanwhile, times_told):
    club_chat = await open_club_chat(club, supergroup=False)
    boris = club_chat.users[1]
    await club_chat.sheet("Tom, Granny", private_to=boris)
    boris.open_link((await club_chat.say("/file", boris)).buttons[0].url)
    await club.settle()
    for method in ("sendMessage", "sendPhoto"):
        club.sandbox.fail("502", method, chat=club_chat.group, times=math.inf)
    await club.tap(boris, choice := boris.sees()[-1], "File 1")
    await club.wait(300, step=10)
    if meanwhile == "restart":
        await club.restart()
    elif meanwhile == "upgrade":
        club_chat.group.upgrade()
    else:
        await club.tap(boris, choice, choice.buttons[0])
    club.sandbox.recover()
    await club.wait(60, step=10)
    assert sum("Granny" in message.text for message in boris.sees(club_chat.group)) == times_told
