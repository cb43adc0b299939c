"""A group's members' results, by name. Only days that have closed are in them, since all can read them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date

from bot.core.core import Core
from bot.core.names import distinct
from bot.features.daily.commands.days import Days
from bot.features.daily.model.scoring import MonthTotal, month_totals
from bot.features.daily.store import runs, subscribers
from bot.features.daily.view.overview import Month, MonthRow, Overviews, ranked
from bot.features.people.store.roster import load_roster
from engine.errors import RuleError

MOST_NAMED = 20  # in one table
_ASKED_AT_ONCE = 5


@dataclass(frozen=True)
class GroupDay:
    date: date
    tables: dict[str, Sequence[MonthRow]]  # by game; one that no member finished is left out


class GroupTables:
    def __init__(
        self,
        core: Core,
        calendar: Days,
        overviews: Overviews,
        is_member: Callable[[int, int], Awaitable[bool]],
    ) -> None:
        self._reader = core.database
        self._accounts = core.accounts
        self._days = calendar
        self._overviews = overviews
        self._is_member = is_member

    async def is_told(self, chat: int) -> bool:
        return await subscribers.has_group(self._reader, chat)

    async def day(self, chat: int, day: date) -> GroupDay:
        tables = {game: await self._rows(chat, game, day, day) for game in self._days.games}
        return GroupDay(day, {game: rows for game, rows in tables.items() if rows})

    async def month(self, chat: int, game: str, *, is_current: bool) -> Month:
        first, last = await self._overviews.bounds(game, is_current=is_current)
        rows = await self._rows(chat, game, first, last)
        return Month(game=game, first=first, is_current=is_current, rows=rows)

    async def _rows(self, chat: int, game: str, first: date, last: date) -> list[MonthRow]:
        """With the computer players among them, unless no member is."""
        totals = month_totals(await runs.percents(self._reader, game, first, last))
        names = await self._names(chat, totals)
        shown = [total for total in totals if total.who in names or isinstance(total.who, str)]
        return [MonthRow(*each, name=names.get(each[1].who, "")) for each in ranked(shown)] if names else []

    async def _names(self, chat: int, totals: Sequence[MonthTotal]) -> dict[int | str, str]:
        """Of the best whom the group knows. Telegram must vouch for each: a link can seat a stranger."""
        roster, came_by_group = (
            await load_roster(self._reader, chat),
            await subscribers.members(self._reader, chat),
        )
        users = [total.who for total in totals if isinstance(total.who, int)]
        known = [user for user in users if user in came_by_group or roster.of_user(user)]
        names: dict[int | str, str] = {}
        while known and (room := min(_ASKED_AT_ONCE, MOST_NAMED - len(names))):
            asked, known = known[:room], known[room:]
            answers = await asyncio.gather(*(self._is_vouched_for(chat, user) for user in asked))
            for user in (user for user, is_in in zip(asked, answers, strict=True) if is_in):
                member = roster.of_user(user) or await self._accounts.person(user)
                names[user] = distinct(member.name, names.values())
        return names

    async def _is_vouched_for(self, chat: int, user: int) -> bool:
        try:
            return await self._is_member(chat, user)
        except RuleError:  # Telegram would not say
            return False
