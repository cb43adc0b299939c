"""Whole games on the page, through all that an evening can bring."""

import pytest
from playwright.async_api import expect

from benchmarks.thumb import computers_game
from tests.bot.features.sheets.page.evening import Evening


async def require_the_same_game(evening, played, *phones):
    for phone in phones:
        await phone.sees("[data-over]")
        await phone.sent()
        for total in played.totals:
            await expect(phone.page.locator("[data-over]")).to_contain_text(str(total).replace("-", "−"))
    record, totals = await evening.export()
    assert totals == list(played.totals)
    assert [(deal.get("bids"), deal["taken"]) for deal in record["deals"]] == [
        (row.bids and list(row.bids), list(row.taken)) for row in played.rows
    ]


@pytest.mark.parametrize(("game", "preset"), [("raspisnoy", "quick"), ("joker", "nines")])
async def test_two_writers_and_a_watcher_through_a_cellar_a_reload_and_a_restart(
    app_club, phones, game, preset
):
    played = computers_game(game, preset, 4, 1, "easy")
    evening = await Evening.start(app_club, phones, f"{game} {preset}")
    await evening.allow("everyone")
    anna, boris = await evening.phone(0), await evening.phone(1, "dark")
    watcher = await evening.guests_phone()

    for number, row in enumerate(played.rows, start=1):
        writer = anna if 4 <= number <= 9 or number % 2 else boris
        await writer.sees(f'[data-deal="{number}"]')
        if number == 4:
            await anna.lose_signal()
        if number == 6:
            await anna.reload()
        if number == 8:
            await app_club.stop()
            await anna.find_signal()
        if number == 9:
            await app_club.start()
        if number == 11:
            await watcher.sees('[data-deal="11"]')
            assert await watcher.totals() == await anna.totals() == list(played.running[10])
            await boris.reload()
        await (writer.copy if number % 3 else writer.copy_in_turn)(number, row)

    await require_the_same_game(evening, played, anna, boris, watcher)
    assert app_club.sql("SELECT live, status FROM games") == [(1, "finished")]


async def test_a_whole_game_with_no_connection(app_club, phones):
    played = computers_game("joker", "classic", 4, 2, "easy")
    evening = await Evening.start(app_club, phones, "joker classic")
    keeper = await evening.phone()
    await keeper.lose_signal()
    for number, row in enumerate(played.rows, start=1):
        await keeper.copy_in_turn(number, row)
    await keeper.reload()
    await keeper.has_unsent(keeper.taps)
    await keeper.find_signal()
    await require_the_same_game(evening, played, keeper)
