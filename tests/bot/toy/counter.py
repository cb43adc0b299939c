"""A whole feature in one file: each person has a number, which goes up from the chat and from the app."""

from collections import Counter
from pathlib import Path
from typing import Literal

from aiogram import Router
from pydantic import BaseModel, TypeAdapter

from bot.core.errors import StaleButtonError
from bot.core.events import Listeners
from bot.telegram.filters import command
from bot.telegram.screen import Button, Screen
from bot.web.frames import RequestData
from bot.web.topics import Topic


class Counts:
    """The command and the view that both clients share."""

    def __init__(self):
        self.by_user = Counter()
        self.on_change = Listeners()

    def add_one(self, user, seen=None):
        if seen not in (None, self.by_user[user]):
            raise StaleButtonError
        self.by_user[user] += 1
        self.on_change.tell(user)


router = Router()


@router.message(command("count"))
async def count_command(_, context, counts: Counts):
    counts.add_one(context.user)
    button = Button("Open the counter", web_app=f"{context.client.core.settings.web_url}/?counter")
    context.reply(Screen(f"Counted to {counts.by_user[context.user]}", [[button]]))


class AddOne(RequestData):
    type: Literal["add"]
    seen: int  # so that a request which comes twice counts once


class CountView(BaseModel):
    count: int


class CounterTopic(Topic[AddOne]):
    requests = TypeAdapter(AddOne)

    def __init__(self, counts, tasks):
        self._counts = counts
        self._tasks = tasks
        self._subscriptions = set()
        counts.on_change.add(self._changed)

    async def subscribe(self, subscription):
        self._subscriptions.add(subscription)

    def unsubscribe(self, subscription):
        self._subscriptions.remove(subscription)

    async def catch_up(self, subscription):
        await subscription.show(CountView(count=self._counts.by_user[subscription.viewer.user]))

    async def answer(self, subscription, request):
        self._counts.add_one(subscription.viewer.user, request.seen)

    def _changed(self, user):
        for subscription in self._subscriptions:
            if subscription.viewer.user == user:
                self._tasks.spawn(subscription.refresh())


def plug_in(core, chat, web):
    counts = Counts()
    chat.give(counts=counts)
    chat.add(router)
    web.add("counter", CounterTopic(counts, web.tasks), Path(__file__).parent / "page/counter")
