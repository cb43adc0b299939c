"""A tour of a club's screens and one's own, in a real browser."""

from playwright.async_api import expect

from tests.bot.features.people.driver import open_club_chat
from tests.bot.features.stats.archive import deals, store
from tests.bot.web.loading import call_router
from tests.bot.web.phones import axe_findings, press_back, spoilt_labels


async def test_from_the_front_page_to_every_report_and_back(app_club, phones):
    chat = await open_club_chat(app_club)
    await chat.say("/season Winter least=1")
    for totals in ((40, 5, 0), (0, 30, 9), (70, 0, 20)):
        await store(app_club, chat.group, chat.users, deals((0, 10, 5), totals, (5, 5, 5)))
    anna = chat.users[0]
    page = await phones.open(anna, button=(await app_club.say(anna, "/club")).button("app"), is_hasty=True)

    async def arrive(title, mark):
        await expect(page.locator("h1")).to_have_text(title)
        await expect(page.locator(f".report:not(.outdated) {mark}").first).to_be_visible()
        assert (await axe_findings(page), await spoilt_labels(page)) == ([], [])

    async def tap(label):
        await page.get_by_role("button", name=label).first.click()

    await arrive("Friday", ".list-tile")
    for title, mark in (("The evening", ".rank"), ("Season", ".ranks"), ("Tournament", ".list-empty")):
        await tap(title)
        await arrive(title, mark)
        await press_back(page)

    await tap("Leaderboard")
    await arrive("Leaderboard", ".ranks")
    await tap("Boris")
    await arrive("Stats", ".banner")
    chart = page.get_by_role("slider")
    await expect(chart).to_have_attribute("aria-valuetext", "Game 3: 80")
    await chart.tap(position={"x": 90, "y": 40})
    await expect(page.locator(".plot-reading")).to_have_text("Game 120")  # game 1, and 20 points
    await chart.press("ArrowRight")
    await expect(chart).to_have_attribute("aria-valuetext", "Game 2: 65")
    await tap("Head to head")
    await page.locator("dialog").get_by_role("button", name="Anna").click()
    await arrive("Head to head", ".rivalry")
    await press_back(page)
    await arrive("Stats", ".banner")
    await press_back(page)

    await tap("Rivals")
    await arrive("Who beats whom", ".rivals")
    await tap("Period")
    await page.get_by_label("From").fill("2019-03-05")
    assert await axe_findings(page) == []
    await tap("Show")
    await expect(page.locator("[data-filter=period]")).to_contain_text("from 5 Mar 2019")
    await tap("Records")
    await tap("Best game")
    await arrive("Raspisnoy poker", ".podium")
    await press_back(page)
    await arrive("Club records", ".list-row")
    await expect(page.locator("[data-filter=period]")).to_contain_text("from 5 Mar 2019")

    anna.leave(chat.group)
    await app_club.settle()
    await tap("Leaders")
    await expect(page.get_by_role("alert")).to_contain_text("only to the members")
    await expect(page.locator(".report")).to_have_count(0)


async def test_a_screen_that_is_led_to_itself_stays_and_back_passes_over_its_twin(app_club, phones):
    chat = await open_club_chat(app_club)
    await store(app_club, chat.group, chat.users, deals((0, 10, 5)))
    await chat.say("/club")
    anna, club = chat.users[0], str(chat.group.id)
    page = await phones.open(anna, button=(await app_club.say(anna, "/club")).button("app"), is_hasty=True)
    await expect(page.locator("h1")).to_have_text("Friday")

    async def lead(how, key):
        await call_router(page, how, "club", key)

    await lead("openScreen", club)
    await lead("openScreen", f"{club}_top")
    await expect(page.locator("h1")).to_have_text("Leaderboard")
    await lead("replaceScreen", club)
    await expect(page.locator("h1")).to_have_text("Friday")
    await press_back(page)
    await expect(page.locator(".home-offer").first).to_be_visible()
