"""What the app costs a phone: the page's weight, its frames, and the time to open it.

Run `python -m benchmarks.page`. It needs Chromium, and exits with 1 if a target is missed.
"""

import asyncio
import shutil
import sys
from collections.abc import Mapping
from statistics import median
from time import process_time

from playwright.async_api import Browser, async_playwright
from rich.console import Console
from rich.table import Table

from benchmarks.rig import rig, until, until_quiet
from benchmarks.whole_games import tables_of_a_game
from bot.core.http import free_port
from bot.features.tables.app.views import TableViews, table_view
from bot.games import HOSTED
from bot.sandbox import Button, Sandbox, User
from bot.web.frames import view_frame
from locales import words

MOST_PAGE_KB, MOST_FRAME_KB = 80, 3
MOST_SECONDS, MOST_SECONDS_FOR_HOME = 1.5, 1
BITS_A_SECOND, CPU_SLOWDOWN, ROUND_TRIP_MS = 1_600_000, 4, 150
OPENINGS = 7

GAMES: tuple[tuple[str, int, Mapping[str, object]], ...] = (
    ("raspisnoy", 4, {}),
    ("raspisnoy", 2, {"deck": 54}),
    ("raspisnoy", 10, {"deck": 54}),
    ("joker", 4, {"teams": True}),
    ("chinese", 3, {"orbits": 5}),
    ("chinese", 4, {"variant": "classic", "orbits": 5}),
)

COMMANDS = ("/raspisnoy schedule=9", "/joker nines", "/chinese closed")
HOME = "Home"

# The second animation frame begins when the first one with cards, or with Home's games, has been painted.
_NOTE_CARDS = """
window.cardsShown = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(".own [data-card], [data-game]")) return;
  observer.disconnect();
  requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
}).observe(document, {childList: true, subtree: true}))
"""
# The typeface comes after the first screen, and holds nothing up.
_BYTES = """performance.getEntries().filter((entry) => !entry.name.endsWith(".woff2"))
  .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""


def frames(name: str, players: int, options: Mapping[str, object]) -> tuple[list[int], float]:
    """The bytes of every seat's frames, in Russian, and the microseconds to write one."""
    views, t, sizes, seconds = TableViews(HOSTED.views), words("ru"), [], 0.0
    for number, table in enumerate(tables_of_a_game(name, players, options)):
        start = process_time()
        shared = views.shared(table, t).model_dump_json()
        for own in filter(None, (views.own(table, user, t) for user in table.players)):
            sizes.append(len(view_frame(1, str(table.id), number, 1000, table_view(shared, own)).encode()))
        seconds += process_time() - start
    return sizes, 1e6 * seconds / len(sizes)


async def dealt_in(sandbox: Sandbox, command: str) -> tuple[User, Button]:
    """Someone with cards in a private game, and the button that opens it."""
    user = sandbox.add_user("Anna", "en")
    user.say(command)
    await until(lambda: any("Start" in button.text for each in user.sees() for button in each.buttons))
    user.tap(user.sees()[-1], user.sees()[-1].button("Start"))
    await until_quiet(sandbox)
    return user, next(button for each in user.sees() for button in each.buttons if button.web_app)


async def opening(browser: Browser, url: str) -> tuple[float, int]:
    """With nothing cached: the seconds until the cards are on screen, and the bytes fetched."""
    page = await browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2)
    tools = await page.context.new_cdp_session(page)
    speed = {"downloadThroughput": BITS_A_SECOND / 8, "uploadThroughput": BITS_A_SECOND / 16}
    await tools.send("Network.enable")
    await tools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": ROUND_TRIP_MS, **speed}
    )
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    await page.add_init_script(_NOTE_CARDS)
    await page.goto(url, wait_until="commit")
    measured = await page.evaluate("cardsShown") / 1000, await page.evaluate(_BYTES)
    await page.close()
    return measured


async def openings() -> dict[str, list[tuple[float, int]]]:
    port, measured = free_port(), {}
    async with (
        rig(None) as stand,
        stand.running(web_url=f"http://127.0.0.1:{port}", web_port=port),
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        for command in COMMANDS:
            user, button = await dealt_in(stand.sandbox, command)
            measured[command] = [await opening(browser, user.open_app(button)) for _ in range(OPENINGS)]
        home = user.open_app(Button(HOME, web_app=f"http://127.0.0.1:{port}"))
        measured[HOME] = [await opening(browser, home) for _ in range(OPENINGS)]
        await browser.close()
    return measured


def main() -> int:
    met = []
    sizes = Table("Game", "Players", "Median frame, kB", "Largest, kB", "To write one, µs")
    for name, players, options in GAMES:
        lengths, microseconds = frames(name, players, options)
        kilobytes = median(lengths) / 1000
        met.append(kilobytes <= MOST_FRAME_KB)
        sizes.add_row(
            name, str(players), f"{kilobytes:.2f}", f"{max(lengths) / 1000:.2f}", f"{microseconds:.0f}"
        )
    times = Table("Screen", "Shown, median, s", "Slowest, s", "The page, gzipped, kB")
    for command, runs in asyncio.run(openings()).items():
        seconds, kilobytes = [each for each, _ in runs], runs[0][1] / 1000
        most_seconds = MOST_SECONDS_FOR_HOME if command == HOME else MOST_SECONDS
        met += [median(seconds) <= most_seconds, kilobytes <= MOST_PAGE_KB]
        times.add_row(command, f"{median(seconds):.2f}", f"{max(seconds):.2f}", f"{kilobytes:.1f}")
    Console().print(sizes, times)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
