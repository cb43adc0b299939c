"""Telegram's Back button, and what the page fetches when."""

from functools import partial

from playwright.async_api import expect

from tests.bot.club import round_robin
from tests.bot.web.phones import Game, has_back_button, press_back

_FETCHED = """() => performance.getEntriesByType("resource").map((each) => each.name)
    .filter((name) => name.startsWith("http") && name.endsWith(".js"))"""


async def test_back_closes_whatever_is_open_and_only_the_review_is_fetched_late(app_club, phones):
    deck = round_robin("AH", "6D", stock="6H")
    game = await Game.start(app_club, "/raspisnoy schedule=1 joker=none hook=never", 2, deck)
    page = await phones.open(game.users[0], is_native=True)

    async def open_and_go_back(selector, *labels):
        for label in labels:
            await page.get_by_role("button", name=label).first.tap()
        await expect(page.locator(selector).first).to_be_visible()
        assert await has_back_button(page)
        await press_back(page)
        await expect(page.locator("dialog *")).to_have_count(0)
        await expect(page.locator(".play")).to_be_visible()

    await open_and_go_back(".menu", "Menu")
    await open_and_go_back(".rule", "Menu", "Rules")
    await open_and_go_back(".sheet", "Scoresheet")
    assert await page.evaluate(_FETCHED) == []

    await game.move("0", "0")
    for _ in range(2):
        await open_and_go_back(".review .list-row", "Review")
    late = set(await page.evaluate(_FETCHED))
    not_its_own = {address.split("/", 5)[-1] for address in late if "/coach/" not in address}
    assert not_its_own == {"shell/chart.js", "shell/forms.js", "shell/lists.js"}
    assert len(late) > len(not_its_own)

    await press_back(page)
    await expect(page.locator(".home-table")).to_be_visible()
    assert not await has_back_button(page)


async def test_a_link_that_names_a_dialog_opens_home(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    page = await phones.open(game.users[0])
    held = []

    def hold_answers(socket):
        server = socket.connect_to_server()
        server.on_message(lambda frame: held.append(partial(socket.send, frame)))
        held.append(partial(server.on_message, socket.send))

    await page.route_web_socket("**/socket", hold_answers)
    await page.goto(page.url.replace("?table=", "?review="), wait_until="networkidle")
    for release in held:  # the page's words come after its modules, as on a slow connection
        release()
    await page.locator("[data-game]").tap()
    await page.locator("[data-move]").first.tap()
    await expect(page.locator(".prompt")).to_contain_text("Boris")
