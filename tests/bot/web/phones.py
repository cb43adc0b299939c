"""The app's page in a real browser, on a phone 360 by 640."""

from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from bot.core.actor import Actor
from bot.sandbox.faces import drawn_face
from tests.bot.club import NAMES
from tests.bot.waiting import until
from tests.bot.web.browser import open_browser
from tests.bot.web.client import app_button

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
_LABELS = Path(__file__).with_name("labels.js")
NATIVE_CLIENT = (
    "window.posted = {}; window.TelegramWebviewProxy = {postEvent: (type, data) => posted[type] = data}"
)
# A control's rest after a change is the page's only wait of these lengths. It ends before any tap can come.
_HASTE = """{
    const wait = setTimeout;
    window.setTimeout = (call, delay) =>
        [200, 450].includes(delay) ? queueMicrotask(call) : wait(call, delay);
}"""
_STOP_TIME = """() => {
    const [timers, clear] = [new Map(), clearTimeout];
    let [now, last] = [0, 1e6];
    window.setTimeout = (call, delay = 0) => timers.set(++last, { call, at: now + delay }) && last;
    window.clearTimeout = (id) => timers.delete(id) || clear(id);
    window.letPass = (milliseconds) => {
        now += milliseconds;
        for (const [id, { call, at }] of [...timers]) if (at <= now && timers.delete(id)) call();
    };
}"""
# A page adds its typeface two frames after it first draws.
_TWO_FRAMES = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
# Reading a width lays the page out, which is when it asks for the fonts that it lacks.
_AT_REST = """() => document.body.offsetWidth && document.fonts.status === "loaded"
  && document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""


class Phones:
    def __init__(self, browser):
        self._browser = browser
        self.failures = []

    async def open(self, user, theme="light", button=None, prepare=None, **options):
        page = await self.blank(**options)
        if prepare:
            await prepare(page)
        await page.goto(user.open_app(button or app_button(user), theme))
        await expect(page.locator("header")).to_be_visible()
        return page

    async def blank(self, *, height=640, is_native=False, is_hasty=False, **options):
        """A hasty page takes a tap at once. On any other, Playwright waits as a person would."""
        options = {"reduced_motion": "reduce", "has_touch": True} | options
        page = await self._browser.new_page(viewport={"width": 360, "height": height}, **options)
        page.on("pageerror", lambda error: self.failures.append(error.stack))
        page.on("console", self._note)
        if is_native:
            await page.add_init_script(NATIVE_CLIENT)
        if is_hasty:
            await page.add_init_script(_HASTE)
        return page

    def _note(self, message):
        """A breach of the content policy is only logged. What a restart cuts off is no failure."""
        comes_late = any(folder in message.location["url"] for folder in ("/typeface/", "/photo/"))
        is_cut_off = comes_late and "net::ERR_" in message.text
        if message.type == "error" and "WebSocket" not in message.text and not is_cut_off:
            self.failures.append(message.text)


@asynccontextmanager
async def phones_in(browser):
    phones = Phones(browser)
    try:
        yield phones
    finally:
        for context in browser.contexts:
            await context.close()
    assert phones.failures == [], phones.failures


@asynccontextmanager
async def open_phones():
    """With a browser of their own, for scripts. A test takes the `phones` fixture."""
    async with open_browser() as browser, phones_in(browser) as phones:
        yield phones


async def tell(page, event, **data):
    """As Telegram's client does."""
    await page.evaluate("([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data])


async def press_back(page):
    await tell(page, "back_button_pressed")


async def has_back_button(page):
    return await page.evaluate("JSON.parse(posted.web_app_setup_back_button).is_visible")


async def settled(page):
    """Until every control takes a tap."""
    await expect(page.locator("[aria-disabled]")).to_have_count(0)


async def stop_time(page):
    """From now on the page's timers run only in `let_pass`, so a slow machine changes nothing."""
    await settled(page)
    await page.evaluate(_STOP_TIME)


async def let_pass(page, milliseconds):
    await page.evaluate(f"letPass({milliseconds})")


async def at_rest(page):
    await page.evaluate(_TWO_FRAMES)
    await until(lambda: page.evaluate(_AT_REST), every=0.03)


async def spoilt_labels(page):
    await page.evaluate(_TWO_FRAMES)
    await page.evaluate("document.body.offsetWidth && document.fonts.ready.then(() => {})")
    return await page.evaluate(_LABELS.read_text(encoding="utf-8"))


async def axe_findings(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8"))
    found = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [(each["id"], node["html"]) for each in found["violations"] for node in each["nodes"]]


class Game:
    """People at a table, whose moves a test can make for them. Seat 0 moves first."""

    def __init__(self, club, users, group, table_id):
        self.club = club
        self.users = users
        self.group = group
        self.id = table_id

    @classmethod
    async def start(cls, club, command, players, *decks, language="en", names=NAMES, computers=0):
        users = await club.users(players, language, names)
        await club.without_panel_pictures(users)
        for number, user in enumerate(users[:3]):
            user.set_photo(drawn_face(number))
        club.stack(*decks)
        group = await club.game(users, command, computers)
        return cls(club, users, group, (await club.table(group)).id)

    async def table(self):
        return await self.club.app.features.tables.get(self.id)

    async def tap_move(self, page, move):
        """Returns once the bot has made it. The page shows a move before that."""
        turns = (await self.table()).turns
        await page.click(f'[data-move="{move}"]')
        await self.until(lambda table: table.turns > turns)

    async def until(self, condition):
        """Of the table, for what a page has sent."""

        async def holds():
            return condition(await self.table())

        await until(holds)

    async def until_gone(self):
        """A finished table stays for as long as the bot takes a page to be showing it."""

        async def is_gone():
            await self.club.wait(60)
            return await self.table() is None

        await until(is_gone)

    async def move(self, *moves):
        """Each is made by whoever is on turn; None is the computer's choice."""
        services = self.club.app.features
        for move in moves:
            table = await self.table()
            index, seat = next((index, seat) for index, seat in enumerate(table.seats) if seat.turn)
            move = move or services.tables.computers.at_once(table.game, table.view_of(index), "easy").move
            await services.tables.move(self.id, Actor(seat.user, seat.user), seat.turn.number, move)

    async def play(self, until=lambda public: False):
        """To the end, or until the public view is as wanted."""
        while (table := await self.table()).is_open and not until(table.game.public_view(table.state)):
            if any(seat.turn and seat.present for seat in table.seats):
                await self.move(None)
            else:
                await self.club.wait(10)
