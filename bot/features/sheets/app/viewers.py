"""Who has which sheet open, and the views that they are sent."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.core.concurrency import Tasks
from bot.core.photos import PhotoKey
from bot.core.refusals import explain
from bot.features.archive.view.headlines import Headlines
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.sheets.app import shared
from bot.features.sheets.app.admission import SheetKey
from bot.features.sheets.app.own import OwnViews
from bot.features.sheets.commands.claims import Claims
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.events import Event, Started
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from bot.web.topics import Subscription
from engine.errors import RuleError
from locales import Words

MOST_WATCHERS = 200  # sockets at one sheet, of those who have no part in it


@dataclass(eq=False)
class _Watched:
    """A sheet that somebody has open, and what its viewers share."""

    sheet: LiveSheet  # that the rest was made from
    plans_sent: dict[Subscription, str | None] = field(default_factory=dict)  # has every subscriber
    shown: set[Subscription] = field(default_factory=set)  # those who have the latest view
    shared: dict[Words, tuple[str, str]] = field(default_factory=dict)  # the sheet and its plan, as JSON
    owners: tuple[object, list[int | None]] | None = None  # the people, then the owners found for them
    showing: asyncio.Lock = field(default_factory=asyncio.Lock)  # so that no view overtakes a later one


class SheetViewers:
    def __init__(
        self,
        sheets: Sheets,
        claims: Claims,
        own_views: OwnViews,
        headlines: Headlines,
        game_words: Mapping[str, OpaqueRulesWords],
        photo_key: PhotoKey,
        tasks: Tasks,
    ) -> None:
        self._sheets = sheets
        self._claims = claims
        self._own_views = own_views
        self._headlines = headlines
        self._game_words = game_words
        self._photo_key = photo_key
        self._tasks = tasks
        self._watched: dict[int, _Watched] = {}
        sheets.on_commit.add(self._committed)

    def add(self, subscription: Subscription, sheet: LiveSheet) -> None:
        watched, users = self._watched.setdefault(sheet.id, _Watched(sheet)), sheet.users
        watchers = sum(each.viewer.user not in users for each in watched.plans_sent)
        if watchers >= MOST_WATCHERS and subscription.viewer.user not in users:
            raise RuleError("keeper-many-watchers", most=MOST_WATCHERS)
        watched.plans_sent[subscription] = None

    def remove(self, subscription: Subscription) -> None:
        watched = self._watched[sheet_id := SheetKey.read(subscription.key).sheet]
        del watched.plans_sent[subscription]
        watched.shown.discard(subscription)
        if not watched.plans_sent:
            del self._watched[sheet_id]

    async def owners(self, sheet: LiveSheet) -> list[int | None]:
        """The account that each seat counts for. Kept, since a club's roster is slow to read."""
        watched, people = self._watched.get(sheet.id) or _Watched(sheet), (sheet.names, sheet.header.people)
        if watched.owners and watched.owners[0] == people:
            return watched.owners[1]
        watched.owners = unread = None, list[int | None]()
        owners = await self._claims.owners(sheet)
        if watched.owners is unread:  # or the roster changed while it was read
            watched.owners = people, owners
        return owners

    async def show(self, sheet_id: int) -> None:
        """Send the latest view to those who lack it. Commits in between cost one frame."""
        if (watched := self._watched.get(sheet_id)) is None:
            return
        async with watched.showing:
            if (sheet := await self._sheets.get(sheet_id)) is None:
                return
            if sheet is not watched.sheet:
                watched.sheet, watched.shown, watched.shared = sheet, set(), {}
            view = LiveSheetView(sheet)
            for subscription in [each for each in watched.plans_sent if each not in watched.shown]:
                await self._send_view(watched, view, subscription)

    async def _send_view(self, watched: _Watched, view: LiveSheetView, subscription: Subscription) -> None:
        sheet, t, key = watched.sheet, subscription.viewer.t, SheetKey.read(subscription.key)
        if key.secret and not sheet.opens_to_guest(key.secret):
            await subscription.end(explain(RuleError("keeper-link-withdrawn"), t))
            return
        owners, keepers_name = await self.owners(sheet), await self._sheets.keepers_name(sheet)
        own = await self._own_views.of(key, sheet, subscription.viewer.user, owners)
        needs_story = not sheet.is_open and view.score.rows and t not in watched.shared
        story = await self._headlines.with_story(view.scored, t) if needs_story else []
        if not subscription.is_open:
            return
        if t not in watched.shared:
            photos = [self._photo_key(owner) for owner in owners]
            whole = shared.shared_sheet(
                view, photos, keepers_name, self._game_words[sheet.game.name], t, story
            )
            watched.shared[t] = whole.model_dump_json(), shared.plan(view, t).model_dump_json()
        common, plan = watched.shared[t]
        news = "null" if watched.plans_sent[subscription] == plan else plan
        watched.plans_sent[subscription] = plan
        watched.shown.add(subscription)
        await subscription.show(
            f'{{"kind":"sheet","sheet":{common},"own":{own.model_dump_json()},"plan":{news}}}'
        )

    # What changes a view, or ends a subscription, from outside.

    def roster_changed(self, chat: int) -> None:
        self._show_afresh(lambda sheet: sheet.chat == chat)

    async def member_left(self, chat: int, user: int) -> None:
        await self._admit_afresh(lambda sheet, viewer: (sheet.chat, viewer) == (chat, user))

    async def forget(self, user: int) -> None:
        """Their private sheets are gone, or are nobody's to show."""
        await self._admit_afresh(lambda sheet, viewer: sheet.chat == user or viewer == user)

    def _committed(self, sheet: LiveSheet, events: Sequence[Event]) -> None:
        if Started() in events:  # perhaps a rematch
            self._show_afresh(lambda other: other.chat == sheet.chat and not other.is_open)
        if sheet.id in self._watched:
            self._tasks.spawn(self.show(sheet.id))

    def _show_afresh(self, is_meant: Callable[[LiveSheet], bool]) -> None:
        async def show(watched: _Watched) -> None:
            async with watched.showing:
                watched.owners, watched.shown, watched.shared = None, set(), {}
            await self.show(watched.sheet.id)

        for watched in self._watched.values():
            if is_meant(watched.sheet):
                self._tasks.spawn(show(watched))

    async def _admit_afresh(self, is_meant: Callable[[LiveSheet, int], bool]) -> None:
        for watched in tuple(self._watched.values()):
            for subscription in tuple(watched.plans_sent):
                if is_meant(watched.sheet, subscription.viewer.user):
                    await subscription.end(None)
