"""A player's review as something that a page subscribes to. Its key is the game's id."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from cachetools import LRUCache
from pydantic import BaseModel, Field, TypeAdapter

from bot.core.ids import small_number
from bot.core.pictures import paint
from bot.features.archive.view.wording import wording_of
from bot.features.coach.app.frames import PictureView, ReviewView, Working, review_view
from bot.features.coach.commands import Reviews
from bot.features.coach.model import SHOWN
from bot.features.tables.view.game import OpaqueWords
from bot.web.assets import PAGE
from bot.web.frames import RequestData
from bot.web.server import WebServer
from bot.web.topics import Subscription, Topic, Viewer
from engine.review import Review

_PICTURES_KEPT = 30

_MistakeNumber = Annotated[int, Field(ge=0, lt=SHOWN)]


class AskReview(RequestData):
    """The first starts the work, and later ones learn how it is going."""

    type: Literal["review"]


class AskPicture(RequestData):
    type: Literal["review_picture"]
    number: _MistakeNumber


class ShareMistake(RequestData):
    is_slow = True  # it is answered once the group has the message

    type: Literal["share"]
    number: _MistakeNumber


ReviewRequest: TypeAlias = Annotated[AskReview | AskPicture | ShareMistake, Field(discriminator="type")]


class ReviewTopic(Topic[ReviewRequest]):
    """It sends nothing unasked, so it admits anyone: `Reviews` says at each request who may have one."""

    requests = TypeAdapter(ReviewRequest)

    def __init__(self, reviews: Reviews, game_words: Mapping[str, OpaqueWords]) -> None:
        self._reviews = reviews
        self._game_words = game_words
        # Asking over and over must not keep the painter from the tables.
        self._addresses: LRUCache[bytes, str] = LRUCache(_PICTURES_KEPT)

    async def answer(self, subscription: Subscription, request: ReviewRequest) -> BaseModel | None:
        game_id, viewer = small_number(subscription.key), subscription.viewer
        if isinstance(request, AskReview):
            return await self._review(game_id, viewer)
        if isinstance(request, AskPicture):
            return await self._picture(game_id, viewer, request.number)
        await self._reviews.share(game_id, viewer.user, request.number)
        return None

    async def _review(self, game_id: int, viewer: Viewer) -> ReviewView | Working:
        entry, found = await self._reviews.ask(game_id, viewer.user)
        if not isinstance(found, Review):
            return Working(progress=round(found.done / found.pieces, 3) if found.pieces else 0)
        shared = [number for number in range(SHOWN) if self._reviews.is_shared(game_id, viewer.user, number)]
        wording = wording_of(entry, viewer.t, viewer.four_colour)
        return review_view(entry, found, shared, self._game_words[entry.game.name], wording)

    async def _picture(self, game_id: int, viewer: Viewer, number: int) -> PictureView | None:
        entry, mistake = await self._reviews.mistake(game_id, viewer.user, number)
        decision, wording = mistake.decision, wording_of(entry, viewer.t, viewer.four_colour)
        game_words = self._game_words[entry.game.name]
        if not (picture := game_words.decision(decision.view, decision.played, mistake.better.move, wording)):
            return None
        if not (address := self._addresses.get(picture.fingerprint)):
            content = b64encode(await paint(picture)).decode()
            address = self._addresses[picture.fingerprint] = f"data:image/jpeg;base64,{content}"
        return PictureView(address=address, description=picture.instead)


def plug_in(web: WebServer, reviews: Reviews, game_words: Mapping[str, OpaqueWords]) -> None:
    """The one call by which the coach's wiring puts reviews in the app."""
    web.add("review", ReviewTopic(reviews, game_words), PAGE / "coach")
