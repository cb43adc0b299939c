"""One `plug_in` is all that a feature needs, for both clients."""

import pytest
from playwright.async_api import expect

from tests.bot.toy import counter
from tests.bot.web.client import app_button
from tests.bot.web.loading import call_router
from tests.bot.web.phones import Game, has_back_button, press_back


@pytest.fixture(autouse=True)
async def plugged_in(app_club):
    app_club.more_features = [counter.plug_in]
    await app_club.restart()


async def test_its_screen_follows_the_chat_and_back_leads_home(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna = game.users[0]
    assert (await app_club.say(anna, "/count")).text == "Counted to 1"
    page = await phones.open(anna, button=app_button(anna), is_native=True)
    await expect(page.locator(".count")).to_have_text("1")
    await expect(page.locator(".count")).to_have_css("font-size", "32px")
    await app_club.say(anna, "/count")
    await expect(page.locator(".count")).to_have_text("2")
    await page.get_by_text("+1").tap()
    await expect(page.locator(".count")).to_have_text("3")
    assert (await app_club.say(anna, "/count")).text == "Counted to 4"
    assert app_club.on_turn(game.users) is anna, "the table is not open, so her panel is live"

    assert await has_back_button(page)
    await press_back(page)
    await expect(page.locator("[data-game]")).to_be_visible()
    await expect(page.locator(".count")).to_have_count(0)
    assert not await has_back_button(page)


async def test_a_screen_that_covers_the_table_gives_the_turn_to_the_chat_until_back(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna = game.users[0]
    page = await phones.open(anna, is_native=True)
    await call_router(page, "openScreen", "counter")
    await page.get_by_text("+1").tap()
    await expect(page.locator(".count")).to_have_text("1")
    await app_club.wait(2)
    await app_club.move(anna)
    await game.move(None)
    await press_back(page)
    await expect(page.get_by_text("Deal 2")).to_be_visible()
