"""Entries that are made with no connection, and what happens when the sheet has changed meanwhile."""

import pytest
from playwright.async_api import expect

from tests.bot.features.sheets.page.evening import Evening


@pytest.fixture
async def evening(app_club, phones):
    return await Evening.start(app_club, phones, "raspisnoy schedule=5,5,5", 3)


async def test_undo_reaches_what_was_sent_and_all_outlives_a_reload(evening):
    keeper = await evening.phone()
    await keeper.enter(1, 1, 1, 1, 1, 2)
    await keeper.lose_signal()
    await keeper.enter(2)
    await keeper.undo(3)
    assert (await keeper.figures("taken"), await keeper.totals()) == ("1 . .", [0, 0, 0])
    await keeper.enter(3, 0)
    await keeper.reload()
    await expect(keeper.page.locator("[data-unsent]")).to_have_text("No connection · Unsent: 4")
    await keeper.sees('[data-seat="1"] [data-figure=bids].unsent')
    assert await keeper.totals() == [10, 3, 10]
    await keeper.find_signal()
    await keeper.sent()
    assert (await keeper.figures(), await evening.totals()) == (". 0 .", [10, 3, 10])


@pytest.mark.parametrize(("choice", "totals"), [("mine", [10, 20, 2]), ("theirs", [-10, 20, 2])])
async def test_both_figures_are_shown_and_later_entries_wait(evening, choice, totals):
    keeper = await evening.phone()
    await keeper.lose_signal()
    await keeper.enter(1, 2, 0, 1, 2, 4)
    await evening.table.type("Anna 2")
    await keeper.find_signal()
    await expect(keeper.page.locator(".conflict section p")).to_contain_text(["Anna 1", "Anna 2"])
    await keeper.reload()
    await keeper.tap(f"[data-keep={choice}]")
    await keeper.sent()
    assert (await keeper.figures(), await evening.totals()) == (". 4 .", totals)


async def test_later_deals_wait_until_a_gap_is_filled(evening):
    keeper = await evening.phone()
    await keeper.enter(1, 1, 1, 1, 1)
    await keeper.lose_signal()
    await keeper.enter(2, 2, 2, 2, 2, 0)
    await evening.table.command("/undo")
    await keeper.find_signal()
    await keeper.tap("[data-keep=theirs]")
    await expect(keeper.page.locator("[data-unsent]")).to_contain_text("finish this deal first")
    await keeper.enter(3)
    await keeper.sees('[data-deal="2"][data-step=bids][data-asking="1"]')  # whose bid was given up
    await keeper.enter(2)
    await keeper.sent()
    assert (await keeper.figures(), await evening.totals()) == (". . 0", [0, 23, 30])


async def test_a_breach_that_only_the_bot_knows_is_asked_about_on_arrival(app_club, phones):
    evening = await Evening.start(app_club, phones, "raspisnoy schedule=5,5 after_pass_max=true", 3)
    keeper = await evening.phone()
    await keeper.lose_signal()
    await keeper.enter(0, 2, 1, 0, 2)
    await keeper.find_signal()
    await keeper.tap("[data-keep=mine]")
    await keeper.sent()
    assert await evening.totals() == [5, 20, 3]


async def test_two_windows_share_one_queue(evening):
    keeper = await evening.phone()
    async with keeper.page.expect_popup() as opened:
        await keeper.page.evaluate("void open(location.href)")
    other = await opened.value
    await other.wait_for_selector("[data-asking]")
    await evening.club.stop()
    await keeper.enter(1)
    await other.click('[data-seat="1"] .standing-player')
    await other.click('[data-enter="2"]')
    await keeper.page.goto("about:blank")
    await evening.club.start()
    await other.wait_for_selector('[data-unsent="0"]', state="attached")
    assert await (await evening.phone(1)).figures() == "1 2 ."


async def test_entries_go_on_where_storage_is_denied(evening):
    keeper = await evening.phone()
    await keeper.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    await keeper.lose_signal()
    await keeper.enter(1, 2)
    await expect(keeper.page.locator("[data-unsent]")).to_contain_text("Unsent: 2 · keep this open")
    await keeper.find_signal()
    await keeper.sent()
    assert await keeper.figures() == "1 2 ."
