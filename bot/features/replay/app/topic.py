"""A replay as something that a page subscribes to. Its key is a `Place`'s."""

from collections.abc import Mapping
from typing import Literal

from pydantic import TypeAdapter

from bot.core.ids import Index
from bot.core.photos import PhotoKey
from bot.features.archive.view.wording import Wording
from bot.features.replay.app.frames import DealView, deal_view, replay_view
from bot.features.replay.commands import Replays
from bot.features.replay.model import Place
from bot.features.replay.view.game import AnyReplay
from bot.features.replay.view.replay import Replay
from bot.web.frames import RequestData
from bot.web.topics import Subscription, Topic, Viewer


class AskDeal(RequestData):
    type: Literal["deal"]
    number: Index


class ReplayTopic(Topic[AskDeal]):
    requests = TypeAdapter(AskDeal)

    def __init__(self, replays: Replays, games: Mapping[str, AnyReplay], photo_key: PhotoKey) -> None:
        self._replays = replays
        self._games = games
        self._photo_key = photo_key

    async def subscribe(self, subscription: Subscription) -> None:
        place = Place.read(subscription.key)
        replay = await self._open(subscription.viewer, place)
        await subscription.show(replay_view(replay, place, self._photo_key))

    async def answer(self, subscription: Subscription, request: AskDeal) -> DealView:
        return deal_view(await self._open(subscription.viewer, Place.read(subscription.key)), request.number)

    async def _open(self, viewer: Viewer, place: Place) -> Replay:
        played = await self._replays.open(place, viewer.user)
        return Replay.of(played, self._games, Wording(viewer.t, played.names, viewer.four_colour))
