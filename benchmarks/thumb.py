"""A thumb on a sheet's page, which copies the deals of a trick game and counts its taps."""

from collections.abc import Mapping
from random import Random
from typing import Any

from playwright.async_api import Page

from bot.games import HOSTED
from engine.game import Level
from engine.tricks.rules import Row

_ASKED = """() => {
    const { asking, deal, step } = document.querySelector("[data-asking]")?.dataset ?? {};
    return deal ? [Number(deal), step, Number(asking)] : [0, "", 0];
}"""
_OPEN_SEATS = """() => [...document.querySelectorAll("[data-seat]")]
    .filter((row) => row.querySelector("[data-took]")).map((row) => Number(row.dataset.seat))"""


def computers_game(
    name: str, preset: str, players: int, seed: int, level: Level = "normal", **options: str
) -> Any:
    """The scoresheet of a game between computer players, in which the last seat deals first."""
    game, rng = HOSTED.engines[name], Random(seed)
    rules = game.presets[preset].changed(options)
    state, deck = game.start(rules, players, players - 1), game.deck(rules)
    while not game.is_over(state):
        state = game.deal(state, rng.sample(deck, len(deck)))
        while seats := game.to_act(state):
            advice = game.advise(game.seat_view(state, min(seats)), level, rng, lambda: False)
            state = game.apply(state, min(seats), advice.move)
    return state.sheet


class Thumb:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.taps = 0

    async def tap(self, selector: str) -> None:
        self.taps += 1
        await self.page.click(selector)

    async def asked(self) -> tuple[int, str, int]:
        """The deal, the step and the seat. Deal 0 once there are no more."""
        deal, step, seat = await self.page.evaluate(_ASKED)
        return deal, step, seat

    async def until_asked(self, deal: int, step: str) -> None:
        await self.page.wait_for_selector(f'[data-deal="{deal}"][data-step="{step}"]')

    async def copy_in_turn(self, number: int, row: Row) -> None:
        """By the page's marks alone: a key for whoever is asked."""
        while (asked := await self.asked())[0] == number:
            figures = row.bids if row.bids and asked[1] == "bids" else row.taken
            await self.tap(f'[data-enter="{figures[asked[2]]}"]')

    async def copy(self, number: int, row: Row, bidders: Mapping[int, "Thumb"] | None = None) -> None:
        """As someone who knows the page. `bidders` enter their own bids, by seat."""
        if not row.bids:
            return await self.copy_in_turn(number, row)
        while (asked := await self.asked())[:2] == (number, "bids"):
            seat = asked[2]
            bidder, asking = (bidders or {}).get(seat, self), f'[data-asking="{seat}"][data-step="bids"]'
            await bidder.page.wait_for_selector(f'{asking}[data-deal="{number}"]')
            await bidder.tap(f'[data-enter="{row.bids[seat]}"]')
            await self.page.wait_for_selector(asking, state="detached")
        while (asked := await self.asked())[0] == number:
            open_seats = await self.page.evaluate(_OPEN_SEATS)
            missers = [seat for seat in open_seats if row.taken[seat] != row.bids[seat]]
            await self._name_a_misser({seat: row.taken[seat] for seat in missers}, asked[2])
        return None

    async def _name_a_misser(self, tricks: Mapping[int, int], asked: int) -> None:
        if not tricks:
            return await self.tap('[data-rest="made"]')
        first, taken = next(iter(tricks.items()))
        if len(tricks) == 1:
            return await self.tap(f'[data-seat="{first}"] [data-rest="{taken}"]')
        for seat, value in tricks.items():
            if await self.page.is_visible(near := f'[data-seat="{seat}"] [data-took="{value}"]'):
                return await self.tap(near)
        if asked not in tricks:
            await self.tap(f'[data-seat="{first}"] .standing-player')
        return await self.tap(f'[data-enter="{tricks.get(asked, taken)}"]')
