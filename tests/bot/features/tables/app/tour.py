"""Every state of the table's page.

`python -m tests.bot.features.tables.app.tour FOLDER LANGUAGE [TOUR]...` saves their pictures.
A tour is a generator that plays on, and yields a name and the page whenever there is something to look at.
It is played once, in English, and each state is shown in every language. What the page does not keep or
translate by itself, such as a dialog that it has fetched, is brought up by a function that is yielded too.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import expect

from locales import words
from tests.bot.club import Club, round_robin
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament
from tests.bot.web.client import app_button, web_settings, workers_held
from tests.bot.web.phones import Game, at_rest, open_phones
from tests.bot.web.translated import make_translatable, translate

NINES = ("6S AH QH 9H KS 8S JD 7D TC", "KH 8H AS 9S QD 6D AC JC 7C", "JH 7H QS 7S AD TD 8D KC 9C")
ENGLISH = words("en")


async def seen(page, selector):
    await expect(page.locator(selector).first).to_be_visible()
    return page


async def from_menu(page, icon_index, selector):
    await page.keyboard.press("Escape")
    await page.locator("header button").first.click()
    await page.locator(".menu button").nth(icon_index).click()
    return await seen(page, selector)


def opening(page, icon_index, selector):
    return lambda _: from_menu(page, icon_index, selector)


def opening_sheet(page, selector=".sheet"):
    async def show(_):
        await page.reload()  # it keeps a sheet that it has loaded
        await from_menu(page, 0, selector)

    return show


def tapping(page, target, selector):
    async def show(_):
        if await page.locator("dialog").count():
            await page.keyboard.press("Escape")
        await page.locator(target).first.click()
        await seen(page, selector)

    return show


def reviewing(page, selector):
    async def show(t):
        await page.reload()
        await page.get_by_text(t("page-review")).click()
        await seen(page, selector)

    return show


async def watch(game, open_page):
    watcher = game.club.sandbox.add_user("Otto", "en")
    watcher.join(game.group)
    return await open_page(watcher, "dark", button=app_button(game.users[0]))


async def joker(club, open_page):
    game = await Game.start(club, "/joker quick teams=true stake=0.5 clock=60", 4, deal(*NINES))
    page = await open_page(game.users[0], "dark")
    yield "naming", page
    await game.move("trump:H")
    yield "bidding", await seen(page, '[data-move="3"]')
    await game.move("3", "2", "2", "1")
    await page.click('[data-move="6S"]')
    yield "joker-led", page
    await page.click('[data-move="6S:high:S"]')
    await seen(page, ".call")
    await game.move(
        *["AS", "QS", "JS", "7D", "QD", "AD", "KD", "KC", "QC", "TC", "AC", "9S", "7S", "6C:high"]
    )
    await expect(page.locator(".played")).to_have_count(3)
    yield "playing", page
    yield "barred", page, tapping(page, ".held.barred", ".toast")
    yield "last-trick", page, tapping(page, ".cloth > button", ".past-trick")
    yield "rules", page, opening(page, 2, ".rule")
    yield "menu", page, tapping(page, "header button", ".menu")
    yield "leaving", page, opening(page, -1, ".danger")
    await page.click(".danger")
    yield "away", await seen(page, ".notice")
    await page.click(".notice button")
    await expect(page.locator(".notice")).to_have_count(0)
    yield "paused", await from_menu(page, 5, ".notice")
    await page.click(".notice button")
    await expect(page.locator(".notice")).to_have_count(0)
    await game.play()
    yield "podium", await seen(page, "[data-over]")
    yield "sheet", page, opening_sheet(page)


async def review(club, open_page):
    deck = round_robin("AH KH QH", "6D 7D 8D", stock="6H")
    command = "/raspisnoy schedule=3,1,2 joker=none hook=never"
    game = await Game.start(club, command, 2, deck, ["6D", "AH", "6H"], ["AH", "6D", "KH", "7D", "6H"])
    button = app_button(game.users[0])
    page = await open_page(game.users[0], "light")
    for number in (1, 2, 3):
        await game.play(lambda public, number=number: public.number == number)
        await game.move("0", "0")
    await game.play()
    yield "podium", await seen(page, "[data-over]")
    async with workers_held(club):
        yield "working", page, reviewing(page, "progress")
    yield "mistake", page, reviewing(page, ".review .list-row")
    for theme in ("light", "dark"):
        page = await open_page(game.users[1], theme, button=button)
        yield f"flawless-{theme}", page, reviewing(page, ".remark")
    page = await open_page(game.users[0], "dark", button=button)
    await reviewing(page, ".review .list-row")(ENGLISH)
    await page.locator(".review .list-row").first.click()
    yield "puzzle", await seen(page, "[data-move]")
    await page.locator("[data-move]").first.click()
    yield "answer", await seen(page, ".coach-picture")
    await page.click(".share")
    yield "shared", await seen(page, "div.share")


async def ten(club, open_page):
    command = "/raspisnoy deck=54 schedule=forehead,5,dark:5,gold"
    game = await Game.start(club, command, 10)
    page = await open_page(game.users[6], "light")
    await game.move(*[None] * 6)
    yield "forehead", await seen(page, "[data-move]")
    await game.play(
        lambda public: public.cloth.tricks and public.number == 2 and len(public.cloth.trick.plays) == 9
    )
    await expect(page.locator(".played")).to_have_count(9)
    yield "playing", page
    await game.play(lambda public: public.number == 3 and public.cloth.turn == 6)
    await expect(page.locator(".played")).to_have_count(0)
    yield "dark", await seen(page, ".choices")
    yield "sheet", page, opening_sheet(page)
    await page.keyboard.press("Escape")
    await game.play()
    yield "podium", await seen(page, "[data-over]")


async def two(club, open_page):
    command = "/raspisnoy deck=54 schedule=27,13 blind_bids=true joker_as_card=true"
    game = await Game.start(club, command, 1, ["X1"], computers=1)
    page = await open_page(game.users[0], "light")
    yield "face-down", page
    await page.click(".look")
    yield "bidding", await seen(page, ".hand [data-card]")
    await game.tap_move(page, "12")
    await game.play(lambda public: public.cloth.phase == "playing")
    await seen(page, ".hand [data-move]")

    async def ask_for_hint(t):
        await page.reload()  # the last one is still on show
        await page.get_by_label(t("page-hint")).click()
        await seen(page, ".hinted")

    async def react(t):
        if not await page.locator(".reactions").count():
            await page.get_by_label(t("page-react")).click()
        await page.locator(".reactions button").first.click()
        await seen(page, ".reaction")
        await page.get_by_label(t("page-react")).click()

    yield "hint", page, ask_for_hint
    await page.click('[data-move="X1"]')
    await page.click('[data-move="X1:as"]')
    yield "joker-as", page
    await page.click('[data-move="X1:as:AS"]')
    yield "reaction", page, react


async def six(club, open_page):
    game = await Game.start(club, "/raspisnoy schedule=6,misere clock=none", 6)
    page = await open_page(game.users[3], "dark")
    await game.play(lambda public: len(public.cloth.trick.plays) == 1)
    await seen(page, ".played")
    yield "queued", page, tapping(page, ".held:not(.barred)", ".raised")
    await club.wait(700, step=100)
    yield "overdue", await seen(page, ".notice")
    await game.move(None)
    await page.close()
    await game.play(lambda public: public.number == 2 and len(public.cloth.trick.plays) == 4)
    page = await open_page(game.users[0], "light", height=540)
    yield "misere", page
    yield "watching", await watch(game, open_page)

    async def cut_off(_):
        await page.evaluate("cutOff()")
        await seen(page, ".offline")

    yield "offline", page, cut_off


async def blind(club, open_page):
    command = "/raspisnoy schedule=3,3 blind_bids=true blind_multiplier=3 hook=never"
    game = await Game.start(club, command, 4)
    page = await open_page(game.users[3], "light")
    await game.move("2", "0", "3")
    yield "bidding", await seen(page, ".prompt:has-text('×3')")
    await game.move("2", None, None)
    await expect(page.locator(".tally .blind")).to_have_text(["×3"] * 4)
    yield "playing", await seen(page, ".played:first-child .led")
    await game.play(lambda public: public.number == 2)
    yield "sheet", page, opening_sheet(page, ".legend:has-text('×3')")
    await page.keyboard.press("Escape")
    await club.game(game.users[2:], "/raspisnoy quick")
    yield "other-table", await seen(page, ".other-table")


async def pineapple(club, open_page):
    mine = [
        "QS",
        "QH",
        "9D",
        "AS",
        "AD",
        "9C",
        "2H",
        "3D",
        "AC",
        "4S",
        "5H",
        "KD",
        "KC",
        "2C",
        "7D",
        "7S",
        "8H",
    ]
    game = await Game.start(club, "/chinese stack=50", 2, mine)
    page = await open_page(game.users[0], "light")
    yield "first-street", page
    await game.move("QS QH / 9D / AS AD", None)
    await page.click('[data-move="9C"]')
    await page.click('[data-move="row:1"]')
    yield "draft", await seen(page, ".row:has([data-card='9C']) .row-name:not(.blank)")
    await game.move("/ 9C 2H /", None, "4S / / AC", None, "/ KD KC /", None)
    await page.click('[data-move="7D"]')
    await page.click('[data-move="7S"]')
    yield "ready", await seen(page, "[data-move=confirm]")
    yield "dead-cards", page, tapping(page, ".tools button", "dialog")
    await page.keyboard.press("Escape")
    await game.move("/ / 7D 7S", None)
    yield "showdown", await seen(page, ".extras span")
    await club.wait(10)
    yield "fantasy", await seen(page, "[data-move=arrange]")
    await page.click("[data-move=arrange]")
    yield "arranged", await seen(page, "[data-move=confirm]")
    yield "against-fantasy", await open_page(game.users[1], "dark")


async def closed(club, open_page):
    mine = ["AS", "AH", "AD", "KS", "KH", "2C", "3D", "4H", "6S", "8C", "9D", "JH", "QC"]
    game = await Game.start(club, "/chinese closed", 4, mine)
    page = await open_page(game.users[0], "dark")
    for card in [*mine[3:], *mine[:3]]:
        await page.click(f'[data-move="{card}"]')
    yield "foul", await seen(page, ".verdict.foul")
    await page.click("[data-move=confirm]")
    await seen(page, f".prompt:has-text('{game.users[1].name}')")
    await game.move(None)
    yield "waiting", await seen(page, ".back")
    await game.move(None, None)
    yield "showdown", await seen(page, ".against")
    await club.wait(10)
    await seen(page, "[data-move]")
    yield "last-showdown", page, opening(page, 1, "dialog .showdown")
    yield "sheet", page, opening_sheet(page)


async def royalties(club, open_page):
    game = await Game.start(club, "/chinese turbo", 1, computers=3)
    page = await open_page(game.users[0], "light")
    await game.play(lambda public: public.is_done)
    yield "showdown", await seen(page, ".against")


async def premia(club, open_page):
    hearts, diamonds = (" ".join(rank + suit for rank in "6789TJQKA") for suit in "HD")
    decks = [round_robin(hearts, diamonds), round_robin(diamonds, hearts)] * 2
    game = await Game.start(club, "/joker nines pulkas=1 hook=never stake=1", 2, *decks)
    for number, bids in enumerate(("90", "09", "90", "09"), start=1):
        await game.play(lambda public, number=number: public.number == number)
        await game.move("trump:H", *bids)
    page = await open_page(game.users[0], "light")
    await game.play()
    yield "podium", await seen(page, ".reason:has-text('⭐')")


async def leaver(club, open_page):
    game = await Game.start(club, "/raspisnoy schedule=3,3 stake=1", 4)
    page = await open_page(game.users[0], "dark")
    await club.say(game.users[1], "/leave", game.group)
    await game.play()
    yield "podium", await seen(page, f".reason:has-text('{ENGLISH('last-left', name=game.users[1].name)}')")


async def three(club, open_page):
    game = await Game.start(club, "/chinese pineapple27", 3)
    await game.move(*[None] * 9)
    yield "street", await open_page(game.users[0], "dark", height=540)
    page = await watch(game, open_page)
    yield "watching", page
    await game.play(lambda public: public.is_done)
    yield "showdown", await open_page(game.users[0], "light")
    await page.goto(club.settings["web_url"])  # with no launch data
    yield "refused", await seen(page, ".door [role=alert]")


async def tournament(club, open_page):
    held = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=4)
    await held.tap(held.users[0], "Start")
    page = await open_page(held.users[1], "light")
    await Game(club, held.users, held.group, club.sql("SELECT id FROM games WHERE round")[0][0]).play()
    yield "between-rounds", await seen(page, "[data-over] [role=status]")
    await club.wait(70, step=10)
    await expect(page.locator("[data-over]")).to_have_count(0)
    yield "next-round", page


def deal(*hands):
    """The fourth hand gets the rest of the 36."""
    rest = [rank + suit for rank in "6789TJQKA" for suit in "SHCD" if rank + suit not in " ".join(hands)]
    return round_robin(*hands, " ".join(rest))


_TRICKS = joker, review, premia, leaver, ten, two, six, blind, tournament
TOURS = {tour.__name__: tour for tour in (*_TRICKS, pineapple, closed, royalties, three)}


async def states(club, phones, tour, languages, **options):
    """Each of a tour's states in each of those languages: its name, the language and the page."""
    users = {}

    async def open_page(user, theme, **own):
        page = await phones.open(user, theme, is_hasty=True, prepare=make_translatable, **options | own)
        users[page] = user
        return page

    async for state, page, *shows in TOURS[tour](club, open_page):
        if "#" not in page.url:  # with no launch data it is nobody's, and follows the browser's language
            yield state, "en", page
            continue
        for language in dict.fromkeys([*(each for each in languages if each != "en"), "en"]):
            await translate(club, users[page], page, language)
            for show in shows:
                await show(words(language))
            if language in languages:
                yield state, language, page


async def save_pictures(folder, language, names):
    for name in names or TOURS:
        with TemporaryDirectory() as database:
            club = Club(Path(database))
            await club.start(**web_settings(), pace=1)
            try:
                async with open_phones() as phones:
                    async for state, _, page in states(club, phones, name, [language], device_scale_factor=2):
                        await at_rest(page)
                        await page.screenshot(path=folder / f"{name}-{state}.png")
            finally:
                await club.stop()
                await club.sandbox.stop()


if __name__ == "__main__":
    asyncio.run(save_pictures(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
