"""What the topics `stats`, `history` and `club` share: who may look, and how choices are offered."""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel, TypeAdapter

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.core.paging import Paging
from bot.features.people.commands import Clubs
from bot.features.people.view.memberships import Memberships
from bot.features.stats.app.frames import (
    AskOptions,
    ChooseDay,
    Filter,
    Link,
    Listed,
    Option,
    Options,
    Pager,
    Report,
    ReportRequest,
)
from bot.features.stats.app.key import Key
from bot.features.stats.model.period import ALL_TIME, EARLIEST, LATEST, Period, Span
from bot.features.stats.view.periods import ALL, in_words, packed, unpacked
from bot.web.assets import PAGE
from bot.web.topics import Subscription, Topic, Viewer
from engine.errors import RuleError
from locales import Words

SCREEN = PAGE / "stats"  # it draws any report


@dataclass(frozen=True, kw_only=True)
class Look:
    """A viewer who has been admitted to what a key names."""

    key: Key
    user: int
    t: Words
    club_title: str
    today: date
    zone: str

    @property
    def chat(self) -> int:
        """The one in which they would have asked the same."""
        return self.key.club or self.user

    @property
    def period(self) -> Period:
        return unpacked(self.key.period or ALL, self.today)

    @property
    def span(self) -> Span:
        return self.period.span(self.zone)

    def options(self, field: str, labels: Iterable[tuple[object, str]], **changes: object) -> list[Option]:
        """Each changes one field of the key."""
        chosen = getattr(self.key, field)
        return [
            Option(label=label, key=self.key.turned(**changes | {field: value}), is_chosen=value == chosen)
            for value, label in labels
        ]

    def mode_filter(self, modes: Iterable[str]) -> Filter:
        options = self.options("mode", ((mode, self.t(f"stats-{mode}")) for mode in modes))
        return Filter(name="mode", label=self.t(f"stats-{self.key.mode}"), options=options)

    def period_filter(self) -> Filter:
        return Filter(name="period", label=in_words(self.period, self.t))

    def periods(self, years: range) -> Options:
        """Years, and the months of the one that is on show."""
        (first, last), t = self.period, self.t
        year = first.year if first.year == last.year else self.today.year
        months = [Period.of_month(year, month) for month in range(12, 0, -1)]
        offered = [
            ALL_TIME,
            *map(Period.of_year, reversed(years)),
            *(each for each in months if each.first <= self.today),
        ]
        options = [
            Option(
                label=in_words(each, t),
                key=self.key.turned(period=packed(each)),
                is_chosen=each == self.period,
            )
            for each in offered
        ]
        return Options(
            options=options, days=(None if first == EARLIEST else first, None if last == LATEST else last)
        )

    def pager(self, paging: Paging) -> Pager | None:
        page, pages = paging.page, paging.pages
        if pages == 1:
            return None
        first, before, after, last = [
            self.key.turned(page=other) if other != page and 0 <= other < pages else None
            for other in (0, page - 1, page + 1, pages - 1)
        ]
        return Pager(label=f"{page + 1} / {pages}", first=first, before=before, after=after, last=last)


class ReportTopic(Topic[ReportRequest]):
    """It sends one view a subscription: to choose something else, the page subscribes to another key."""

    requests = TypeAdapter(ReportRequest)
    name: str

    def __init__(self, core: Core, clubs: Clubs, memberships: Memberships) -> None:
        self._accounts = core.accounts
        self._photo_key = core.photos.key
        self._clubs = clubs
        self._memberships = memberships

    @abstractmethod
    async def report(self, look: Look) -> Report: ...

    async def options(self, look: Look, name: Listed) -> Options:
        raise StaleButtonError

    async def subscribe(self, subscription: Subscription) -> None:
        await subscription.show(await self.report(await self._look(subscription.viewer, subscription.key)))

    async def recheck(self, subscription: Subscription) -> None:
        await self._admit(subscription.viewer, Key.read(subscription.key))

    async def answer(self, subscription: Subscription, request: ReportRequest) -> BaseModel:
        look = await self._look(subscription.viewer, subscription.key)
        if isinstance(request, AskOptions):
            return await self.options(look, request.filter)
        if isinstance(request, ChooseDay):
            return Link(topic=self.name, key=look.key.turned(item=_day(request.day).toordinal()))
        return Link(topic=self.name, key=look.key.turned(period=packed(_period(request.first, request.last))))

    async def own_clubs(self, look: Look) -> Options:
        """Each starts afresh, since a club has its own people and games."""
        clubs = [(club.id, club.title) for club in await self._memberships.clubs_of(look.user)]
        everywhere = None, look.t("stats-everywhere")
        return Options(
            options=look.options("club", [everywhere, *clubs], item=None, rival=None, game=None, mode=None)
        )

    async def _look(self, viewer: Viewer, text: str) -> Look:
        title = await self._admit(viewer, key := Key.read(text))
        await viewer.fall_back_on(await self._accounts.words(chat := key.club or viewer.user))
        today, zone = await self._clubs.today(chat), await self._clubs.zone(chat)
        return Look(key=key, user=viewer.user, t=viewer.t, club_title=title, today=today, zone=zone)

    async def _admit(self, viewer: Viewer, key: Key) -> str:
        """The club's title, if the key names one."""
        return (await self._memberships.require(key.club, viewer.user)).title if key.club else ""


def club_filter(look: Look) -> Filter:
    return Filter(name="club", label=look.club_title or look.t("stats-everywhere"))


def _period(first: str, last: str) -> Period:
    period = Period(_day(first) if first else EARLIEST, _day(last) if last else LATEST)
    if period.first > period.last:
        raise RuleError("stats-period-backwards", text=f"{period.first:%d.%m.%Y} – {period.last:%d.%m.%Y}")
    return period


def _day(text: str) -> date:
    with suppress(ValueError):
        if EARLIEST <= (day := date.fromisoformat(text)) <= LATEST:
            return day
    raise RuleError("stats-day-out-of-range", first=str(EARLIEST.year), last=str(LATEST.year))
