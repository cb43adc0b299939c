"""The system's clock steps forward, as it does when a host wakes from sleep."""

import time

from bot.core.clock import Clock
from bot.sandbox.mini_apps import launch_data
from tests.bot.web.client import on_turn, seated

A_NIGHT = 8 * 3600


async def test_the_app_still_opens(app_club, pages, monkeypatch):
    users = await app_club.users(2)
    await app_club.game(users)
    app_club.clock = Clock()
    await app_club.stop()
    await app_club.start()
    real_time = time.time
    monkeypatch.setattr(time, "time", lambda: real_time() + A_NIGHT)
    page = await pages.greet({"type": "hello", "launch": launch_data(users[0].to_json(), time.time())})
    assert page.view["own"]["seat"] == 0


async def test_no_turn_gains_or_loses_time(app_club, pages):
    users, _, opened = await seated(app_club, pages, 2, "/raspisnoy quick clock=60")
    user = users[opened.index(await on_turn(opened))]

    async def seconds_left():
        view = (await pages.open(user)).view
        clock = view["table"]["clocks"][str(view["own"]["seat"])]
        return clock["limit"] - clock["spent"] - (view["now"] - clock["since"])

    await app_club.wait(10)
    before = await seconds_left()
    app_club.clock.stepped = A_NIGHT
    await app_club.wait(1)
    assert (before, await seconds_left()) == (50, 49)
