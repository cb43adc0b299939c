"""Scenes in the chat: the real bot on the sandbox, photographed in the playground."""

from collections.abc import AsyncIterator
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page

from bot.cli.playground import wordings
from bot.sandbox.chats import Chat
from bot.sandbox.playground import Playground
from bot.sandbox.users import User
from bot.sandbox.wire import Upload
from tests.bot.club import Club
from tests.bot.features.daily.driver import DailyDriver
from tests.bot.features.sheets.driver import BOARDS
from tests.bot.web.phones import open_phones

Scenes = AsyncIterator[tuple[str, Image.Image]]  # each with the name of the picture that it is a part of

_SHOWN = ".chat.current .stage"
_IS_LOADED = "[...document.querySelectorAll('.chat.current img[src]')].every((each) => each.complete)"


class Studio:
    """The playground's group, whose admin does the typing and tapping unless another is named."""

    def __init__(self, club: Club, playground: Playground, page: Page) -> None:
        self.club, self.users, self.group = club, playground.users, playground.group
        self.admin = self.users[0]
        self._page = page

    def clear(self, chat: Chat) -> None:
        for message in list(chat.messages.values()):
            chat.delete(message)

    async def afresh(self, text: str, chat: Chat) -> None:
        self.clear(chat)
        await self.club.say(self.admin, text, chat)

    async def reply(self, chat: Chat, *lines: str) -> None:
        for line in lines:
            screen = next(each for each in reversed(self.admin.sees(chat)) if each.from_bot)
            await self.club.say(self.admin, line, chat, reply_to=screen if chat is self.group else None)

    async def tap(self, chat: Chat, *labels: str, user: User | None = None) -> None:
        for label in labels:
            await self.club.tap(user or self.admin, self.club.find(self.admin, label, chat), label)

    async def screen(self, chat: Chat) -> Image.Image:
        page = self._page
        await page.goto(self.club.sandbox.url)
        await page.locator(f"[data-tab={'group' if chat is self.group else 'user1'}]").click()
        await page.locator(_SHOWN).evaluate("(stage) => { stage.style.flex = '0 0 720px' }")
        await page.wait_for_function(f"() => {_IS_LOADED}")
        shot = await page.locator(_SHOWN).screenshot(animations="disabled")
        await page.goto("about:blank")
        return Image.open(BytesIO(shot))

    def photo(self, chat: Chat) -> Image.Image:
        """The latest picture that the bot has sent there."""
        return Image.open(BytesIO(next(m.photo for m in reversed(self.admin.sees(chat)) if m.photo)))


async def online(studio: Studio) -> Scenes:
    club, group, private, players = studio.club, studio.group, studio.admin.private, studio.users[:3]
    await studio.afresh("/help", private)
    yield "commands", await studio.screen(private)
    await studio.afresh("/settings", private)
    yield "commands", await studio.screen(private)
    await studio.afresh("/privacy", private)
    yield "privacy", await studio.screen(private)

    studio.clear(private)
    await studio.afresh("/raspisnoy schedule=7,4", group)
    for user in players[1:]:
        await studio.tap(group, "Join", user=user)
    await studio.tap(group, "Add computer")
    yield "playing", await studio.screen(group)
    await studio.tap(group, "Rules")
    yield "house-rules", await studio.screen(group)
    await studio.tap(group, "Scoring")
    yield "house-rules", await studio.screen(group)
    await studio.tap(group, "Done", "Start")
    table = await club.table(group)
    while len(table.state.deal.cloth.tricks) < 1 or club.on_turn(players) is not studio.admin:
        await club.move(club.on_turn(players))
        table = await club.table(group)
    yield "playing", await studio.screen(private)
    yield "playing", await studio.screen(group)
    await studio.tap(private, "☰")
    yield "clocks", await studio.screen(private)
    await studio.tap(private, "Back")
    await club.play(players)

    await studio.afresh("/review", private)
    await club.sandbox.until(lambda: club.find(studio.admin, "Retry"))
    yield "review", await studio.screen(private)
    await studio.tap(private, "Retry")
    yield "review", await studio.screen(private)
    await studio.afresh("/history", private)
    await studio.tap(private, "1", "Replay", "⏩", "⏩", "▶", "▶")
    yield "replay", await studio.screen(private)

    await studio.afresh("/daily", private)
    yield "daily", await studio.screen(private)
    daily = DailyDriver(club)
    daily.spare_workers()
    await daily.play(studio.admin)
    await studio.afresh("/daily", private)
    await studio.tap(private, "Result")
    yield "daily", await studio.screen(private)


def old_results(names: list[str]) -> bytes:
    """A year of Fridays."""
    rng, rows = Random(3), [",".join(["Date", *names])]
    for week in range(50):
        day, seated = date(2026, 1, 30) + timedelta(weeks=week), rng.sample(names, 4)
        totals = [
            str(rng.randint(-60, 420) - 12 * at) if name in seated else "" for at, name in enumerate(names)
        ]
        rows.append(",".join([f"{day:%d.%m.%Y}", *totals]))
    return "\n".join(rows).encode()


async def real_cards(studio: Studio) -> Scenes:
    club, group, private = studio.club, studio.group, studio.admin.private
    names = [*(user.name for user in studio.users), "Nino", "Tom"]
    four = ", ".join(names[:4])

    await studio.afresh("/import", group)
    await club.say(studio.admin, "/import raspisnoy", group, document=Upload("club.csv", old_results(names)))
    await club.sandbox.until(lambda: club.find(studio.admin, "✅ Import", group))
    yield "import", await studio.screen(group)
    await studio.tap(group, "Names")
    yield "import", await studio.screen(group)
    await studio.tap(group, "Back", "✅ Import")
    await club.sandbox.until(lambda: "Imported" in studio.admin.sees(group)[-1].text)

    await studio.afresh(f"/score raspisnoy schedule=3,4,5 stake=2 {four}", group)
    await studio.reply(group, "1 0 2 1", "1 0 2 0")
    await studio.tap(group, "2", "0")
    yield "score-keeping", await studio.screen(group)
    await studio.tap(group, "1", "2")
    await studio.reply(group, "2 0 1 1", "0 3 1 2", "0 3 1 1")
    yield "score-keeping", await studio.screen(group)
    await studio.afresh(f"/score raspisnoy schedule=5,6 {four}", private)
    await studio.reply(private, "2 pass 1 3")
    yield "typing", await studio.screen(private)
    await studio.afresh("/stop", private)
    await studio.tap(private, "Yes")
    await studio.afresh(f"/score chinese {names[0]}, {names[1]}", private)
    await studio.reply(private, "\n".join(map(" ".join, zip(names, BOARDS, strict=False))))
    yield "typing", await studio.screen(private)

    await studio.afresh(
        f"/score raspisnoy stake=2 today {names[0]} 212, Nino 305, Tom -30 (at the dacha)", group
    )
    yield "logbook", await studio.screen(group)
    await studio.afresh("/tonight", group)
    yield "evenings", await studio.screen(group)
    await studio.afresh("/season Winter 01.11.2026-28.02.2027", group)
    yield "seasons", await studio.screen(group)
    await studio.afresh("/season", group)
    yield "seasons", await studio.screen(group)
    for command in ("/club", "/roster"):
        await studio.afresh(command, group)
        yield "club", await studio.screen(group)

    for command in (f"/stats raspisnoy {names[1]}", "/year 2026", "/records raspisnoy"):
        await studio.afresh(command, group)
        yield "stats", studio.photo(group)
    for label in ("Rating", "Rivals"):
        await studio.tap(group, label)
        yield "record-book", studio.photo(group)

    await studio.afresh("/tournament raspisnoy schedule=gold:6 stake=0 rounds=3 live", group)
    await studio.reply(group, ", ".join([*names, "Lena", "Misha"]))
    yield "tournaments", await studio.screen(group)
    await studio.tap(group, "Start")
    for number, line in enumerate(("3 2 1 0", "0 1 4 1"), start=1):
        sheet = next(m for m in studio.admin.sees(group) if m.text.startswith(f"Round 1, table {number}"))
        await club.say(studio.admin, line, group, reply_to=sheet)
    await studio.afresh("/tournament", group)
    yield "tournaments", await studio.screen(group)


async def scenes() -> Scenes:
    async with open_phones() as phones:
        page = await phones.blank(height=1000, device_scale_factor=2)
        for story in (online, real_cards):
            with TemporaryDirectory() as folder:
                club = Club(Path(folder))
                playground = Playground(club.sandbox, wordings(), "en")
                await club.start()
                try:
                    async for scene in story(Studio(club, playground, page)):
                        yield scene
                finally:
                    await club.stop()
                    await club.sandbox.stop()
