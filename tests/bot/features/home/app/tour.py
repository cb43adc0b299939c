"""Every state of Home, the lobby and the settings.

`python -m tests.bot.features.home.app.tour FOLDER LANGUAGE [dark] [wide]` saves their pictures.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.sandbox.mini_apps import launch_url
from tests.bot.club import Club
from tests.bot.features.tables.app.tour import seen
from tests.bot.web.client import web_settings
from tests.bot.web.phones import Game, at_rest, open_phones, press_back
from tests.bot.web.translated import make_translatable, translate


def home_url(club, user, theme="light", start_param=None):
    return launch_url(club.settings["web_url"], user.to_json(), club.clock.now(), theme, start_param)


def opening(page, button, selector):
    """A dialog whose texts are fetched."""

    async def show():
        await page.keyboard.press("Escape")
        await page.locator(button).last.click()
        await seen(page, selector)

    return show


async def tour(club, page, theme):
    """It yields the name of each state, and then whatever must be done again in each language."""
    anna, boris, vera = users = await club.users(3)
    await club.without_panel_pictures(users)
    await page.goto(home_url(club, anna, theme))
    await seen(page, ".home-welcome")
    yield anna, "newcomer"

    await page.locator(".home-offer").nth(1).click()
    await seen(page, ".lobby-seat")
    yield anna, "alone"
    yield anna, "rules", opening(page, ".list-row", "details.rule")
    await page.keyboard.press("Escape")
    await page.get_by_text("Invite friends").click()
    link = await page.locator(".lobby-invitation p").inner_text()
    for friend in (boris, vera):
        friend.open_link(link)
        await club.settle()
    await page.get_by_role("button", name="Pairs").click()
    await seen(page, ".lobby-side-1")
    await page.locator("main").evaluate("(list) => list.scrollTo(0, 0)")
    yield anna, "friends"
    await press_back(page)

    for command in ("/chinese turbo orbits=1", "/raspisnoy quick clock=86400", "/joker quick clock=180"):
        club.stack()
        group = await club.game(users[:2], command, computers=2 * ("joker" in command))
        if "chinese" in command:
            await Game(club, users, group, (await club.table(group)).id).play()
    await club.say(anna, "/score raspisnoy Boris, Vera, Gleb")
    await club.say(anna, "/chinese")
    await club.tap(anna, club.find(anna, "Start"), "Start")
    await club.say(anna, "/pause", reply_to=club.panel(anna))
    await seen(page, "[data-game] >> nth=4")
    yield anna, "games"
    await page.locator("main").evaluate("(list) => list.scrollTo(0, 9999)")
    yield anna, "doors"
    yield anna, "in-the-way", opening(page, ".home-offer", ".home-answers")
    await page.keyboard.press("Escape")

    await page.get_by_role("button", name="Settings").click()
    await seen(page, ".settings-sample")
    yield anna, "settings"
    yield anna, "zone", opening(page, ".list-row", "dialog .chip")
    await page.keyboard.press("Escape")
    yield anna, "more-settings"


async def states(club, page, theme, languages):
    """The name of each state, once in each of those languages, and the language."""
    await make_translatable(page)
    async for user, state, *shows in tour(club, page, theme):
        for language in dict.fromkeys([*(each for each in languages if each != "en"), "en"]):
            await translate(club, user, page, language)
            for show in shows:
                await show()
            if language in languages:
                yield state, language


async def save_pictures(folder, language, theme, is_wide):
    with TemporaryDirectory() as database:
        club = Club(Path(database))
        await club.start(**web_settings())
        try:
            async with open_phones() as phones:
                page = await phones.blank(is_hasty=True, is_native=True, device_scale_factor=2 - is_wide)
                if is_wide:
                    await page.set_viewport_size({"width": 1280, "height": 800})
                async for state, _ in states(club, page, theme, [language]):
                    await at_rest(page)
                    await page.screenshot(path=folder / f"{state}.png")
        finally:
            await club.stop()
            await club.sandbox.stop()


if __name__ == "__main__":
    _, where, code, *how = sys.argv
    asyncio.run(save_pictures(Path(where), code, "dark" if "dark" in how else "light", "wide" in how))
