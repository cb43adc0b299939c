"""Each screen of the day's deals, as it stands now."""

from contextlib import suppress
from dataclasses import dataclass

from bot.core.accounts import Accounts, is_private
from bot.core.errors import StaleButtonError
from bot.features.daily.chat import drawing, group_screens
from bot.features.daily.model.errands import GroupResults, OwnResult, Reminder
from bot.features.daily.view.groups import GroupTables
from bot.features.daily.view.overview import Overviews
from bot.features.daily.view.results import Results
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.game import AnyGame


@dataclass(frozen=True, kw_only=True)
class DailyScreens:
    games: dict[str, AnyGame]
    accounts: Accounts
    overviews: Overviews
    results: Results
    groups: GroupTables
    bot: str
    app: str | None  # the address that opens the day's deals there

    async def front(self, chat: int, only: str = "") -> Screen:
        t = await self.accounts.words(chat)
        if is_private(chat):
            return drawing.overview(await self.overviews.of(chat), t, only=only, app=self.app)
        return group_screens.front(
            next(iter(self.games)), t, only=only, is_told=await self.groups.is_told(chat)
        )

    async def earlier(self, user: int) -> Screen:
        return drawing.earlier(await self.overviews.of(user), await self.accounts.words(user))

    async def result(self, day: int, user: int, deal: int = 0) -> Screen:
        view, t = await self.results.of(day, user), await self.accounts.words(user)
        if deal > len(view.deals):
            raise StaleButtonError
        return drawing.deal_result(view, view.deals[deal - 1], t) if deal else drawing.result(view, t)

    async def card(self, day: int, user: int) -> Screen:
        return drawing.card(await self.results.of(day, user), self.bot, await self.accounts.words(user))

    async def month(self, chat: int, game: str, *, is_current: bool) -> Screen:
        if is_private(chat):
            view = await self.overviews.month(game, chat, is_current=is_current)
        else:
            view = await self.groups.month(chat, game, is_current=is_current)
        return drawing.month(
            view, list(self.games), await self.accounts.words(chat), is_private=is_private(chat)
        )

    # Announcements. Each is dropped if it has nothing to say by its turn.

    async def own_result(self, news: OwnResult) -> Screen | None:
        with suppress(RuleError):  # they are being forgotten
            return await self.result(news.day, news.chat)
        return None

    async def reminder(self, news: Reminder) -> Screen | None:
        view = await self.overviews.of(news.chat)
        is_wanted = view.is_reminded and not view.has_played
        return drawing.reminder(view, await self.accounts.words(news.chat)) if is_wanted else None

    async def group_results(self, news: GroupResults) -> Screen | None:
        if not await self.groups.is_told(news.chat):
            return None
        view = await self.groups.day(news.chat, news.date)
        return group_screens.results(view, await self.accounts.words(news.chat)) if view.tables else None
