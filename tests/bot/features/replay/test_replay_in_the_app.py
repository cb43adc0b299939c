"""The topic `replay`, and its screen."""

from playwright.async_api import expect

from tests.bot.features.replay.test_replay_in_the_chat import CLOSED, one_deal_played
from tests.bot.web.client import signed_in
from tests.bot.web.phones import axe_findings, press_back, spoilt_labels


async def test_no_frame_has_a_card_of_the_deal_under_way_and_a_stranger_gets_none(app_club, pages):
    game = await one_deal_played(app_club)
    page = await signed_in(app_club, pages, game.users[0])
    await page.subscribe("replay", game.id)
    assert (await page.until("view"))["deals"] == [{"number": 1, "about": "2 cards", "points": 2}]
    photos = app_club.app.core.photos
    assert [photos.owner(each["photo"]) for each in page.latest("view")["players"]] == [
        user.id for user in game.users
    ]
    assert len((await page.ask("deal", topic="replay", number=1))["data"]["steps"]) == 8
    assert (await page.ask("deal", topic="replay", number=2))["type"] == "refused"
    assert "AH" in str(page.frames)
    assert not [card for card in ("QC", "JD", "8S", "TH") if f"'{card}'" in str(page.frames)]
    for user, key, why in (
        (game.users[0], f"{game.id}-2", "played to its end"),
        (game.users[0], "nonsense", CLOSED),
        (app_club.sandbox.add_user("Vera"), game.id, CLOSED),
    ):
        other = await signed_in(app_club, pages, user)
        await other.subscribe("replay", key)
        assert why in await other.closed()
        assert other.view is None


async def test_from_a_table_and_its_result_through_the_deals_and_back(app_club, phones):
    game = await one_deal_played(app_club)
    page = await phones.open(game.users[0], is_native=True, is_hasty=True)
    said = page.locator(".replay-said")

    async def tap(label, wanted):
        await page.get_by_role("button", name=label, exact=True).tap()
        await expect(said).to_contain_text(wanted)

    await page.get_by_role("button", name="Menu").tap()
    await tap("Replay", "As dealt")
    await expect(page.get_by_role("button", name="Next deal")).to_have_count(0)
    await press_back(page)
    await expect(page.locator(".play")).to_be_visible()
    await game.play()
    await tap("Replay", "As dealt")
    await tap("A move on", "Bid 1")
    await tap("A trick on", "Pass")
    await tap("A trick on", "takes the trick")
    await expect(page.locator(".replay-laid.won [data-card=AH]")).to_be_visible()
    await expect(page.locator(".spent")).to_have_count(2)
    assert (await axe_findings(page), await spoilt_labels(page)) == ([], [])
    await app_club.restart()
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".spent")).to_have_count(1)
    await tap("Next deal", "As dealt")
    await expect(page.locator("[data-card=QC]")).to_be_visible()
    await page.get_by_role("button", name="Deals").tap()
    assert await axe_findings(page) == []
    await page.locator(".replay-deals button").first.tap()
    await expect(page.locator("[data-card=AH]")).to_be_visible()
    await page.get_by_role("slider").fill("6")
    await tap("Play by itself", "Deal over")
    await press_back(page)
    await expect(page.locator(".replay")).to_have_count(0)
