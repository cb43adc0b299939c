"""A tap belongs to what was on screen when it was aimed."""

import pytest
from playwright.async_api import expect

from tests.bot.club import round_robin
from tests.bot.web.phones import Game, let_pass, stop_time, tell

A_SLIP, A_LOOK = 350, 500  # milliseconds: too soon to have seen a change, and long enough
FIVE_CARDS = round_robin("AS KS QH JH 9D", "7S 8S 9H TH 8D", stock="6C")
_NOTE_REQUESTS = """() => {
    window.requests = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const { id, data } = JSON.parse(text);
        if (id) requests.push(data.move ?? data.type);
        send.call(this, text);
    };
}"""


async def opened(phones, user, **options):
    page = await phones.open(user, **options)
    await page.evaluate(_NOTE_REQUESTS)
    await stop_time(page)
    return page


async def spot(page, selector):
    box = await page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def tap(page, where):
    """Like a finger, it does not wait for anything. Returns where it fell."""
    point = await spot(page, where) if isinstance(where, str) else where
    await page.touchscreen.tap(*point)
    return point


async def is_at(page, point, selector):
    script = "([point, selector]) => document.elementFromPoint(...point).closest(selector) !== null"
    return await page.evaluate(script, [point, selector])


async def requests(page):
    return await page.evaluate("requests")


async def five_cards(club, deck=FIVE_CARDS, rules=""):
    game = await Game.start(club, f"/raspisnoy schedule=5,5 joker=none {rules}", 2, deck)
    await game.move("1", "1")
    return game


async def test_a_double_tap_on_a_trump_does_not_bid(app_club, phones):
    game = await Game.start(app_club, "/joker quick", 4)
    page = await opened(phones, game.users[0])
    point = await tap(page, "[data-move='trump:none']")
    await expect(page.locator("[data-move='3']")).to_be_visible()
    assert await is_at(page, point, ".choice")
    await let_pass(page, A_SLIP)
    await tap(page, point)
    assert await requests(page) == ["trump:none"]
    await let_pass(page, A_LOOK - A_SLIP)
    await tap(page, "[data-move='3']")
    assert await requests(page) == ["trump:none", "3"]


async def test_a_double_tap_on_the_card_that_takes_a_trick_does_not_lead(app_club, phones):
    game = await five_cards(app_club, round_robin("7S 8S 9H TH 8D", "AS KS QH JH 9D", stock="6C"))
    await game.move("9H")
    page = await opened(phones, game.users[1])
    point = await tap(page, "[data-move=JH]")
    await expect(page.locator(".prompt")).to_have_text("Your lead")
    assert await is_at(page, point, "[data-move]")
    await let_pass(page, A_SLIP)
    await tap(page, point)
    assert await requests(page) == ["JH"]
    await let_pass(page, A_LOOK - A_SLIP)
    await tap(page, "[data-move=AS]")
    assert await requests(page) == ["JH", "AS"]


async def test_a_double_tap_on_arrange_does_not_confirm(app_club, phones):
    game = await Game.start(app_club, "/chinese closed", 2)
    page = await opened(phones, game.users[0])
    point = await tap(page, "[data-move=arrange]")
    await expect(page.locator("[data-move=confirm]")).to_be_visible()
    assert await is_at(page, point, "[data-move=confirm]")
    await let_pass(page, A_SLIP)
    await tap(page, point)
    assert await requests(page) == ["arrange"]


async def test_a_tap_on_a_card_that_has_just_played_itself_queues_nothing(app_club, phones):
    game = await five_cards(app_club, round_robin("AS KS AH JH 9D", "7S 8S 9H TD 8D", stock="6C"))
    page = await opened(phones, game.users[1])
    point = await spot(page, ".held:has([data-card='9H'])")
    await game.move("AH")
    await expect(page.locator(".hand [data-card]")).to_have_count(4)
    assert await is_at(page, point, ".held")
    await let_pass(page, A_SLIP)
    await tap(page, point)
    await expect(page.locator(".raised")).to_have_count(0)


async def test_a_card_that_has_not_moved_is_played_the_moment_that_the_turn_comes(app_club, phones):
    game = await five_cards(app_club)
    page = await opened(phones, game.users[1])
    await game.move("AS")
    await expect(page.locator("[data-move='8S']")).to_be_visible()
    await tap(page, "[data-move='8S']")
    assert await requests(page) == ["8S"]


@pytest.mark.parametrize("is_dragged", [False, True])
async def test_a_finger_that_came_down_before_a_change_does_nothing_however_long_it_stays(
    app_club, phones, is_dragged
):
    game = await five_cards(app_club)
    page = await opened(phones, game.users[0])
    await page.mouse.move(*await spot(page, "[data-move='9D']"))
    await page.mouse.down()
    await game.move("AS", "7S")
    await expect(page.locator(".hand [data-move]")).to_have_count(4)
    await let_pass(page, A_LOOK)
    if is_dragged:
        await page.mouse.move(180, 200, steps=3)
    await page.mouse.up()
    assert await requests(page) == []


async def test_a_tap_on_a_notice_that_has_just_gone_does_not_play_the_card_under_it(app_club, phones):
    game = await five_cards(app_club)
    await app_club.say(game.users[0], "/pause", game.group)
    page = await opened(phones, game.users[0])
    point = await spot(page, ".notice button")
    await app_club.say(game.users[1], "/resume", game.group)
    await expect(page.locator(".notice")).to_have_count(0)
    assert await is_at(page, point, "[data-move]")
    await let_pass(page, A_SLIP)
    await tap(page, point)
    assert await requests(page) == []


async def test_a_double_tap_goes_neither_into_a_dialog_nor_through_it(app_club, phones):
    game = await five_cards(app_club)
    page = await opened(phones, game.users[0])
    card = await spot(page, "[data-move=QH]")
    point = await tap(page, "header button")
    await let_pass(page, A_SLIP)
    await tap(page, point)
    await expect(page.locator(".menu")).to_be_visible()
    await let_pass(page, A_LOOK)
    await tap(page, ".menu button:last-child")
    await tap(page, ".danger")
    await let_pass(page, A_LOOK)
    await tap(page, "dialog .button")
    await expect(page.locator("dialog")).to_have_count(0)
    await tap(page, card)
    assert await requests(page) == []


async def test_a_control_that_stays_as_it_is_takes_quick_taps_but_no_double_tap(app_club, phones):
    game = await Game.start(app_club, "/chinese", 2)
    page = await opened(phones, game.users[0])
    placed = page.locator("[data-row='2'] [data-card]")
    for pause, cards in ((0, 1), (120, 1), (130, 2), (250, 3)):
        await let_pass(page, pause)
        await tap(page, "[data-row='2'] .row-name")
        await expect(placed).to_have_count(cards)
    await tap(page, "[data-row='1'] .row-name")
    await expect(page.locator("[data-row='1'] [data-card]")).to_have_count(1)


async def test_minimising_takes_a_queued_card_back(app_club, phones):
    game = await five_cards(app_club)
    page = await opened(phones, game.users[1])
    await tap(page, ".held:has([data-card='9H'])")
    await expect(page.locator(".raised")).to_have_count(1)
    await tell(page, "visibility_changed", is_visible=False)
    await game.move("QH")
    await tell(page, "visibility_changed", is_visible=True)
    await expect(page.locator("[data-move='9H']")).to_be_visible()
    await let_pass(page, 1400)
    assert await requests(page) == []


async def test_a_queued_card_is_for_the_next_trick_only(app_club, phones):
    game = await five_cards(app_club)
    page = await phones.open(game.users[1])
    await page.evaluate(_NOTE_REQUESTS)
    await page.tap(".held:has([data-card='9H'])")
    await stop_time(page)
    await page.evaluate("""() => {
        const parse = JSON.parse;
        JSON.parse = (text) => (window.isDeaf && text.includes('"view"') ? { type: "pong" } : parse(text));
        window.isDeaf = true;
    }""")
    await game.move("AS", "7S")
    await app_club.settle()
    await page.evaluate("isDeaf = false")
    await game.move("QH")
    await expect(page.locator("[data-move='9H']")).to_be_visible()
    await let_pass(page, 1400)
    assert await requests(page) == []


@pytest.mark.parametrize("line", ["closed", "stalled"])
@pytest.mark.parametrize("labels", [["Pause"], ["Leave the table", "Leave"]])
async def test_leave_or_pause_tapped_with_no_connection_is_refused_and_never_sent(
    app_club, phones, labels, line
):
    game = await five_cards(app_club)
    page = await phones.open(game.users[0])
    await page.evaluate(_NOTE_REQUESTS)
    await page.get_by_label("Menu").tap()
    if line == "closed":
        await app_club.stop()
        await expect(page.locator(".offline")).to_be_visible()
    else:
        await page.evaluate("""() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) { if (!text.includes("ping")) send.call(this, text); };
        }""")
    for label in labels:
        await page.get_by_role("button", name=label, exact=True).tap()
    await tell(page, "visibility_changed", is_visible=False)
    await expect(page.locator(".toast")).to_contain_text("No connection")
    if line == "closed":
        await app_club.start()
    await tell(page, "visibility_changed", is_visible=True)
    await page.tap("[data-move=AS]")
    await expect(page.locator(".prompt")).to_contain_text("Boris")
    assert await requests(page) == ["AS"]
