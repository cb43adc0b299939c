"""`kozyr demo` in a real browser."""

import asyncio
from random import Random

import pytest
from aiohttp import ClientSession
from playwright.async_api import expect

from bot.cli.playground import playground
from bot.core.settings import Settings
from tests.bot.waiting import until


@pytest.fixture
async def page(browser):
    async with await browser.new_page(viewport={"width": 1600, "height": 900}) as opened:
        yield opened


async def test_a_newcomer_opens_a_lobby_joins_and_plays_a_deal(page, errors_logged):
    failures = []
    page.on("pageerror", failures.append)
    no_joker_at_first = Random(1)  # a joker would wait for its call
    async with playground(Settings(pace=0, default_language="ru"), port=0, rng=no_joker_at_first) as (_, url):
        await page.goto(url)
        await page.select_option("[data-language]", "en")
        group = page.locator("[data-chat=group]")
        await group.locator('[data-starter="/raspisnoy quick"]').click()
        await page.click("[data-actor=user2]")
        await group.get_by_role("button", name="Join").click()
        await expect(page.locator("[data-toast]").first).to_contain_text("You are in")
        await expect(group).to_contain_text("Players: 2")
        await group.get_by_role("button", name="▶️ Start").click()

        for _ in range(2):  # two bids; the one card each then plays itself
            panel = page.locator("[data-message]", has_text="Deal 1 of 13").filter(has_text="Your bid")
            before = await panel.element_handle()
            await panel.locator("[data-style=primary]").first.click()
            await page.wait_for_function("m => !/Deal 1 of 13[^]*Your bid/.test(m.innerText)", arg=before)
        await expect(group).to_contain_text("Deal 1 is scored")
        await expect(group).to_contain_text("Deal 2 of 13")  # sent anew; the old table goes after it
        await expect(group.locator("[data-photo]:visible")).to_have_count(2)

        await group.get_by_role("button", name="My hand").click()
        await expect(group.locator("[data-ephemeral]:visible")).to_contain_text("Deal 2 of 13")
        await page.click("[data-actor=user3]")
        await expect(group.locator("[data-ephemeral]:visible")).to_have_count(0)

        await group.locator("[data-input]").fill("<img src=x onerror=boom()>")
        await group.locator("[data-send]").click()
        await expect(group).to_contain_text("<img src=x")
        await page.select_option("[data-language]", "ru")
        await expect(group).to_contain_text("Итог раздачи 1")
    assert failures == []


async def test_a_switch_of_language_under_way_ends_before_the_database_closes(errors_logged):
    async with ClientSession() as browser:
        async with playground(Settings(), port=0) as (app, url):
            switch = asyncio.create_task(browser.post(f"{url}/api/language", json={"language": "en"}))

            async def has_begun():
                return (await app.core.accounts.words(1001)).language == "en"

            await until(has_begun, every=0)
        assert (await switch).status == 200


async def test_the_switches_give_a_phones_screen_and_telegrams_limits(page, errors_logged):
    async with playground(Settings(pace=0, default_language="en"), port=0) as (app, url):
        await page.goto(url)
        await page.click("[data-switch=phone]")
        chat = page.locator("[data-chat=group]")
        parts = [await chat.locator(part).first.bounding_box() for part in ("header", ".stage", "form")]
        assert (parts[1]["width"], sum(part["height"] for part in parts)) == (360, 640)
        await page.click("[data-switch=limits]")
        await expect(page.locator("[data-switch=limits]")).to_have_attribute("aria-pressed", "true")
        assert app.chat.sender.calls_a_minute == 20
        owner = page.locator("[data-chat=user1]")
        await owner.locator("[data-input]").fill("/admin")
        await owner.locator("[data-send]").click()
        await expect(owner.get_by_role("button", name="Playing now")).to_be_visible()
        await page.click("[data-add-user]")
        await expect(page.locator("[data-actor=user5]")).to_have_text("Dina")
        await expect(page.locator("[data-chat=user5]")).to_contain_text("How to play")
        await page.click("[data-switch=dark]")
        await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_the_app_opens_over_a_chat_and_gives_the_turn_back_when_closed(page, errors_logged):
    async with playground(Settings(pace=0, default_language="en"), port=0, rng=Random(1)) as (_, url):
        await page.goto(url)
        chat = page.locator("[data-chat=user1]")
        await chat.locator('[data-starter="/raspisnoy quick"]').click()
        await chat.get_by_role("button", name="▶️ Start").click()
        # The lobby has such a button too, until it is taken down.
        await expect(chat.get_by_role("button", name="▶️ Start")).to_have_count(0)
        await chat.get_by_role("button", name="In the app").click()
        app = chat.frame_locator("iframe")
        await expect(app.locator("[data-move]").first).to_be_visible()
        await expect(chat).to_contain_text("You are in the app")
        await page.click("[data-switch=dark]")
        await expect(app.locator("html")).to_have_attribute("data-theme", "dark")

        await app.locator("html").evaluate("() => { window.isFirstCopy = true }")
        await chat.locator("[data-app-minimise]").click()
        await expect(chat.locator("[data-style=primary]").first).to_be_visible()
        await chat.get_by_role("button", name="In the app").last.click()
        await expect(chat).to_contain_text("You are in the app")
        assert await app.locator("#app").evaluate("(app) => isFirstCopy && app.offsetHeight === innerHeight")
        await chat.locator("[data-app-back]").click()
        await app.locator("[data-game]").click()  # on Home
        await expect(app.locator("[data-move]").first).to_be_visible()

        await chat.locator("[data-app-close]").click()
        await expect(chat.locator("[data-style=primary]").first).to_be_visible()


async def test_a_file_is_attached_with_the_typed_caption(page, errors_logged):
    async with playground(Settings(pace=0, default_language="en"), port=0) as (_, url):
        await page.goto(url)
        chat = page.locator("[data-chat=user1]")
        await chat.locator("[data-input]").fill("Our Fridays")
        file = {"name": "club.csv", "mimeType": "text/csv", "buffer": b"1.2.2012 Anna 1, Boris 2"}
        await chat.locator("[data-file]").set_input_files(file)
        await expect(chat.locator("[data-message]", has_text="club.csv").first).to_contain_text("Our Fridays")
