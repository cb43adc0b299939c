"""A page's requests about its player's review. Who may have one is decided as for the chat."""

from base64 import b64encode
from typing import Any

from bot.core.concurrency import Recent
from bot.core.pictures import paint
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.result import audience_of
from bot.features.archive.model.archived import Archived
from bot.features.coach.app.frames import PictureView, ReviewView, Working, review_view
from bot.features.coach.chat.drawing import SHOWN
from bot.features.tables.app.reference import plain
from bot.features.tables.app.viewers import Viewer
from engine.review import Review

_PICTURES_KEPT = 30


class PageReviews:
    def __init__(self, app: Any) -> None:
        self._app = app
        # Asking over and over must not keep the painter from the tables.
        self._addresses: Recent[bytes, str] = Recent(_PICTURES_KEPT)

    async def review(self, viewer: Viewer) -> ReviewView | Working:
        reviews = self._app.reviews
        entry, found = await reviews.ask(viewer.table, viewer.user)
        if not isinstance(found, Review):
            return Working(progress=round(found.done / found.pieces, 3) if found.pieces else 0)
        shared = [number for number in range(SHOWN) if reviews.is_shared(entry.id, viewer.user, number)]
        screens = self._app.game_screens[entry.game.name]
        return review_view(entry, found, shared, screens, await self._audience(entry, viewer))

    async def picture(self, viewer: Viewer, number: int) -> PictureView | None:
        entry, mistake = await self._app.reviews.mistake(viewer.table, viewer.user, number)
        decision, audience = mistake.decision, await self._audience(entry, viewer)
        screens = self._app.game_screens[entry.game.name]
        if not (picture := screens.decision(decision.view, decision.played, mistake.better.move, audience)):
            return None
        if not (address := self._addresses.get(picture.fingerprint)):
            content = b64encode(await paint(picture)).decode()
            address = self._addresses.put(picture.fingerprint, f"data:image/jpeg;base64,{content}")
        return PictureView(address=address, description=plain(picture.instead))

    async def _audience(self, entry: Archived, viewer: Viewer) -> Audience:
        return audience_of(entry, viewer.t, (await self._app.accounts.person(viewer.user)).four_colour)
