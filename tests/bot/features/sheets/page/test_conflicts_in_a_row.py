"""Settling one conflict answers only what it showed."""

from playwright.async_api import expect

from tests.bot.features.sheets.page.evening import Evening
from tests.bot.features.sheets.page.menus import from_menu, press


async def test_a_fine_that_waited_behind_a_conflict_is_not_doubled(app_club, phones):
    evening = await Evening.start(app_club, phones, "raspisnoy schedule=5,5", 3)
    keeper = await evening.phone()
    await keeper.lose_signal()
    await keeper.enter(1)
    await from_menu(keeper, "fine-or-bonus")
    await press(keeper, "Boris", "50", "Save")
    await evening.table.type("Anna 2")
    await evening.table.tap("More", "Fine", "Boris")
    await evening.table.type("50")
    await keeper.find_signal()
    await keeper.tap("[data-keep=theirs]")
    await expect(keeper.page.locator(".conflict section p")).to_contain_text(["50", "50"])
    await keeper.tap("[data-keep=theirs]")
    await keeper.sent()
    assert await keeper.totals() == [0, -50, 0]


async def test_an_undo_is_asked_about_once_for_all_the_figures_that_waited(app_club, phones):
    evening = await Evening.start(app_club, phones, "raspisnoy schedule=5,5", 3)
    keeper = await evening.phone()
    await keeper.enter(1)
    await keeper.lose_signal()
    await keeper.enter(2, 0)
    await evening.table.command("/undo")
    await keeper.find_signal()
    await keeper.tap("[data-keep=mine]")
    await keeper.sent()
    assert await keeper.figures() == "1 2 0"
