"""Whole games in a browser, by the page's marks alone, against players in the chat."""

import asyncio
from contextlib import suppress

import pytest
from playwright.async_api import TimeoutError as PlaywrightTimeoutError
from playwright.async_api import expect

from locales import number
from tests.bot.web.phones import Game


async def tap_any_move(page, rng):
    moves = page.locator("[data-move]:not([data-move=arrange])")
    if count := await moves.count():
        with suppress(PlaywrightTimeoutError):  # a view that was on its way has taken it away
            await moves.nth(rng.randrange(count)).tap(timeout=1000)


@pytest.mark.parametrize(
    ("command", "players", "restart_at"),
    [
        ("/raspisnoy schedule=forehead,3,dark:2,gold:2 blind_bids=true joker_as_card=true", 3, None),
        ("/joker nines pulkas=1", 2, 20),
        ("/chinese fantasy=off", 2, None),
    ],
)
async def test_a_whole_game_with_players_in_the_app_and_in_the_chat(
    app_club, phones, command, players, restart_at
):
    club = app_club
    game = await Game.start(club, command, players)
    async with asyncio.timeout(240):
        pages = {user.id: await phones.open(user, is_hasty=True) for user in game.users[:-1]}
        while (table := await game.table()).is_open:
            if restart_at and table.turns >= restart_at:
                restart_at = None
                await club.restart()
            waiting = next((seat.user for seat in table.seats if seat.turn), None)
            if waiting in pages:
                await tap_any_move(pages[waiting], club.rng)
            elif club.on_turn(game.users[-1:]):
                await club.move(game.users[-1])
            await club.settle()

        _, replay = await club.export(game.users[0], game.group)
        podium = [number(total) for total in sorted(replay.sheet.totals, reverse=True)]
        assert all(seat.own_moves >= 3 and not seat.covered_moves for seat in table.seats)
        assert restart_at is None
        for page in pages.values():
            await expect(page.locator("[data-over] .step b")).to_have_text(podium)
            await expect(page.locator("[data-move]")).to_have_count(0)

        page = pages[game.users[0].id]
        await page.get_by_role("button", name="Rematch").tap()
        await expect(page.locator(".lobby-seat").first).to_be_visible()
        await club.settle()
        await club.tap(game.users[0], club.find(game.users[0], "Start", game.group), "Start")
        await expect(page.locator("h1")).to_contain_text("Deal 1 /")
        await expect(page.locator("[data-over]")).to_have_count(0)
