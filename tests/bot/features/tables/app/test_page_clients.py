"""The habits of real clients: windows that are raised, minimised or resized; old and failing web views."""

import re

import pytest
from playwright.async_api import expect

from tests.bot.waiting import until, until_the_chat_takes_over
from tests.bot.web.client import app_button
from tests.bot.web.loading import carry_no_modules
from tests.bot.web.phones import Game, tell

ONE_DEAL = "/raspisnoy schedule=1 joker=none hook=never"
_BEFORE_IOS_15_4 = """
    delete Object.hasOwn, delete Array.prototype.at, delete String.prototype.at;
    for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
"""
_IS_IN_THE_WINDOW = """() => {
    const { bottom, height } = document.querySelector("#app").getBoundingClientRect();
    return bottom === innerHeight && height === innerHeight;
}"""


async def on_the_podium(club, phones, **options):
    game = await Game.start(club, ONE_DEAL, 2)
    page = await phones.open(game.users[0], **options)
    await game.play()
    await expect(page.locator("[data-over]")).to_be_visible()
    return game, page


async def expect_the_next_game(page):
    await expect(page.locator("h1")).to_contain_text("Deal 1 / 13")
    await expect(page.locator("[data-over]")).to_have_count(0)


async def test_a_podium_gives_way_to_a_game_in_another_chat(app_club, phones):
    game, page = await on_the_podium(app_club, phones)
    await app_club.game(game.users, "/raspisnoy quick")
    await expect_the_next_game(page)


async def test_a_window_on_an_unfinished_game_offers_the_way_to_another(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy schedule=2,2", 2)
    page = await phones.open(game.users[0])
    way = page.get_by_role("button", name=re.compile("another (table|game)"))
    await expect(way).to_have_count(0)
    await app_club.game(game.users, "/raspisnoy quick")
    await way.tap()
    await expect_the_next_game(page)
    await expect(way).to_be_visible()
    await app_club.say(game.users[0], "/pause", game.group)
    await expect(way).to_have_count(0)


@pytest.mark.parametrize("event", ["visibility_changed", None])
async def test_a_podium_whose_table_is_long_gone_follows_too(app_club, phones, event):
    game, page = await on_the_podium(app_club, phones)
    await page.get_by_role("button", name="Scoresheet").last.tap()
    await tell(page, "visibility_changed", is_visible=False)
    await game.until_gone()
    await tell(page, "visibility_changed", is_visible=True)
    await expect(page.locator("dialog")).to_have_count(0)  # it has heard that the table is gone
    if event:
        await tell(page, event, is_visible=False)
    await app_club.game(game.users, "/raspisnoy quick")
    if event:
        await tell(page, event, is_visible=True)
    await expect_the_next_game(page)


async def test_a_window_that_says_there_is_no_game_asks_again_when_it_is_raised(app_club, phones):
    game = await Game.start(app_club, ONE_DEAL, 2)
    address = game.users[0].open_app(app_button(game.users[0]))
    await game.play()
    await game.until_gone()
    page = await phones.blank()
    await page.goto(address)
    await expect(page.get_by_role("alert")).to_be_visible()
    await app_club.game(game.users, "/raspisnoy quick")
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await expect_the_next_game(page)


async def test_the_table_fills_the_window_after_minimising_and_after_a_silent_resize(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    page = await phones.open(game.users[0], is_native=True)
    await tell(page, "viewport_changed", height=640, is_state_stable=True)
    await tell(page, "viewport_changed", height=60, is_state_stable=True)
    await tell(page, "visibility_changed", is_visible=False)
    await page.evaluate("delete posted.web_app_request_viewport")
    await tell(page, "visibility_changed", is_visible=True)
    assert await page.evaluate(_IS_IN_THE_WINDOW)
    assert await page.evaluate("'web_app_request_viewport' in posted")
    await page.set_viewport_size({"width": 360, "height": 500})
    await page.wait_for_function("() => innerHeight === 500")
    assert await page.evaluate(_IS_IN_THE_WINDOW)
    await page.locator("[data-move]").first.tap()
    await expect(page.locator(".prompt")).to_contain_text("Boris")


async def test_it_plays_without_what_ios_gained_in_15_4(app_club, phones, monkeypatch):
    carry_no_modules(monkeypatch)
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    page = await phones.open(game.users[0])
    await page.add_init_script(_BEFORE_IOS_15_4)
    await page.reload()
    await page.get_by_label("Scoresheet").tap()
    await expect(page.locator(".sheet")).to_be_visible()
    await tell(page, "back_button_pressed")
    await page.locator("[data-move]").first.tap()
    await expect(page.locator(".prompt")).to_contain_text("Boris")


@pytest.mark.parametrize(
    ("file", "body"),
    [
        ("tricks/hand.js", "a syntax error"),
        ("tricks/layout.js", "import {layouts} from '../../tables/state.js'; layouts.tricks = {follow() {}}"),
        ("shell/router.js", None),
        ("table.screen.css", None),
    ],
)
async def test_a_page_that_fails_says_so_and_leaves_the_turn_to_the_chat(
    app_club, phones, monkeypatch, file, body
):
    if file.endswith(".js"):
        carry_no_modules(monkeypatch)
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna, page, sent = game.users[0], await phones.blank(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    await page.route(
        f"**/{file}",
        lambda route: route.fulfill(body=body, content_type="text/javascript") if body else route.abort(),
    )
    await page.goto(anna.open_app(app_button(anna)))
    await expect(page.locator(".door")).not_to_have_class(re.compile("opening"))
    await expect(page.get_by_text("go on in the chat")).to_be_visible()
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await until_the_chat_takes_over(app_club, anna)
    await app_club.move(anna)
    assert not any("shown" in text for text in sent)
    assert sum("hello" in text for text in sent) <= 1
    phones.failures.clear()


async def test_a_page_that_cannot_run_at_all_shows_the_way_out_after_a_while(app_club, phones):
    page = await phones.blank(java_script_enabled=False)
    await page.goto(app_club.settings["web_url"])
    await expect(page.get_by_text("продолжайте в чате")).to_be_visible()


async def test_a_page_that_fails_in_mid_game_does_the_same(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2, language="ru")
    boris = game.users[1]
    page = await phones.open(boris)
    await page.evaluate("() => { document.createElement = () => { throw new Error('out of memory') } }")
    await game.move(None)
    await expect(page.locator("p:visible")).to_have_text([re.compile("продолжайте в чате")])
    await until_the_chat_takes_over(app_club, boris)
    phones.failures.clear()


async def test_a_page_that_hangs_while_loading_is_dropped_and_stays_away_until_it_has_loaded(
    app_club, phones, monkeypatch
):
    monkeypatch.setattr("bot.features.tables.app.viewers.SHOWING_SECONDS", 0)
    carry_no_modules(monkeypatch)
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna, page, held = game.users[0], await phones.blank(), []
    await page.route("**/tricks/hand.js", lambda route: held.append(route))
    async with page.expect_websocket() as opening:
        await page.goto(anna.open_app(app_button(anna)), wait_until="commit")
    socket, later = await opening.value, []
    page.on("websocket", lambda another: later.append(another))
    await until(lambda: socket.is_closed() and held)
    await until_the_chat_takes_over(app_club, anna)
    await app_club.move(anna)
    assert later == []
    await held[0].continue_()
    await expect(page.locator(".prompt")).to_contain_text("Boris")


async def test_someone_who_blocked_the_bot_and_opens_the_app_gets_the_seat_back_there(app_club, phones):
    game = await Game.start(app_club, "/joker quick", 1, computers=1)
    (anna,) = game.users
    anna.block()
    await app_club.settle()
    anna.unblock()
    await app_club.say(anna, "/start")
    assert (await game.table()).status == "paused"
    page = await phones.open(anna)
    await page.get_by_role("button", name="I'm back").click()
    await game.until(lambda table: table.status == "playing" and table.seats[0].present)
