"""Puzzles and the chart in the app."""

import json
from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.async_api import expect

from tests.bot.features.coach.driver import app_address, fouled_closed_hand, pass_twice, two_aces
from tests.bot.web.client import signed_in
from tests.bot.web.phones import axe_findings, press_back, spoilt_labels


async def open_puzzle(club, pages, user, puzzle=1):
    page = await signed_in(club, pages, user)
    await page.subscribe("puzzle", puzzle)
    await page.until("view", "ended")
    return page


async def test_no_frame_has_the_answer_or_an_unseen_card_until_a_try_and_the_first_try_stands(
    app_club, pages
):
    game = await two_aces(app_club)
    await pass_twice(game)
    anna, boris = game.users
    await app_club.say(anna, "/review")
    page = await open_puzzle(app_club, pages, anna)
    assert page.view["question"]["own"]["play"]["cards"] == ["AH"]
    assert not any(secret in json.dumps(page.view) for secret in ("6D", "Bid 1"))
    assert (await page.ask("picture", topic="puzzle"))["type"] == "refused"

    turn = page.view["question"]["own"]["turn"]
    for move, outcome in (("5", "refused"), ("0", "ok"), ("1", "refused")):
        assert (await page.ask("move", topic="puzzle", turn=turn, move=move))["type"] == outcome
    assert page.view["answer"]["words"]["outcome"] == "wrong"
    assert page.view["answer"]["words"]["odds"][0] == {"name": "Bid made", "good": 100, "bad": 0}
    picture = (await page.ask("picture", topic="puzzle"))["data"]
    assert Image.open(BytesIO(b64decode(picture["address"].partition(",")[2]))).format == "JPEG"
    assert "6♦" not in picture["description"]
    assert "Deal 2" in (await app_club.say(anna, "/puzzles")).text

    others = await open_puzzle(app_club, pages, boris)
    assert others.view is None
    assert "no longer here" in others.latest("ended")["text"]


async def test_a_tour_from_the_result_through_both_puzzles_to_the_chart(app_club, phones):
    game = await two_aces(app_club)
    page = await phones.open(game.users[0], is_native=True, is_hasty=True)
    await pass_twice(game)
    await page.get_by_role("button", name="Review").click()
    await page.get_by_role("button", name="Your progress").click()
    await expect(page.locator(".coach-tally dd").first).to_have_text("2")
    assert (await axe_findings(page), await spoilt_labels(page)) == ([], [])
    await page.get_by_role("button", name="Solve").click()
    await expect(page.locator('[data-move="1"]')).to_be_visible()
    assert await axe_findings(page) == []
    await page.click('[data-move="1"]')
    await expect(page.locator(".coach-verdict")).to_contain_text("Right!")
    await expect(page.locator(".coach-picture")).to_be_visible()
    assert await axe_findings(page) == []
    await page.get_by_role("button", name="Replay").click()
    await expect(page.locator(".replay-said")).to_contain_text("As dealt")
    await press_back(page)
    await page.get_by_role("button", name="Next puzzle").click()
    await page.get_by_role("button", name="Show the answer").click()
    await expect(page.locator(".coach-verdict")).to_contain_text("returns in 2 days")
    await press_back(page)
    await expect(page.locator(".coach-tally dd")).to_have_text(["0", "1", "1"])


async def test_a_board_is_set_on_the_tables_own_layout_without_the_computer(app_club, phones):
    game, best = await fouled_closed_hand(app_club)
    await app_club.say(game.users[0], "/review")
    page = await phones.blank(is_hasty=True)
    await page.goto(app_address(app_club, game.users[0], "puzzle=1"))
    await expect(page.get_by_role("button", name="Confirm")).to_be_disabled()
    for card in " ".join(reversed(best.split(" / "))).split():
        await page.click(f'.held[data-move="{card}"]')
    await page.click('[data-move="confirm"]')
    await expect(page.locator(".coach-reasons")).to_contain_text("The other way it fouls:")


async def test_a_puzzle_that_is_the_first_screen_has_the_tables_styles(app_club, phones):
    """As after a reload. Without them, the ring round the player is a black disc over their hand."""
    game = await two_aces(app_club)
    await pass_twice(game)
    await app_club.say(game.users[0], "/review")
    page = await phones.blank()
    await page.goto(app_address(app_club, game.users[0], "puzzle=1"))
    await expect(page.locator('[data-move="1"]')).to_be_visible()
    assert (await page.locator(".ring").bounding_box())["width"] < 100
    await expect(page.locator('[data-move="1"]')).to_be_in_viewport(ratio=1)
