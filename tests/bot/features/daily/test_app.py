from playwright.async_api import expect

from locales import words
from tests.bot.features.daily.driver import DAY, last_legal
from tests.bot.web.client import Pages, signed_in
from tests.bot.web.phones import axe_findings, press_back, spoilt_labels


async def test_a_page_gets_no_result_and_no_table_that_is_not_its_own(daily):
    club, (anna, boris) = daily.club, await daily.users(2)
    annas, own = await daily.play(anna), await daily.play(boris, deals=1)
    async with Pages(club) as pages:
        page = await signed_in(club, pages, boris)
        for key in ("1", f"table-{own}", f"table-{annas}", "99", "bridge"):
            await page.subscribe("daily", key)
            assert (await page.until("view", "ended")).get("text") == words("en")("error-daily-finish-first")
        for key in ("best1-1", f"{own}-1", f"{annas}-1"):
            await page.subscribe("replay", key)
            assert (await page.until("view", "ended"))["type"] == "ended"
        await page.subscribe("table", annas)
        shown = (await page.until("view"))["table"]
        assert (shown["id"], shown["has_hints"]) == (own, False)


async def test_a_finished_try_has_no_rematch(daily):
    club, (anna,) = daily.club, await daily.users(1)
    table = await daily.play(anna)
    async with Pages(club) as pages:
        page = await signed_in(club, pages, anna)
        await page.subscribe("table", table)
        await page.until("view")
        assert (await page.ask("rematch"))["text"] == words("en")("error-stale-button")


async def test_two_days_in_the_app(daily, phones):
    club, (anna, boris) = daily.club, await daily.users(2)
    await daily.play(boris, last_legal)
    await daily.play(anna)
    await club.wait(DAY)
    front = await club.say(anna, "/daily")
    page = await phones.open(anna, button=front.button("In the app"), is_hasty=True)

    async def shows(text):
        await expect(page.get_by_text(text).first).to_be_visible()
        assert await axe_findings(page) == []
        assert await spoilt_labels(page) == []

    async def tap(name):
        await page.get_by_role("button", name=name).first.click()

    await shows("1 day in a row")
    await page.get_by_role("switch").click()
    await expect(page.get_by_role("switch")).to_be_checked()
    await tap("Raspisnoy poker 2 deals")
    await expect(page.locator("[data-move]").first).to_be_visible()
    await daily.go_on(anna, await daily.begin(anna))
    await tap("Your result")
    await shows("2 days in a row")
    await tap("Deal 2")
    await shows("Best line")
    await tap("Best line")
    await expect(page.locator(".daily-score")).to_have_count(0)
    await press_back(page)
    await tap("The month's table")
    await shows("A player")
    await press_back(page)
    await expect(page.locator(".daily-score")).to_be_visible()
    await press_back(page)
    await shows("Past days")
