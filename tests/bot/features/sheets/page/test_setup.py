"""Setting a sheet up on the page."""

from playwright.async_api import expect

from bot.features.sheets.view.links import new_sheet_key
from tests.bot.features.sheets.page.evening import Evening
from tests.bot.features.sheets.page.menus import button, from_menu, press
from tests.bot.web.phones import press_back

NAMES_IN_ORDER = ".standing-name .name"


async def after_a_game(club, phones):
    evening = await Evening.start(club, phones, "raspisnoy schedule=1", 3)
    await evening.table.type("1 0 1\n1 0 0")
    evening.id = new_sheet_key(evening.table.chat.id)
    return evening


async def test_last_times_players_start_in_three_taps_and_back_leaves_the_setting_up(app_club, phones):
    keeper = await (await after_a_game(app_club, phones)).phone()
    await press(keeper, "Joker")
    await keeper.sees(".setup-order")
    await press_back(keeper.page)
    await press(keeper, "Chinese poker")
    await keeper.tap(".setup-again")
    await press(keeper, "Start")
    await expect(keeper.page.locator(NAMES_IN_ORDER)).to_have_text(["Anna", "Boris", "Vera"])
    await keeper.sees(".points-keys")
    await press_back(keeper.page)
    await keeper.sees(".home-table")


async def test_the_roster_guests_and_rules(app_club, phones):
    evening = await after_a_game(app_club, phones)
    keeper = await evening.phone()
    await press(keeper, "Joker")
    await keeper.tap(".setup-rules")
    await press(keeper, "Pairs", "Close", "Vera", "Boris", "Anna", "Boris")
    await expect(button(keeper, "Players: 4")).to_be_disabled()
    guest = keeper.page.get_by_label("A new name")
    for typed, refusal in (("vera", "on the sheet already"), ("x" * 25, "at most 24")):
        await guest.fill(typed)
        await guest.press("Enter")
        await expect(keeper.page.locator(".toast")).to_contain_text(refusal)
    await guest.fill("<b>Otto</b>, boris")
    await press(keeper, "Add", "Start")
    await expect(keeper.page.locator(NAMES_IN_ORDER)).to_have_text(["Vera", "Anna", "<b>Otto</b>", "Boris"])
    await keeper.sees('[data-seat="3"] .standing-dealer')
    await keeper.sees(".standing-sides")

    # The club's Anna may be a namesake of the keeper, who has not said That's me.
    await from_menu(keeper, "claim")
    await expect(keeper.page.locator(".claims small")).to_have_count(0)
    other = await evening.phone()
    await press(other, "Carry on with this sheet")
    await other.sees(".standing-sides")


async def test_in_private_the_keepers_own_name_is_theirs(app_club, phones):
    evening = await after_a_game(app_club, phones)
    evening.id = "new"
    keeper = await evening.phone(1)
    await press(keeper, "Chinese poker")
    await keeper.page.get_by_label("A new name").fill("Otto")
    await press(keeper, "Add", "Boris", "Start")
    await from_menu(keeper, "claim")
    await expect(keeper.page.locator(".claims li").last).to_contain_text("Borisyou")


async def test_those_who_join_in_the_chat_are_seated_and_see_the_game_start(app_club, phones):
    evening = await Evening.start(app_club, phones, "joker", 0)
    evening.users = [*evening.users, boris := app_club.sandbox.add_user("Boris", "en")]
    boris.join(evening.table.chat)
    keeper, watcher = await evening.phone(0), await evening.phone(1)
    await press(keeper, "Anna")
    await evening.table.tap("Join", user=boris)
    await expect(keeper.page.locator(".setup-order .name")).to_have_text(["Anna", "Boris"])
    await expect(watcher.page.locator(".setup .field")).to_have_count(0)
    await keeper.page.get_by_label("A new name").fill("Otto, Ivan")
    await press(keeper, "Add", "Start")
    await expect(watcher.page.locator(NAMES_IN_ORDER)).to_have_text(["Anna", "Boris", "Otto", "Ivan"])
