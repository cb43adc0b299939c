"""Someone who reads reports in the app, over a real socket."""

from dataclasses import dataclass

from tests.bot.web.client import Page, signed_in


@dataclass
class Reader:
    page: Page
    topic: str = ""
    report: dict | None = None

    @classmethod
    async def of(cls, club, pages, user):
        return cls(await signed_in(club, pages, user))

    async def open(self, topic, key=""):
        """The report, or the reason why there is none."""
        if self.topic:
            await self.page.unsubscribe(self.topic)
        await self.page.subscribe(topic, key)
        self.topic, self.report = topic, await self.page.until("view", "ended")
        return self.report if self.report["type"] == "view" else self.report["text"]

    def blocks(self, kind):
        return [block for block in self.report["blocks"] if block["kind"] == kind]

    def rows(self, *kinds):
        return [
            row
            for kind in kinds or ("rows", "doors", "standings")
            for block in self.blocks(kind)
            for row in block["rows"]
        ]

    def row(self, words):
        return next(row for row in self.rows() if words in row.get("title", row.get("name")))

    @property
    def standings(self):
        return [(row["name"], *row["cells"]) for row in self.rows("standings")]

    @property
    def figures(self):
        return {each["label"]: each["value"] for block in self.blocks("figures") for each in block["figures"]}

    async def follow(self, words):
        return await self.open(**self.row(words)["link"])

    async def ask(self, kind, **fields):
        return await self.page.ask_at_once(kind, topic=self.topic, **fields)

    async def options(self, name):
        """Of a filter, or of the tabs. By label."""
        own = {each["name"]: each["options"] for each in self.report["filters"]} | {
            "tab": self.report["tabs"]
        }
        offered = own[name] or (await self.ask("options", filter=name))["data"]["options"]
        return {option["label"]: option["key"] for option in offered}

    async def choose(self, name, label):
        return await self.open(self.topic, (await self.options(name))[label])
