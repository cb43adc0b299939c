"""Someone with one screen of the app open, over a real socket."""

from bot.sandbox.mini_apps import launch_data


class Screen:
    def __init__(self, page, topic):
        self.page = page
        self.topic = topic

    @classmethod
    async def open(cls, club, pages, user, topic="home", key="", **more_of_user):
        launch = launch_data(user.to_json() | more_of_user, club.clock.now())
        page = await pages.sign_in({"type": "hello", "launch": launch})
        await page.until("welcome")
        await page.subscribe(topic, key)
        await page.until("view", "ended")
        return cls(page, topic)

    async def view(self):
        return await self.page.catch_up()

    async def ended_with(self):
        await self.view()
        return (self.page.latest("ended") or {}).get("text")

    async def ask(self, kind, **fields):
        answer = await self.page.ask(kind, topic=self.topic, **fields)
        assert answer["type"] == "ok", answer
        return answer["data"]

    async def refusal(self, kind, **fields):
        answer = await self.page.ask(kind, topic=self.topic, **fields)
        assert answer["type"] == "refused", answer
        return answer["text"]

    async def begin(self, game, company, **more):
        """From Home. The key of what was opened."""
        answer = await self.ask("open", game=game, company=company, **more)
        assert answer["kind"] == "opened", answer
        return answer["place"]["key"]
