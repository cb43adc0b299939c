"""Every state of a sheet's page: a trick game's deal here, and the rest in tour_of_menus.py.

`python -m tests.bot.features.sheets.page.tour FOLDER LANGUAGE [TOUR]...` saves their pictures.
"""

import asyncio
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.thumb import computers_game
from tests.bot.club import NAMES, Club
from tests.bot.features.sheets.page import tour_of_menus
from tests.bot.features.sheets.page.evening import Evening
from tests.bot.web.client import web_settings
from tests.bot.web.phones import at_rest, open_phones
from tests.bot.web.translated import GEORGIAN, RUSSIAN

NAMES_IN = {"ru": RUSSIAN, "uk": RUSSIAN, "ka": GEORGIAN}


async def joker(start, phone_of):
    evening, rows = await start("joker classic"), computers_game("joker", "classic", 4, 5, "easy").rows
    keeper = await phone_of(evening, 0, "light")
    yield "first", keeper.page
    await evening.type(*rows[:10])
    await keeper.until_asked(11, "bids")
    await keeper.enter(3, 2, 1)
    await keeper.sent()
    yield "bids", keeper.page
    watcher = await phone_of(evening, 4, "dark")
    yield "watching", watcher.page
    await keeper.tap(".pad-key.barred")
    yield "hook", await keeper.sees("dialog")
    await keeper.page.keyboard.press("Escape")
    await keeper.enter(2)
    await keeper.row(0, "[data-took] >> nth=0")
    await keeper.sent()
    yield "tricks", keeper.page
    yield "watching-tricks", await watcher.sees(".pad-figure.missed")
    await keeper.row(2, "[data-figure=bids]")
    yield "changing", keeper.page
    await keeper.lose_signal()
    await keeper.enter(5)
    await keeper.row(1, "[data-took] >> nth=1")
    yield "unsent", await keeper.sees(".pad-signal p")
    await evening.table.type(f"{evening.users[1].name} 0")
    await keeper.find_signal()
    yield "conflict", await keeper.sees("[data-keep]")
    await keeper.page.keyboard.press("Escape")
    yield "unsettled", await keeper.sees(".conflict-notice")


async def last_deals(start, phone_of):
    evening, rows = await start("raspisnoy quick"), computers_game("raspisnoy", "quick", 4, 2, "easy").rows
    await evening.type(*rows[:-3])
    keeper = await phone_of(evening, 0, "dark")
    yield "gold", keeper.page
    await evening.type(*rows[-3:-1])
    await keeper.until_asked(len(rows), "bids")
    yield "outlook", keeper.page
    await keeper.lose_signal()
    await keeper.copy(len(rows), rows[-1])
    yield "all-in", await keeper.sees(".pad-signal p")


async def pairs(start, phone_of):
    evening, rows = await start("joker quick teams=true"), computers_game("joker", "quick", 4, 3, "easy").rows
    await evening.type(*rows[:-1])
    keeper = await phone_of(evening, 0, "dark")
    await keeper.enter(2, 3, 1, 1)
    await keeper.sent()
    yield "tricks", keeper.page
    await keeper.lose_signal()
    await keeper.tap("[data-rest] >> nth=0")
    yield "provisional", await keeper.sees(".pad-signal p")


async def blind(start, phone_of):
    evening = await start("raspisnoy schedule=5,6,6,6,6,6 blind_bids=true hook=never", 6)
    await evening.table.type("1 1 0 0 2 1\n1 0 0 1 2 1")
    await evening.allow("own_bids")
    await evening.ask(2, "claim", column=2, mine=True)
    keeper, bidder = await phone_of(evening, 0, "light"), await phone_of(evening, 2, "dark")
    await bidder.tap(".pad-tick")
    yield "own-bid", await bidder.sees(".pad-blind")
    await bidder.enter(2)
    await keeper.sees('[data-seat="2"] [data-figure] b')
    await keeper.row(2, "[data-figure=bids]")
    yield "changing", keeper.page
    await keeper.enter(2, 1, 0, 1, 1, 1)
    yield "even", await keeper.sees('[data-rest="made"]')


async def ten(start, phone_of):
    evening = await start("raspisnoy deck=54 schedule=5,5,5 made_trick=100 undertrick_cost=250", 10)
    await evening.table.type("1 0 0 2 0 5 0 0 1 0\n1 0 0 2 1 0 0 0 1 0")
    keeper = await phone_of(evening, 0, "light")
    await keeper.enter(1, 0, 0, 2, 0, 0, 1, 0, 0)
    await keeper.sent()
    yield "bids", keeper.page
    await keeper.enter(0, 1)
    await keeper.sent()
    yield "tricks", keeper.page
    yield "watching", (await phone_of(evening, 4, "dark")).page


async def two(start, phone_of):
    evening = await start("raspisnoy deck=54 schedule=27,27", 2)
    await evening.table.type("14 12\n14 13")
    keeper = await phone_of(evening, 0, "dark")
    await keeper.enter(15)
    await keeper.sent()
    yield "bids", keeper.page
    await keeper.enter(11)
    await keeper.sent()
    yield "tricks", keeper.page


TOURS = {tour.__name__: tour for tour in (joker, last_deals, pairs, blind, ten, two)} | tour_of_menus.TOURS


def states(name, club, phones, language, **options):
    start = partial(Evening.start, club, phones, language=language, names=NAMES_IN.get(language, NAMES))
    return TOURS[name](start, partial(Evening.phone, **options))


async def save_pictures(folder, language, names):
    for name in names or TOURS:
        with TemporaryDirectory() as database:
            club = Club(Path(database))
            await club.start(**web_settings())
            try:
                async with open_phones() as phones:
                    async for state, page in states(name, club, phones, language, device_scale_factor=2):
                        await at_rest(page)
                        await page.screenshot(path=folder / f"{name}-{state}.png")
            finally:
                await club.stop()
                await club.sandbox.stop()


if __name__ == "__main__":
    asyncio.run(save_pictures(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
