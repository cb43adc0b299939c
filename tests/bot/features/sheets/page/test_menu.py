"""All that a sheet's menu, its scoresheet and its result lead to."""

import json

import pytest
from playwright.async_api import expect

from benchmarks.thumb import computers_game
from tests.bot.features.sheets.page.evening import Evening
from tests.bot.features.sheets.page.menus import button, enter_points, from_menu, on_deal, press
from tests.bot.web.phones import press_back

NAMES_IN_ORDER = ".standing-name .name"


@pytest.fixture
async def evening(app_club, phones):
    """After two deals of four, at 20, 10 and −9."""
    evening = await Evening.start(app_club, phones, "raspisnoy schedule=1,2,3,4 blind_bids=true stake=1", 3)
    await evening.table.type("1 0 1\n1 0 0", "1 0 0\n1 0 1")
    return evening


async def stand_at(evening, phone, totals):
    """On the phone, and by the record."""
    await phone.sent()
    assert await phone.totals() == await evening.table.totals() == totals


async def test_a_past_deal_is_corrected_only_when_it_adds_up(evening):
    keeper = await evening.phone()
    page = await from_menu(keeper, "correct")
    await keeper.tap(".sheet .deal >> nth=0")
    await press(keeper, "Vera, Tricks +1")
    await expect(button(keeper, "Save")).to_be_disabled()
    await press(keeper, "Anna, Tricks −1", "Anna, Bids −1")
    await keeper.tap(".corrected .chip >> nth=2")
    await expect(page.locator(".corrected small")).to_have_text(["10 → 5", "5", "−10 → 20"])
    await press(keeper, "Save")
    await expect(page.locator(".toast")).to_have_text("Anna: 20 → 15\nVera: −9 → 21")
    await expect(page.locator(".sheet tfoot td")).to_have_text(["15", "10", "21"])
    await stand_at(evening, keeper, [15, 10, 21])


async def test_a_correction_does_not_overwrite_one_made_meanwhile(evening):
    await evening.allow("everyone")
    anna, boris = await evening.phone(0), await evening.phone(1)
    for phone, taps in ((anna, 1), (boris, 2)):
        await from_menu(phone, "correct")
        await phone.tap(".sheet .deal >> nth=1")
        await press(phone, *["Boris, Bids +1"] * taps)
    await press(boris, "Save")
    await boris.sent()
    await press(anna, "Save")
    await anna.tap('[data-keep="theirs"]')
    assert (await evening.table.export())[0]["deals"][1]["bids"] == [1, 2, 0]


async def test_a_fine_is_written_offline_changed_and_taken_off(evening):
    keeper = await evening.phone()
    await keeper.lose_signal()
    page = await from_menu(keeper, "fine-or-bonus")
    for amount, refusal in (("1e2", "whole number"), ("10001", "whole number"), ("30", "Tap a name")):
        await page.get_by_placeholder("Points").fill(amount)
        await press(keeper, "Save")
        await expect(page.locator(".toast")).to_contain_text(refusal)
    await expect(page.locator(".offline")).to_be_hidden()  # it would lie on the title all evening
    await page.get_by_label("What for").fill("<i>misdeal</i>")
    await press(keeper, "Boris", "Save")
    assert await keeper.totals() == [20, -20, -9]
    await keeper.find_signal()
    await stand_at(evening, keeper, [20, -20, -9])

    await press(keeper, "Scoresheet")
    await expect(page.locator(".sheet .why")).to_have_text("<i>misdeal</i>")
    await keeper.tap(".sheet .extra")
    await press(keeper, "Bonus", "5", "Save")
    await stand_at(evening, keeper, [20, 15, -9])
    await keeper.tap(".sheet .why")
    await press(keeper, "Take it off")
    await stand_at(evening, keeper, [20, 10, -9])


async def test_running_totals_and_the_chart_follow_the_premia(app_club, phones):
    played = computers_game("joker", "quick", 4, 1, "normal")
    evening = await Evening.start(app_club, phones, "joker quick")
    await evening.type(*played.rows)
    watcher = await evening.guests_phone()
    await watcher.tap("[data-over] .button")
    shown = [str(total).replace("-", "−") for total in played.totals]
    await watcher.sees(".sheet .extra")
    await press(watcher, "Totals")
    await expect(watcher.page.locator(".sheet .sum").last.locator("td")).to_have_text(shown)
    assert await watcher.page.locator(".sheet button").count() == 0
    await press(watcher, "Chart")
    await watcher.sees(".chart-line")
    assert sorted(await watcher.page.locator(".chart-keys b").all_inner_texts()) == sorted(shown)
    leader = await watcher.page.locator(".chart-line").last.get_attribute("d")
    assert leader.count("L") == len(played.rows)


async def test_skipping_the_dealer_the_seating_and_a_name(evening):
    keeper = await evening.phone()
    await from_menu(keeper, "skip")
    await keeper.tap("dialog .danger")
    await expect(keeper.page.locator(".heading p")).to_have_text("4 cards")
    await from_menu(keeper, "change-dealer")
    await press(keeper, "Boris")
    await keeper.sees('[data-seat="1"] .standing-dealer')

    await from_menu(keeper, "reseat")
    await press(keeper, "Vera", "Boris")
    await expect(button(keeper, "Save")).to_be_disabled()
    await press(keeper, "Anna", "Save")
    await expect(keeper.page.locator(NAMES_IN_ORDER)).to_have_text(["Vera", "Boris", "Anna"])

    name = (await from_menu(keeper, "rename")).get_by_label("The new name")
    await press(keeper, "Anna")
    await name.fill("boris")
    await name.press("Enter")
    await expect(keeper.page.locator(".toast")).to_contain_text("on the sheet already")
    await name.fill("<u>Ann</u>")
    await press(keeper, "Save")
    await stand_at(evening, keeper, [-9, 10, 20])
    assert "Ann" in evening.table.screen.text
    await expect(keeper.page.locator(NAMES_IN_ORDER)).to_have_text(["Vera", "Boris", "<u>Ann</u>"])

    page = await from_menu(keeper, "log")
    await expect(page.locator(".log li")).to_have_count(6)
    await expect(page.locator(".log li").first).to_have_text("AnnaPlayer 3 is now <u>Ann</u>")


async def test_the_log_goes_back_to_the_first_entry(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese", 2)
    fine = {"type": "fine", "column": 0, "note": ""}
    entries = [{"id": f"fine-{n}-of", "since": 0, "action": fine | {"points": n}} for n in range(1, 53)]
    for batch in (entries[:50], entries[50:]):
        await evening.ask(0, "entries", device="another", entries=batch)
    watcher = await evening.phone(1)
    page = await from_menu(watcher, "log")
    await press(watcher, "Earlier")
    await expect(page.locator(".log li")).to_have_count(52)
    await expect(button(watcher, "Earlier")).to_have_count(0)


async def test_the_rules_are_chosen_typed_refused_and_saved(evening):
    keeper = await evening.phone()
    page = await from_menu(keeper, "rules")
    await keeper.tap("[data-option=schedule] summary")
    await page.fill("[data-option=schedule] input", "5,5,5")
    await page.keyboard.press("Enter")
    await expect(page.locator(".toast")).to_contain_text("They need a new sheet")
    option = page.locator("[data-option=made_trick]")
    await option.locator("summary").click()
    await option.get_by_role("button", name="+20", exact=True).click()
    await expect(option.locator("summary b")).to_have_text("+20")
    await stand_at(evening, keeper, [40, 10, -9])
    await option.locator("input").fill("15")
    await option.locator("input").press("Enter")
    await expect(option.locator("summary b")).to_have_text("+15")
    await stand_at(evening, keeper, [30, 10, -9])
    await page.get_by_label("Their name").fill("Fridays")
    await page.keyboard.press("Enter")
    await expect(button(keeper, "Fridays")).to_have_attribute("aria-pressed", "true")

    page = await from_menu(await evening.phone(1), "rules")
    await expect(page.locator("dialog .chip, dialog input")).to_have_count(0)


async def test_the_keeper_lets_others_bid_and_write(evening):
    keeper, vera = await evening.phone(), await evening.phone(2)
    await press(vera, "Menu")
    await expect(vera.page.locator(".menu.paired button")).to_have_text(
        ["Rules", "Who wrote what", "That’s me"]
    )
    await press(vera, "That’s me")
    await vera.tap(".claims button >> nth=2")
    await expect(vera.page.locator(".claims small")).to_have_text("you")
    await press(vera, "Close")

    page = await from_menu(keeper, "share")
    await page.get_by_role("switch", name="their own bids").click()
    await vera.enter(1)
    await expect(page.locator('[data-seat="2"] [data-figure=bids] b')).to_have_text("1")
    await page.get_by_role("switch", name="Others enter scores").click()
    await from_menu(vera, "fine-or-bonus")

    await from_menu(keeper, "claim")
    await press(keeper, "Unlink")
    await expect(page.locator(".claims small")).to_have_count(0)


async def test_a_guests_link_is_sent_and_withdrawn(evening):
    keeper = await evening.phone(is_native=True)
    switch = (await from_menu(keeper, "share")).get_by_role("switch", name="A link for guests")
    await switch.click()
    await press(keeper, "Copy")
    await expect(keeper.page.locator(".toast")).to_have_text("The link is copied.")
    await press(keeper, "Send")
    link = await keeper.page.inner_text(".guest-link")
    sent = json.loads(await keeper.page.evaluate("posted.web_app_open_tg_link"))["path_full"]
    assert sent.startswith("/share/url?url=")
    assert sent.endswith(link.rpartition("=")[2])

    guest = await evening.guests_phone()
    await press(guest, "Scoresheet")
    await switch.click()
    await expect(guest.page.locator(".door")).to_contain_text("no longer works")
    await expect(guest.page.locator("dialog")).to_have_count(0)


async def test_a_leaver_an_early_finish_its_undo_and_a_rematch(evening):
    keeper, watcher = await evening.phone(), await evening.phone(1)
    page = await from_menu(keeper, "leavers")
    await page.get_by_role("switch", name="Anna").click()
    await expect(page.get_by_role("switch", name="Anna")).to_be_checked()
    for _ in range(2):
        if await page.is_visible("[data-over]"):
            await from_menu(keeper, "pad-undo")
            await keeper.tap("dialog .danger")
            await on_deal(watcher, 3)
        await from_menu(keeper, "finish")
        await keeper.tap("dialog .danger")
        await expect(page.locator(".podium .place-1 .name")).to_have_text("Boris")
    await expect(watcher.page.locator(".debts")).to_contain_text("Vera → Anna: 29")

    await press(keeper, "Rematch")
    await press(watcher, "To the rematch")
    for phone in (keeper, watcher):
        await on_deal(phone, 1)
    await press_back(page)
    await keeper.sees(".home-table")


async def test_chinese_poker_plays_on(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese orbits=1", 2)
    await evening.table.type("6 -6")
    keeper = await evening.phone()
    await enter_points(keeper, 2)
    await press(keeper, "Play on")
    await on_deal(keeper, 3)


async def test_back_retraces_the_dialogs(evening):
    keeper = await evening.phone()
    page = await from_menu(keeper, "correct")
    await keeper.tap(".sheet .deal >> nth=0")
    for title in ("Deal 1 · 1 card", "Scoresheet", "Menu"):
        await expect(page.locator("#dialog-title")).to_have_text(title)
        await press_back(page)
    await expect(page.locator("dialog")).to_have_count(0)
    await keeper.sees("[data-asking]")
