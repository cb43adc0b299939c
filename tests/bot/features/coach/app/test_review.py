"""The review in the app."""

import asyncio

from playwright.async_api import expect

from bot.features.coach import store
from bot.features.tables.commands.computer_pool import ComputersBusyError
from tests.bot.features.coach.driver import pass_twice, two_aces
from tests.bot.waiting import until
from tests.bot.web.client import app_button, workers_held

NOTE_TEXTS = """(element) => {
    window.texts = [];
    const all = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(element.textContent)).observe(element, all);
}"""


async def finished(club, pages):
    game = await two_aces(club)
    opened = [await pages.open(user) for user in game.users]
    await pass_twice(game)
    for page in opened:  # or it is dropped for a turn that it has not shown
        await page.catch_up()
    return game, opened


async def test_a_player_sees_progress_then_their_own_review(app_club, pages):
    game, (annas, boriss) = await finished(app_club, pages)
    anna, boris = game.users
    in_private, in_group = len(anna.sees()), len(boris.sees(game.group))

    async def progress():
        return (await annas.ask_at_once("review"))["data"]["progress"]

    async def has_got_on():
        return await progress() > 0.2

    async with workers_held(app_club, after=2):
        await until(has_got_on)
        assert await progress() == 0.4  # the record and a decision, of those, another, and two deals' luck
    await app_club.settle()
    review = (await annas.ask("review"))["data"]
    assert review["mistakes"] == [
        {"puzzle": deal, "deal": deal, "loss": "9.0", "status": "due"} for deal in (1, 2)
    ]
    assert review["figures"] == {"mistakes": "2 of 2", "each": "9.00", "luck": "+5"}
    assert [rung["name"] for rung in review["ladder"]] == ["strong", "normal", "easy", "you"]
    assert (len(anna.sees()), len(boris.sees(game.group))) == (in_private, in_group)

    await boriss.ask("review")
    assert "no clear mistakes" in (await boriss.ask("review"))["data"]["remark"]


async def test_there_is_none_during_the_game_and_none_for_a_watcher(app_club, pages):
    game = await two_aces(app_club)
    otto = app_club.sandbox.add_user("Otto")
    otto.join(game.group)
    annas, ottos = await pages.open(game.users[0]), await pages.open(otto, app_button(game.users[0]))
    await game.move("0", "0")
    assert (await annas.catch_up())["own"]["review_link"] == ""
    assert "end of the game" in (await annas.ask("review"))["text"]
    await game.move("0", "0")
    assert (await annas.catch_up())["own"]["review_link"].endswith(f"?start=review-{game.id}")
    await annas.ask("review")
    assert "played here yourself" in (await ottos.ask("review"))["text"]


async def test_the_chat_and_the_page_share_one_review(app_club, pages):
    game, (annas, _) = await finished(app_club, pages)
    anna, in_chat = game.users[0], app_club.app.chat.given["review_pages"]
    async with workers_held(app_club, after=5):  # a second working would never end
        await annas.ask_at_once("review")
        assert await in_chat.page(game.id, anna.id) is None
        await app_club.settle()
    for label in ("Retry", "Answer"):
        await app_club.tap(anna, anna.sees()[-1], label)
    assert [each["status"] for each in (await annas.ask("review"))["data"]["mistakes"]] == ["missed", "due"]


async def test_a_review_that_ends_while_the_chat_asks_for_it_is_given(app_club, pages, monkeypatch):
    game, (annas, _) = await finished(app_club, pages)
    in_chat, read = app_club.app.chat.given["review_pages"], store.review

    async def slow_read(*arguments):
        monkeypatch.setattr(store, "review", read)
        found = await read(*arguments)
        has_read.set()
        await app_club.settle()
        return found

    has_read = asyncio.Event()
    async with workers_held(app_club):
        await annas.ask_at_once("review")
        monkeypatch.setattr(store, "review", slow_read)
        asking = asyncio.create_task(in_chat.page(game.id, game.users[0].id))
        await until(has_read.is_set)
    assert await asking is not None


async def test_a_review_that_fails_says_so_once_and_can_be_asked_for_again(app_club, pages, monkeypatch):
    game, (annas, _) = await finished(app_club, pages)

    async def broken(*_):
        raise ComputersBusyError

    with monkeypatch.context() as patch:
        patch.setattr(app_club.app.features.tables.computers, "in_spare_time", broken)
        await annas.ask("review")
        refusal = (await annas.ask("review"))["text"]
        assert (await app_club.say(game.users[0], "/review")).text == refusal
    await annas.ask("review")
    assert len((await annas.ask("review"))["data"]["mistakes"]) == 2


async def test_in_a_browser_it_outlasts_a_restart_and_a_tap_shares_the_chosen_deal(app_club, phones):
    game = await two_aces(app_club)
    page = await phones.open(game.users[0])
    await pass_twice(game)
    async with workers_held(app_club, after=2):
        await page.get_by_role("button", name="Review").click()
        await expect(page.locator(".review-progress")).to_contain_text("40%")
        await app_club.restart()
    await page.get_by_role("button", name="Deal 2").click()
    await page.get_by_role("button", name="Show the answer").click()
    await expect(page.locator(".review-moves")).to_have_text("BetterBid 1PlayedPass")
    assert await page.locator(".coach-picture").evaluate("(img) => img.decode().then(() => img.naturalWidth)")
    await page.get_by_role("button", name="Show the group").click()
    await expect(page.locator(".share")).to_contain_text("Sent to the group")
    await app_club.settle()
    assert "Anna shows deal 2" in game.users[1].sees(game.group)[-1].text


async def test_once_the_table_is_gone_the_button_leads_to_the_review_in_the_chat(app_club, phones):
    game = await two_aces(app_club)
    page = await phones.open(game.users[0])
    await pass_twice(game)
    await expect(page.locator("[data-over]")).to_be_visible()
    show = "(is_visible) => Telegram.WebView.receiveEvent('visibility_changed', {is_visible})"
    await page.get_by_role("button", name="Scoresheet").last.click()
    await page.evaluate(show, False)
    await game.until_gone()
    await page.evaluate(
        "() => { window.TelegramWebviewProxy = {postEvent: (_, data) => window.told = data} }"
    )
    await page.evaluate(show, True)
    await expect(page.locator("dialog")).to_have_count(0)  # it has heard that the table is gone
    await page.get_by_role("button", name="Review").click()
    await page.wait_for_function("() => window.told?.includes('start=review-')")


async def test_the_page_does_not_say_that_a_deal_was_sent_until_the_group_has_it(app_club, phones):
    game = await two_aces(app_club)
    page = await phones.open(game.users[0])
    await pass_twice(game)
    for name in ("Review", "Deal 1", "Show the answer"):
        await page.get_by_role("button", name=name).click()
    await page.locator(".share").evaluate(NOTE_TEXTS)
    game.group.kick_bot()
    await page.locator(".share").click()
    await expect(page.locator(".toast")).to_be_visible()
    await expect(page.locator(".share")).to_have_text("Show the group")
    assert not any("Sent" in text for text in await page.evaluate("texts"))
