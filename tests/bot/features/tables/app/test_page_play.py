"""What a hand does to the page: taps, drags and keys."""

import pytest
from playwright.async_api import expect

from engine.cards import DECK_52
from tests.bot.club import round_robin
from tests.bot.features.tables.test_playing_on import finish
from tests.bot.web.phones import Game, at_rest, settled, spoilt_labels

THREE_CARDS = round_robin("AS KH 6D", "QS 9S 8H", stock="JC")
PINEAPPLE = ["QS", "QH", "9D", "AS", "AD", "9C", "2H", "3D"]
# It is held for a second, which a test that polls could miss.
NOTE_A_FULL_TRICK = """() => {
    window.fullTrick = new Promise((resolve, reject) => {
        setTimeout(reject, 30000);
        new MutationObserver(() => {
            const cards = [...document.querySelectorAll(".taken [data-card]")];
            if (cards.length) resolve(cards.map((each) => each.dataset.card));
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    fullTrick.catch(() => {});
}"""
COUNT_ANIMATIONS = """() => {
    window.animations = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) { animations++; return animate.apply(this, given); };
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => animations++, true);
}"""


async def after_the_bids(club):
    game = await Game.start(club, "/raspisnoy schedule=3,1", 2, THREE_CARDS)
    await game.move("1", "1")
    return game


async def press(page, *keys):
    for key in keys:
        await settled(page)
        await page.keyboard.press(key)


async def drag(page, source, target):
    await settled(page)
    await page.hover(source)
    await page.mouse.down()
    box = await page.locator(target).bounding_box()
    await page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    await page.mouse.up()


async def test_a_card_moves_before_the_answer_and_returns_if_refused(app_club, phones):
    game = await after_the_bids(app_club)
    page, held = await phones.open(game.users[0]), []

    def delay_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: held.append((server, text)) if '"move"' in text else server.send(text))

    await page.route_web_socket("**/socket", delay_moves)
    await page.reload()
    await page.tap("[data-move=AS]")
    await expect(page.locator(".played [data-card=AS]")).to_be_visible()
    await expect(page.locator("[data-move], .hand [data-card=AS]")).to_have_count(0)

    server, text = held[0]
    server.send(text.replace('"move":"AS"', '"move":"QS"'))
    await expect(page.locator(".toast")).to_contain_text("is not in the hand.")
    await expect(page.locator(".hand [data-move=AS]")).to_be_visible()
    await expect(page.locator(".played")).to_have_count(0)


async def test_a_barred_card_or_bid_gives_its_reason(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy schedule=3", 2, THREE_CARDS)
    page = await phones.open(game.users[1])
    await game.move("1")
    await page.tap(".choice.barred")
    await expect(page.locator(".toast")).to_contain_text("The dealer may not bid 2")
    await game.move("1", "AS")
    await expect(page.locator(".hand [data-move]")).to_have_count(2)
    await page.tap(".held:has([data-card='8H'])")
    await expect(page.locator(".toast")).to_have_text("You must follow spades.")


@pytest.mark.parametrize(("lead", "is_played"), [("AS", True), ("KH", False)])
async def test_a_queued_card_is_played_in_turn_unless_it_has_become_illegal(
    app_club, phones, lead, is_played
):
    game = await after_the_bids(app_club)
    await app_club.restart(pace=1)
    page = await phones.open(game.users[1])
    await page.tap(".held:has([data-card='9S'])")
    await expect(page.locator(".raised [data-card='9S']")).to_be_visible()
    await expect(page.locator("[data-move]")).to_have_count(0)
    await page.evaluate(NOTE_A_FULL_TRICK)
    await game.move(lead)
    if is_played:
        assert await page.evaluate("fullTrick") == ["AS", "9S"]
        await expect(page.locator(".played")).to_have_count(0)  # held, and then gathered
    else:
        await expect(page.locator(".toast")).to_contain_text("The queued card cannot be played")
    assert ("9S" not in (await game.table()).view_of(1).hand) == is_played


async def test_cards_are_dragged_onto_the_board_and_back_and_outlive_a_reload(app_club, phones):
    game = await Game.start(app_club, "/chinese", 2, PINEAPPLE)
    page = await phones.open(game.users[0])
    top = page.locator("[data-row='0']")
    for card in ("QS", "QH", "9D"):
        await drag(page, f"[data-move='{card}']", "[data-row='0']")
    await drag(page, ".loose:has([data-card='9D'])", ".placing-hand")
    await expect(top.locator("[data-card]")).to_have_count(2)
    await page.tap("[data-move=AS]")
    await page.tap("[data-move='row:2']")
    await expect(page.locator("[data-row='2'] [data-card=AS]")).to_be_visible()
    await game.until(lambda table: "AS" in table.seats[0].draft)
    await page.tap(".loose:has([data-card=AS])")
    await game.until(lambda table: "AS" not in table.seats[0].draft)
    await expect(top).to_contain_text("Pair of queens+7")
    await expect(page.locator(".prompt")).to_have_text("Place 3 cards")

    await page.reload()
    await expect(top).to_contain_text("Pair of queens+7")
    await expect(page.locator(".placing-hand [data-card]")).to_have_count(3)


async def test_a_whole_board_is_sorted_filled_by_rows_and_cleared(app_club, phones):
    hand = ["AS", "AH", "KS", "KH", "2C", "3D", "4H", "6S", "8C", "9D", "JH", "QC", "QD"]
    game = await Game.start(app_club, "/chinese closed", 2, hand)
    page = await phones.open(game.users[0])
    held = page.locator(".placing-hand [data-card]")
    await expect(held.nth(1)).to_have_attribute("data-card", "AH")
    await page.get_by_text("By suit").tap()
    await expect(held.nth(1)).to_have_attribute("data-card", "KS")
    await page.tap("[data-row='0']")
    for card in ("2C", "3D", "4H", "AS"):
        await page.tap(f"[data-move='{card}']")
    await expect(page.locator("[data-row='2'] [data-card]")).to_have_attribute("data-card", "AS")
    await expect(page.locator(".prompt")).to_have_text("Place 9 cards")
    await page.get_by_label("Clear").tap()
    await expect(page.locator(".prompt")).to_have_text("Place 13 cards")
    await expect(held).to_have_count(13)


async def test_the_keyboard_is_enough(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy schedule=3", 2, THREE_CARDS)
    page = await phones.open(game.users[0])
    await press(page, "ArrowRight", "ArrowRight", "Enter")
    await expect(page.locator(".prompt")).to_contain_text("Boris")
    await game.move("1")
    await expect(page.locator("[data-move='6D']")).to_be_focused()
    await press(page, "ArrowLeft", "Space")
    await expect(page.locator(".prompt")).not_to_have_text("Your lead")
    await expect(page.locator(".played [data-card=KH]")).to_be_visible()
    assert (await game.table()).state.deal.cloth.bids == (1, 1)

    game = await Game.start(app_club, "/chinese", 2, PINEAPPLE)
    page = await phones.open(game.users[0])
    await press(page, "ArrowRight", *["Enter"] * 5)
    await expect(page.locator("[data-move=confirm]")).to_be_focused()
    await press(page, "Enter")
    await expect(page.locator(".prompt")).to_contain_text("Boris")


async def test_a_dialog_takes_the_focus_and_gives_it_back(app_club, phones):
    game = await after_the_bids(app_club)
    page = await phones.open(game.users[0])
    await press(page, "Tab", "Enter")
    await expect(page.locator("dialog").get_by_label("Close")).to_be_focused()
    await press(page, "Shift+Tab")
    await expect(page.locator("#app :focus")).to_have_count(0)
    await press(page, "Escape")
    await expect(page.get_by_role("button", name="Menu")).to_be_focused()


async def test_a_card_is_dragged_out_of_the_fan(app_club, phones):
    game = await after_the_bids(app_club)
    page = await phones.open(game.users[0])
    await drag(page, "[data-move=KH]", ".watermark")
    await expect(page.locator(".played:has(.led) [data-card=KH]")).to_be_visible()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
async def test_nothing_moves_for_someone_who_asks_for_less_motion(app_club, phones, motion):
    game = await after_the_bids(app_club)
    page = await phones.open(game.users[0], reduced_motion=motion)
    await page.evaluate(COUNT_ANIMATIONS)
    await page.tap("[data-move=AS]")
    await expect(page.locator(".prompt")).to_contain_text("Boris")
    await game.move("QS")
    await expect(page.locator(".played")).to_have_count(0)
    await at_rest(page)
    assert (await page.evaluate("animations") == 0) == (motion == "reduce")


async def test_names_are_text_everywhere(app_club, phones):
    names = ["<img src=x onerror=a()>", "<b>{0}</b>&amp; $&"]
    game = await Game.start(app_club, "/joker quick stake=1", 2, names=names)
    page = await phones.open(game.users[1])
    await expect(page.locator(".seat .name")).to_have_text(names)
    await expect(page.locator(".prompt")).to_have_text(f"{names[0]} is naming the trump…")
    await game.play()
    await page.locator("[data-over]").get_by_text("Scoresheet").tap()
    await expect(page.locator(".sheet .name")).to_have_text(names)
    await expect(page.locator("img")).to_have_count(0)


async def test_a_name_that_is_cut_keeps_the_number_that_tells_it_from_its_namesake(app_club, phones):
    game = await Game.start(app_club, "/raspisnoy quick", 2, names=["Konstantin Petrovich"] * 2, computers=4)
    page = await phones.open(game.users[0])
    await page.get_by_label("Scoresheet").tap()
    await expect(page.locator(".sheet .numbered")).to_have_text("Konstantin Petrovich 2")
    await at_rest(page)
    assert await spoilt_labels(page) == []


async def test_sound_can_be_switched_off_for_good_and_haptics_go_on(app_club, phones):
    game = await after_the_bids(app_club)
    page = await phones.open(game.users[0])
    await page.add_init_script("""
        window.heard = [];
        window.TelegramWebviewProxy = { postEvent: (type) => heard.push(type) };
        window.AudioContext = class extends AudioContext { constructor() { super(); heard.push("sound"); } };
    """)
    await page.reload()
    await page.get_by_label("Menu").tap()
    assert "sound" in await page.evaluate("heard")
    await page.get_by_role("switch", name="Sound").tap()
    await page.reload()
    await page.tap("[data-move=AS]")
    heard = await page.evaluate("heard")
    assert ("web_app_trigger_haptic_feedback" in heard, "sound" in heard) == (True, False)


async def test_a_jokers_calls_leave_a_trick_of_ten_in_sight(app_club, phones):
    deck = [*DECK_52[:9], "X1"]
    game = await Game.start(app_club, "/raspisnoy deck=54 schedule=5 joker_as_card=true", 10, deck)
    await game.play(lambda public: len(public.cloth.trick.plays) == 9)
    page = await phones.open(game.users[9])
    await page.tap("[data-move=X1]")
    *cards, calls = [await each.bounding_box() for each in await page.locator(".played, .calls").all()]
    assert len(cards) == 9
    assert max(card["y"] + card["height"] for card in cards) < calls["y"] < 640 - calls["height"]
    await page.tap("[data-move='X1:low']")
    await expect(page.locator(".calls")).to_have_count(0)


async def test_playing_on_alone_deals_again_with_the_score_so_far(app_club, phones):
    (anna,) = await app_club.users(1)
    await app_club.tap(anna, await app_club.say(anna, "/chinese closed clock=none"), "Start")
    page = await phones.open(anna)
    first = await finish(app_club, await app_club.table(anna.private))
    await page.get_by_role("button", name="Play on").tap()
    await expect(page.locator("[data-over]")).to_have_count(0)
    await expect(page.locator("h1")).to_contain_text("Deal 1")
    await page.get_by_role("button", name="Scoresheet").tap()
    await expect(page.get_by_role("row").filter(has_text="Carried")).to_contain_text(
        str(max(first.sheet.totals))
    )
