"""A page that stays open while the bot is upgraded."""

import json

from playwright.async_api import expect

from tests.bot.toy import counter
from tests.bot.web.client import app_url, hello
from tests.bot.web.page_types import type_files
from tests.bot.web.phones import Game, at_rest


async def test_it_reloads_itself_and_plays_on(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    page = await phones.open(game.users[0])
    for features in ([counter.plug_in], []):  # the second time, it is a page that was reloaded
        await at_rest(page)  # or it might ask the new version for the old one's typeface
        async with page.expect_event("load"):
            app_club.more_features = features
            await app_club.restart()
        await expect(page.locator("[data-move]").first).to_be_visible()
    await page.locator("[data-move]").first.tap()
    await expect(page.locator(".prompt")).to_contain_text("Boris")


async def test_if_a_reload_brings_the_same_old_page_it_says_so_and_stops(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    hellos = []

    def stay_old(socket):
        server = socket.connect_to_server()

        def up(text):
            if (frame := json.loads(text))["type"] == "hello":
                hellos.append(frame := frame | {"version": "old"})
            server.send(json.dumps(frame))

        socket.on_message(up)

    page = await phones.open(game.users[0])
    await page.route_web_socket("**/socket", stay_old)
    await page.goto("about:blank")
    await page.goto(app_url(app_club, game.users[0]), wait_until="commit")
    await expect(page.get_by_role("alert")).to_contain_text("out of date")
    assert len(hellos) == 2


async def test_a_page_from_before_there_were_versions_is_told_in_its_users_language(app_club, pages):
    """Nothing that a socket can send makes such a page reload. It shows the text of a `closed` frame."""
    (boris,) = users = await app_club.users(1, "ru", ["Борис"])
    await app_club.game(users, computers=1)
    page = await pages.connect()
    await page.socket.send_json(hello(app_url(app_club, boris)))
    assert await page.closed() == "Страница устарела. Закройте её и откройте стол заново."
    assert [frame["type"] for frame in page.frames] == ["closed"]
    await app_club.move(boris)


def test_the_pages_types_are_those_of_the_frames():
    stale = [path for path, text in type_files().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make types`"
