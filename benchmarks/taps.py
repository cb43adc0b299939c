"""The taps that a deal for four costs on the sheet in the app, over games between computer players.

Run `python -m benchmarks.taps`. Every tap is a real one, in Chromium. It exits with 1 if a target is
missed, or if a sheet ends with other totals than its game.
"""

import argparse
import asyncio
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from aiohttp import ClientSession
from playwright.async_api import Browser, async_playwright
from rich.console import Console
from rich.table import Table

from benchmarks.phone import hello, page_version
from benchmarks.rig import rig, until
from benchmarks.thumb import Thumb, computers_game
from bot.core.http import free_port
from bot.sandbox import Button, Sandbox, User
from engine.game import Level
from engine.sheet import Sheet
from engine.tricks.rules import Row

MOST_ALONE, MOST_WITH_OWN_BIDS = 6, 3
KINDS = ("raspisnoy", "joker")
NAMES = ("Anna", "Boris", "Vera", "Gleb")


@dataclass(frozen=True)
class Club:
    sandbox: Sandbox
    browser: Browser
    url: str

    async def ask(self, user: User, key: str, **request: object) -> tuple[Any, Any]:
        """Over a socket of its own, since setting up is not counted. Gives the view and the answer."""
        async with ClientSession() as session, session.ws_connect(f"{self.url}/socket") as socket:
            view = None
            await socket.send_json(hello(user, await page_version(session, self.url)))
            await socket.send_json({"type": "subscribe", "subscription": 1, "topic": "sheet", "key": key})
            await socket.send_json(
                {"type": "request", "id": 1, "subscription": 1, "key": key, "data": request}
            )
            while (frame := await socket.receive_json(timeout=60))["type"] in ("welcome", "view"):
                view = frame.get("data")
            return view, frame["data"]

    async def open_sheet(self, game: str, users: Sequence[User]) -> str:
        group = self.sandbox.add_group("Friday", members=users)
        users[0].say("/start")
        await until(lambda: any(message.from_bot for message in users[0].sees()))  # the bot is up
        _, opened = await self.ask(users[0], f"new{group.id}", type="open", game=game)
        key: str = opened["key"]
        await self.ask(users[0], key, type="start", names=NAMES)
        await self.ask(users[0], key, type="allow", what="own_bids", on=True)
        for column, user in enumerate(users):
            await self.ask(user, key, type="claim", column=column, mine=True)
        return key

    async def thumb(self, user: User, key: str) -> Thumb:
        page = await self.browser.new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
        await page.goto(user.open_app(Button("", web_app=f"{self.url}/?sheet={key}")))
        await page.wait_for_selector("[data-asking]")
        return Thumb(page)

    async def keep(self, game: str, played: Sheet[Row], *, own_bids: bool) -> int:
        """The taps of the keeper, who plays too."""
        users = [self.sandbox.add_user(name, "en") for name in NAMES]
        key = await self.open_sheet(game, users)
        thumbs = [await self.thumb(user, key) for user in users[: None if own_bids else 1]]
        for number, row in enumerate(played.rows, start=1):
            await thumbs[0].copy(number, row, dict(enumerate(thumbs)))
        await thumbs[0].page.wait_for_selector("[data-over]")
        for thumb in thumbs:
            await thumb.page.close()
        view, _ = await self.ask(users[0], key, type="log")
        if tuple(column["total"] for column in view["sheet"]["columns"]) != played.totals:
            sys.exit(f"A sheet of {game} does not have its game's totals")
        return thumbs[0].taps


async def main(kinds: Sequence[str], games: int, level: Level) -> int:
    table, met = Table("Game", "Deals", "Bids made", "Taps a deal", "With own bids"), []
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    async with (
        rig(None) as stand,
        stand.running(web_url=url, web_port=port),
        async_playwright() as playwright,
    ):
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        club = Club(stand.sandbox, await playwright.chromium.launch(executable_path=chromium), url)
        for game in kinds:
            sheets = [computers_game(game, "classic", len(NAMES), seed, level) for seed in range(games)]
            rows = [row for sheet in sheets for row in sheet.rows]
            made = [
                bid == taken
                for row in rows
                if row.bids
                for bid, taken in zip(row.bids, row.taken, strict=True)
            ]
            alone = shared = 0.0
            for sheet in sheets:
                taps = await asyncio.gather(*(club.keep(game, sheet, own_bids=own) for own in (False, True)))
                alone, shared = alone + taps[0] / len(rows), shared + taps[1] / len(rows)
            met += [alone <= MOST_ALONE, shared <= MOST_WITH_OWN_BIDS]
            table.add_row(
                game, str(len(rows)), f"{sum(made) / len(made):.0%}", f"{alone:.2f}", f"{shared:.2f}"
            )
        await club.browser.close()
    Console().print(table)
    return 0 if all(met) else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--games", type=int, default=3, help="of each kind")
    parser.add_argument("--level", choices=get_args(Level), default="normal")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
