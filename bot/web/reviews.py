"""A page's requests about its player's review. Who may have one is decided as for the chat."""

from base64 import b64encode

from bot.delivery.uploads import paint
from bot.handlers.services import Services
from bot.records.archive import Archived
from bot.screens.audience import Audience
from bot.screens.result import audience_of
from bot.screens.review import SHOWN
from bot.support.concurrency import Recent
from bot.web.viewers import Viewer
from bot.web_views.reference import plain
from bot.web_views.review import PictureView, ReviewView, Working, review_view
from engine.review import Review

_PICTURES_KEPT = 30


class PageReviews:
    def __init__(self, app: Services) -> None:
        self._app = app
        # Asking over and over must not keep the painter from the tables.
        self._addresses: Recent[bytes, str] = Recent(_PICTURES_KEPT)

    async def review(self, viewer: Viewer) -> ReviewView | Working:
        reviews = self._app.reviews
        entry, found = await reviews.ask(viewer.table, viewer.user)
        if not isinstance(found, Review):
            return Working(progress=round(found.done / found.pieces, 3) if found.pieces else 0)
        shared = [number for number in range(SHOWN) if reviews.is_shared(entry.id, viewer.user, number)]
        screens = self._app.games.screens[entry.game.name]
        return review_view(entry, found, shared, screens, await self._audience(entry, viewer))

    async def picture(self, viewer: Viewer, number: int) -> PictureView | None:
        entry, mistake = await self._app.reviews.mistake(viewer.table, viewer.user, number)
        decision, audience = mistake.decision, await self._audience(entry, viewer)
        screens = self._app.games.screens[entry.game.name]
        if not (picture := screens.decision(decision.view, decision.played, mistake.better.move, audience)):
            return None
        if not (address := self._addresses.get(picture.fingerprint)):
            content = b64encode(await paint(picture)).decode()
            address = self._addresses.put(picture.fingerprint, f"data:image/jpeg;base64,{content}")
        return PictureView(address=address, description=plain(picture.instead))

    async def _audience(self, entry: Archived, viewer: Viewer) -> Audience:
        return audience_of(entry, viewer.t, (await self._app.people.person(viewer.user)).four_colour)
