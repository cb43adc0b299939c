"""Home in a browser: every state is sound, two taps lead to cards, and Back leads home."""

import re

from playwright.async_api import expect

from locales import LANGUAGES
from tests.bot.features.home.app.tour import home_url, states
from tests.bot.web.browser import lacking
from tests.bot.web.phones import (
    AXE,
    Game,
    axe_findings,
    has_back_button,
    press_back,
    spoilt_labels,
)


async def test_every_state(app_club, phones):
    if not AXE.exists():
        lacking("axe-core")
    page, found = await phones.blank(is_hasty=True, is_native=True), {}
    async for state, language in states(app_club, page, "light", LANGUAGES):
        found[state, language] = await spoilt_labels(page)
        if language == "en":
            found[state, language] += await axe_findings(page)
    assert {where: faults for where, faults in found.items() if faults} == {}


async def test_two_taps_lead_to_cards_and_a_reload_keeps_the_way_back(app_club, phones):
    (anna,) = await app_club.users(1)
    page = await phones.blank(is_hasty=True, is_native=True)
    await page.goto(home_url(app_club, anna))
    await page.get_by_role("button", name="Chinese poker").tap()
    await page.get_by_role("button", name="Start").tap()
    await expect(page.locator("[data-card]").first).to_be_visible()
    await page.reload()
    await expect(page.locator("[data-card]").first).to_be_visible()
    await press_back(page)
    await expect(page.locator("[data-game]")).to_have_count(1)
    await expect(page.locator("[data-card]")).to_have_count(0)
    assert not await has_back_button(page)

    await page.get_by_role("button", name="Friends").tap()
    await page.get_by_role("button", name="Joker").tap()
    await page.get_by_role("button", name="Leave").tap()
    await expect(page.locator("[data-game]")).to_have_count(1)
    await expect(page.locator(".toast")).to_have_count(0)


async def test_after_a_move_the_next_game_is_one_tap_away_and_back_leads_home(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick clock=86400", 2)
    app_club.stack()
    await app_club.game(game.users, "/chinese clock=86400")
    page = await phones.blank(is_hasty=True, is_native=True)
    await page.goto(home_url(app_club, game.users[0], start_param=str(game.id)))
    await page.locator("[data-move='0']").tap()
    await page.get_by_role("button", name="Your turn in another game").tap()
    await expect(page.locator(".own-board")).to_be_visible()
    await press_back(page)
    await expect(page.locator("[data-game] .home-state")).to_have_text(["Your turn", "Their turn"])


async def test_every_door_opens_and_back_returns_to_where_home_was_scrolled(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    page = await phones.blank(is_hasty=True, is_native=True)
    await page.goto(home_url(app_club, game.users[0], "dark"))
    for door in ("Daily deals", "Puzzles", "My stats", "History", "^Friday"):
        await page.get_by_role("button", name=re.compile(door)).tap()
        await expect(page.locator(".home-table")).to_have_count(0)
        await expect(page.locator(".list-body")).to_be_visible()
        await press_back(page)
        await expect(page.locator("[data-game]")).to_have_count(1)
    assert await page.locator("main").evaluate("(list) => list.scrollTop") > 0
    assert await axe_findings(page) == []
