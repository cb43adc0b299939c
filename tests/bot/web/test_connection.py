"""The page's socket and its bridge to Telegram, in a real browser."""

import asyncio
import json

from playwright.async_api import expect

from tests.bot.waiting import until_the_chat_takes_over
from tests.bot.web.phones import NATIVE_CLIENT, Game, tell


async def test_a_move_counts_once_whether_it_or_its_answer_is_lost(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy schedule=3,3", 2)
    losses, sent, answers = ["the move", "the answer"], [], asyncio.Queue()

    def break_the_line(socket):
        server, is_broken = socket.connect_to_server(), False

        async def up(text):
            nonlocal is_broken
            if json.loads(text).get("data", {}).get("type") == "move":
                sent.append(text)
                is_broken = bool(losses)
                if losses[:1] == ["the move"]:
                    losses.pop(0)
                    return await socket.close()
            return server.send(text)

        async def down(text):
            is_answer = json.loads(text)["type"] in ("ok", "refused")
            if not is_broken:
                socket.send(text)
                if is_answer:
                    answers.put_nowait(json.loads(text))
            elif is_answer:
                losses.pop(0)
                await socket.close()

        socket.on_message(up)
        server.on_message(down)

    page = await phones.open(game.users[0])
    await page.route_web_socket("**/socket", break_the_line)
    await page.reload()
    await page.locator("[data-move]").first.click()
    refusal = await asyncio.wait_for(answers.get(), 30)
    assert refusal["is_stale"]
    assert sent == [sent[0]] * 3
    assert (await game.table()).seats[0].own_moves == 1
    await game.move(None)
    await expect(page.locator("[data-move]")).to_have_count(3)
    assert await page.get_by_text(refusal["text"]).count() == 0


async def test_a_native_client_is_obeyed_and_a_minimised_page_gives_way_to_the_chat(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna = game.users[0]
    page = await phones.open(anna)
    await page.add_init_script(NATIVE_CLIENT)
    await page.reload()
    await expect(page.locator("[data-move]").first).to_be_visible()
    posted = await page.evaluate("posted")
    assert {"web_app_ready", "web_app_expand"} <= posted.keys()
    assert json.loads(posted["web_app_setup_swipe_behavior"]) == {"allow_vertical_swipe": False}

    await tell(page, "theme_changed", theme_params={"bg_color": "#101820"})
    await tell(page, "viewport_changed", height=500, is_state_stable=True)
    await tell(page, "safe_area_changed", top=20, bottom=10)
    await tell(page, "content_safe_area_changed", top=40, bottom=0)
    root = page.locator("html")
    await expect(root).to_have_attribute("data-theme", "dark")
    await expect(root).to_have_css("--app-height", "500px")
    await expect(root).to_have_css("--safe-top", "60px")

    await tell(page, "visibility_changed", is_visible=False)
    await until_the_chat_takes_over(app_club, anna)
    await app_club.move(anna)
    await game.move(None)
    await tell(page, "visibility_changed", is_visible=True)
    await expect(page.get_by_text("Deal 2")).to_be_visible()
