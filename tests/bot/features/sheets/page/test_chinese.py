"""Chinese poker on a sheet's page."""

from playwright.async_api import expect

from tests.bot.features.sheets.page.evening import Evening
from tests.bot.features.sheets.page.menus import (
    FOUR_BOARDS,
    enter_boards,
    enter_points,
    on_deal,
    pick_cards,
    press,
    type_points,
)
from tests.bot.web.phones import let_pass, stop_time

FANTASY, PLAIN, *_ = FOUR_BOARDS  # the first wins 17: a scoop, queens on top and a flush


def cards_by_row(board):
    return [set(row.split()) for row in board.split("/")]


async def board_on_show(phone):
    rows = await phone.page.evaluate(
        """[...document.querySelectorAll(".picked-row")]
            .map((row) => [...row.querySelectorAll("[data-card]")].map((card) => card.dataset.card))"""
    )
    return [set(row) for row in rows]


async def test_two_writers_and_a_watcher_through_a_cellar_a_reload_and_a_restart(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese pineapple orbits=2", 2)
    await evening.allow("everyone")
    anna, boris = await evening.phone(0), await evening.phone(1, "dark")
    watcher = await evening.guests_phone()

    await type_points(anna, -12)
    await boris.sees(".points-balance")
    await boris.enter("confirm")
    await on_deal(anna, 2)
    await press(anna, "Cards")
    await anna.lose_signal()
    await enter_boards(anna, FANTASY)
    await pick_cards(anna, PLAIN[:17])
    await anna.page.reload()
    await anna.has_unsent(1)
    await enter_boards(anna, PLAIN[17:])
    await press(anna, "Points")
    await enter_points(anna, 21)
    await enter_points(anna, -3)
    await press(anna, "A fantasy has added a deal")
    await type_points(anna, 7)
    await app_club.stop()
    await anna.find_signal()
    await app_club.start()
    await on_deal(watcher, 5)
    await anna.sent()
    assert await watcher.totals() == await anna.totals() == [23, -23]
    await boris.reload()
    await boris.enter("confirm")

    for phone in (anna, boris, watcher):
        await expect(phone.page.locator("[data-over] .step b")).to_have_text(["30", "−30"])
    record, totals = await evening.table.export()
    assert totals == [30, -30]
    assert [deal["points"][0] for deal in record["deals"]] == [-12, 17, 21, -3, 7]
    assert ["boards" in deal for deal in record["deals"]] == [False, True, False, False, False]


async def test_points_can_be_changed_rubbed_out_and_ticked_until_the_last_is_confirmed(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese pineapple", 3)
    keeper = await evening.phone()
    await press(keeper, "Won")
    await expect(keeper.page.locator(".toast")).to_have_text("Tap the points first.")
    await keeper.row(2, ".points-figure")
    await type_points(keeper, -9)
    await type_points(keeper, 4)
    figures = keeper.page.locator(".points-figure")
    await expect(figures).to_have_text(["+4", "+5", "−9"])
    await keeper.row(0, ".points-figure")
    await press(keeper, "Rub out")
    await expect(figures).to_have_text(["", "", "−9"])
    await type_points(keeper, 0)
    await keeper.row(1, ".points-tick")
    await keeper.enter("confirm")
    await keeper.sent()
    await keeper.sees('[data-seat="1"] .mark.fantasy')
    (deal,) = (await evening.table.export())[0]["deals"]
    assert (deal["points"], deal["next_fantasy"]) == ([0, 9, -9], [0, 14, 0])


async def test_digits_stay_with_their_seat_and_a_quicker_writer_is_not_overwritten(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese pineapple", 3)
    keeper = await evening.phone()
    await press(keeper, "5")
    await evening.table.type("Anna 8")
    await press(keeper, "Won")
    await expect(keeper.page.locator("dialog section p")).to_contain_text(["5", "8"])
    await keeper.tap('[data-keep="theirs"]')
    await expect(keeper.page.locator(".points-figure")).to_have_text(["+8", "", ""])


async def test_keys_take_taps_at_a_typists_pace_and_a_double_tap_does_one_thing(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese pineapple", 2)
    keeper = await evening.phone(is_hasty=False)
    await stop_time(keeper.page)
    for key in ('.pad-key:text-is("1")', '.pad-key:text-is("2")', ".points-sign.lost"):
        await keeper.page.dblclick(key)
    await expect(keeper.page.locator(".points-figure")).to_have_text(["−12", "+12"])
    await let_pass(keeper.page, 450)
    await keeper.enter("confirm")
    await on_deal(keeper, 2)


async def test_a_card_lies_on_one_board_and_can_be_moved(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese pineapple", 2)
    keeper = await evening.phone()
    await press(keeper, "Cards", "Bottom")
    await pick_cards(keeper, "AS KS 8S 7S 4S QS QH 3H 9D 9H 5S 5C 2D")
    await keeper.tap('.picked-row [data-card="3H"]')
    await pick_cards(keeper, "2D 3H 2D")
    assert await board_on_show(keeper) == cards_by_row(FANTASY)
    await keeper.enter("confirm")
    await expect(keeper.page.locator(".pack [aria-pressed=true]")).to_have_count(13)
    await pick_cards(keeper, "AS")
    await expect(keeper.page.locator(".toast")).to_have_text("That card is on another board: Anna")
    assert await board_on_show(keeper) == [set(), set(), set()]

    await enter_boards(keeper, PLAIN)
    await expect(keeper.page.locator(".last-points b")).to_have_text(["+17", "−17"])
    await keeper.undo()
    await on_deal(keeper, 1)
    assert await board_on_show(keeper) == cards_by_row(PLAIN)
    await enter_boards(keeper, "foul")
    await on_deal(keeper, 2)
    await keeper.sent()
    record, totals = await evening.table.export()
    assert (totals, "boards" in record["deals"][0]) == ([17, -17], False)


async def test_a_deal_is_corrected_by_points_or_by_cards(app_club, phones):
    evening = await Evening.start(app_club, phones, "chinese pineapple", 2)
    await evening.table.type("6 -6")
    keeper = await evening.phone()

    async def saved(total):
        await press(keeper, "Save")
        await expect(keeper.page.locator('[data-seat="0"] .standing-total')).to_have_text(str(total))
        await keeper.sent()
        assert await evening.table.totals() == [total, -total]
        await keeper.row(0, ".last-points")

    await keeper.row(0, ".last-points")
    await press(keeper, "9", "Won")
    await keeper.tap("dialog .points-balance")
    await saved(9)
    await press(keeper, "Cards")
    await enter_boards(keeper, FANTASY, PLAIN)
    await saved(17)
    await keeper.tap('dialog .picked-row [data-card="QH"]')
    await pick_cards(keeper, "3S")
    await keeper.enter("confirm")
    await saved(5)
    await press(keeper, "Points", "4", "Won")
    await keeper.tap("dialog .points-balance")
    await saved(4)
