"""A sheet's page as the bot sees it: a real socket, and entries made the way the page makes them."""

from itertools import count

from bot.sandbox.mini_apps import launch_data

_IDS = count()


def entry(since, kind, **fields):
    return {"id": f"entry-{next(_IDS)}", "since": since, "action": {"type": kind, **fields}}


def write(since, line, step, values, saw=None, insist=False):
    """`values` and `saw` are by column."""
    figures = [
        {"step": step, "column": column, "value": value, "saw": (saw or {}).get(column)}
        for column, value in values.items()
    ]
    return entry(since, "write", line=line, figures=figures, insist=insist)


class Pad:
    def __init__(self, page, user):
        self.page = page
        self.device = f"device-{user.id}"

    @property
    def sheet(self):
        return self.page.view["sheet"]

    @property
    def own(self):
        return self.page.view["own"]

    @property
    def plan(self):
        return next(frame["plan"] for frame in reversed(self.page.frames) if frame.get("plan"))

    @property
    def totals(self):
        return [column["total"] for column in self.sheet["columns"]]

    @property
    def ended(self):
        """Why, or an empty text if the page is to subscribe again."""
        frame = self.page.latest("ended")
        return frame and (frame["text"] or "")

    async def look(self):
        await self.page.catch_up()
        return self.sheet

    async def ask(self, kind, **fields):
        """The answer's data, or a refusal's text."""
        answer = await self.page.ask(kind, topic="sheet", **fields)
        return answer["data"] if answer["type"] == "ok" else answer["text"]

    async def send(self, *entries):
        return await self.ask("entries", device=self.device, entries=list(entries))

    async def do(self, kind, **fields):
        return await self.send(entry(self.sheet["version"], kind, **fields))

    async def write(self, step, values, **how):
        return await self.send(
            write(self.sheet["version"], self.sheet["current"]["line"], step, values, **how)
        )

    async def guest_key(self):
        await self.ask("allow", what="guests", on=True)
        return self.own["guest_link"].partition("=")[2].partition("-")[2]


async def open_pad(club, pages, user, key, launch=None):
    launch = launch or launch_data(user.to_json(), club.clock.now())
    page = await pages.sign_in({"type": "hello", "launch": launch})
    if await page.until("welcome"):
        await page.subscribe("sheet", key)
        await page.until("view", "ended")
    if page.view and page.view["key"] != str(key):  # a member has followed the guests' link
        await page.close()
        return await open_pad(club, pages, user, page.view["key"])
    return Pad(page, user)


def sheet_id(club):
    """The newest."""
    return club.sql("SELECT max(id) FROM sheets")[0][0]


def whole_game(plan, since=0):
    """An entry a figure. The first speaker takes every trick, and the bids break no rule."""
    for deal in plan["deals"]:
        taken = {seat: deal["cards"] * (seat == deal["order"][0]) for seat in deal["order"]}
        bids = taken | {deal["dealer"]: 1}
        for step in deal["steps"]:
            for seat, value in (bids if step == "bids" else taken).items():
                yield write(since, deal["line"], step, {seat: value})
