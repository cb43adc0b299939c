"""People round a real table, with its sheet open on their phones."""

from playwright.async_api import expect

from benchmarks.thumb import Thumb
from bot.sandbox import Button
from locales import words
from tests.bot.club import NAMES
from tests.bot.features.sheets.app.pad import open_pad, sheet_id
from tests.bot.features.sheets.driver import SheetDriver
from tests.bot.web.client import Pages

# A browser that is put offline keeps its open sockets, and a phone in a cellar does not.
_NOTE_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
};"""
_LOSE_SOCKETS = "sockets.splice(0).forEach((socket) => { socket.close(); socket.onclose?.(); })"
_FIGURES = """(step) => Object.fromEntries([...document.querySelectorAll("[data-seat]")].map((row) =>
    [row.dataset.seat, row.querySelector(`[data-figure=${step}] b`)?.textContent ?? "."]))"""


class Phone(Thumb):
    async def enter(self, *figures):
        for figure in figures:
            await self.tap(f'[data-enter="{figure}"]')

    async def row(self, seat, selector):
        await self.tap(f'[data-seat="{seat}"] {selector}')

    async def undo(self, times=1):
        for _ in range(times):
            await self.tap("[data-undo]")

    async def figures(self, step="bids"):
        """By seat, with a dot for a blank."""
        return " ".join((await self.page.evaluate(_FIGURES, step)).values())

    async def totals(self):
        rows = await self.page.locator("[data-seat]").count()
        shown = [self.page.inner_text(f'[data-seat="{seat}"] .standing-total') for seat in range(rows)]
        return [int((await each).replace("−", "-")) for each in shown]

    async def sees(self, selector):
        await expect(self.page.locator(selector).first).to_be_visible()
        return self.page

    async def has_unsent(self, count):
        await expect(self.page.locator("[data-unsent]")).to_have_attribute("data-unsent", str(count))

    async def sent(self):
        await self.has_unsent(0)

    async def lose_signal(self):
        await self.sent()
        await self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        await self.page.context.set_offline(True)
        await self.page.evaluate(_LOSE_SOCKETS)

    async def find_signal(self):
        await self.page.context.set_offline(False)

    async def reload(self):
        await self.page.reload()
        await self.sees("[data-seat]")


class Evening:
    """In a group. The first of its people keeps the score."""

    def __init__(self, club, phones, table, users):
        self.club = club
        self.phones = phones
        self.table = table
        self.users = users
        self.id = sheet_id(club)

    @classmethod
    async def start(cls, club, phones, rules, players=4, language="en", names=NAMES):
        users = await club.users(min(players + 1, 5), language, names)
        table = SheetDriver(club, users[0], club.sandbox.add_group("Friday", members=users))
        await table.command(f"/score {rules} {', '.join(names[:players])}")
        if words(language)("keeper-key-names") in (button.text for button in table.screen.buttons):
            await table.tap(words(language)("keeper-key-names"))  # a name of two words is asked about
        return cls(club, phones, table, users)

    async def phone(self, who=0, theme="light", **options):
        return await self._open(self.users[who], self.id, theme, **options)

    async def guests_phone(self):
        async with Pages(self.club) as pages:
            key = await (await open_pad(self.club, pages, self.users[0], self.id)).guest_key()
        return await self._open(self.club.sandbox.add_user("Otto", "en"), key, "light")

    async def _open(self, user, key, theme, **options):
        page = await self.phones.blank(**{"is_hasty": True} | options)
        await page.add_init_script(_NOTE_SOCKETS)
        button = Button("", web_app=f"{self.club.settings['web_url']}/?sheet={key}")
        await page.goto(user.open_app(button, theme))
        await expect(page.locator("header")).to_be_visible()
        return Phone(page)

    async def ask(self, who, kind, **fields):
        """As from another of that person's devices."""
        async with Pages(self.club) as pages:
            pad = await open_pad(self.club, pages, self.users[who], self.id)
            return await pad.ask(kind, **fields)

    async def allow(self, what):
        await self.ask(0, "allow", what=what, on=True)

    async def export(self):
        """The record, and the totals that `kozyr replay` gives it."""
        await self.club.settle()
        return await self.table.export()

    async def totals(self):
        return (await self.export())[1]

    async def type(self, *rows):
        """Played deals, as lines in the chat."""
        for row in rows:
            await self.table.type(
                "\n".join(" ".join(map(str, each)) for each in (row.bids, row.taken) if each)
            )
