"""Entering a trick game's deals on the page."""

import pytest
from playwright.async_api import expect

from benchmarks.thumb import computers_game
from bot.sandbox.mini_apps import launch_url
from tests.bot.features.sheets.page.evening import Evening, Phone
from tests.bot.web.phones import let_pass, stop_time

FIVES = "raspisnoy schedule=5,5,5"


async def test_any_seat_goes_first_and_any_figure_changes_at_a_tap(app_club, phones):
    evening = await Evening.start(app_club, phones, FIVES)
    keeper = await evening.phone()
    await keeper.row(2, ".standing-player")
    await keeper.enter(2, 1, 0)
    assert await keeper.figures() == "1 0 2 ."
    await expect(keeper.page.locator(".pad-barred")).to_have_text("≠2")
    await expect(keeper.page.locator('[data-enter="2"]')).to_have_count(0)
    await keeper.enter(1)
    await keeper.row(1, '[data-took="1"]')
    await keeper.row(1, "[data-figure=taken]")
    await keeper.enter(2)
    await keeper.row(0, "[data-figure=bids]")
    await keeper.enter(0)
    assert (await keeper.figures(), await keeper.figures("taken")) == ("0 0 2 1", ". 2 . .")
    assert await keeper.asked() == (1, "tricks", 0)
    await expect(keeper.page.locator("[data-enter=confirm]")).to_have_count(0)  # that would be a guess
    await keeper.tap("[data-rest=made]")
    await keeper.sent()
    assert await keeper.totals() == await evening.totals() == [5, 2, 20, 10]


async def test_what_is_forced_fills_itself_in_and_is_undone_with_the_tap(app_club, phones):
    evening = await Evening.start(app_club, phones, "raspisnoy schedule=1,1")
    keeper = await evening.phone()
    await keeper.enter(0, 1, 0)
    assert await keeper.figures() == "0 1 0 1"
    await keeper.row(2, '[data-took="1"]')
    await keeper.sent()
    assert await keeper.totals() == [5, -10, 1, -10]
    await keeper.undo(2)
    await keeper.sent()
    assert (await keeper.figures(), await keeper.asked()) == ("0 1 . .", (1, "bids", 2))
    await evening.table.type("Vera 0")
    await keeper.enter("confirm")
    assert await keeper.figures() == "0 1 0 1"


async def test_a_barred_bid_is_asked_about(app_club, phones):
    evening = await Evening.start(app_club, phones, FIVES)
    keeper = await evening.phone()
    await keeper.enter(1, 1, 1, 1)
    await keeper.row(0, "[data-figure=bids]")
    await keeper.enter(2)
    await keeper.tap("[data-choice=pad-dealer-again]")
    assert (await keeper.figures(), await keeper.asked()) == ("2 1 1 .", (1, "bids", 3))
    await keeper.tap(".pad-key.barred")
    await keeper.tap("[data-choice=pad-let-stand]")
    await keeper.tap("[data-rest=made]")
    await keeper.sent()
    assert await evening.totals() == [20, 10, 10, 10]


async def test_a_double_tap_enters_one_bid_and_quick_taps_enter_each(app_club, phones):
    evening = await Evening.start(app_club, phones, FIVES)
    keeper = await evening.phone(is_hasty=False)
    await stop_time(keeper.page)
    for key, pause in ((1, 100), (1, 200), (1, 0), (0, 0)):
        await keeper.page.click(f'[data-enter="{key}"]', force=True)
        await let_pass(keeper.page, pause)
    assert await keeper.figures() == "1 1 0 ."


async def test_a_tap_meant_for_a_player_who_has_just_bid_goes_to_nobody_else(app_club, phones):
    evening = await Evening.start(app_club, phones, FIVES)
    await evening.allow("own_bids")
    await evening.ask(1, "claim", column=1, mine=True)
    keeper, boris = await evening.phone(is_hasty=False), await evening.phone(1)
    await keeper.enter(1)
    await keeper.sent()
    await stop_time(keeper.page)
    await boris.enter(2)
    await keeper.sees('[data-asking="2"]')
    await keeper.page.click('[data-enter="2"]', force=True)
    assert await keeper.figures() == "1 2 . ."
    await expect(boris.page.locator("[data-enter], [data-undo]")).to_have_count(0)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (
            3,
            {
                "schedule": "1,2,dark:3,gold:3,misere:3,forehead:1,3",
                "all_tricks": "double",
                "empty_gold": "20",
            },
        ),
        (10, {"deck": "54", "schedule": "1,5", "undertrick": "net"}),
    ],
)
async def test_the_page_adds_up_as_the_rules_do(app_club, phones, players, options):
    played = computers_game("raspisnoy", "classic", players, 1, "easy", **options)
    rules = " ".join(f"{name}={value}" for name, value in options.items())
    keeper = await (await Evening.start(app_club, phones, f"raspisnoy {rules}", players)).phone()
    await keeper.lose_signal()
    for number, row in enumerate(played.rows, start=1):
        await keeper.copy_in_turn(number, row)
        assert await keeper.totals() == list(played.running[number])
    for seat, place in enumerate(played.places):
        await expect(keeper.page.locator(f'[data-seat="{seat}"] .standing-place')).to_have_text(
            f"place {place}"
        )


async def test_a_blind_bid_counts_double_before_it_is_sent(app_club, phones):
    evening = await Evening.start(app_club, phones, f"{FIVES} blind_bids=true", 2)
    keeper = await evening.phone()
    await keeper.lose_signal()
    await keeper.tap(".pad-tick")
    await keeper.enter(3, 1, 3)
    assert await keeper.totals() == [60, 2]
    await keeper.find_signal()
    await keeper.sent()
    assert await evening.totals() == [60, 2]


async def test_a_startapp_link_opens_the_sheet_and_the_screen_stays_lit(app_club, phones):
    evening = await Evening.start(app_club, phones, "raspisnoy schedule=1", 2)
    page = await phones.blank(is_hasty=True)
    await page.add_init_script(
        "navigator.wakeLock.request = async () => (window.lit = true, { release: async () => (lit = false) })"
    )
    address, user = app_club.settings["web_url"], evening.users[0].to_json()
    await page.goto(launch_url(address, user, app_club.clock.now(), "dark", f"sheet-{evening.id}"))
    keeper = Phone(page)
    await keeper.enter(1)
    assert await page.evaluate("lit")
    await keeper.enter(1)
    await keeper.sees("[data-over]")
    assert not await page.evaluate("lit")
