"""A group's members' results, by name. Only days that have closed are in them, since all can read them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from bot.core.core import Core
from bot.core.errors import TryLaterError
from bot.core.names import distinct
from bot.features.daily.commands.days import Days
from bot.features.daily.model.scoring import month_totals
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
        self._days = calendar
        self._overviews = overviews
        self._is_member = is_member

    async def is_told(self, chat: int) -> bool:
        return await subscribers.has_group(self._reader, chat)

    async def day(self, chat: int, day: date) -> GroupDay:
        return GroupDay(day, await self._tables(chat, self._days.games, day, day))

    async def month(self, chat: int, game: str, *, is_current: bool) -> Month:
        first, last = await self._overviews.bounds(game, is_current=is_current)
        rows = (await self._tables(chat, [game], first, last)).get(game, [])
        return Month(game=game, first=first, is_current=is_current, rows=rows)

    async def _tables(
        self, chat: int, games: Iterable[str], first: date, last: date
    ) -> dict[str, Sequence[MonthRow]]:
        """With the computer players among the members."""
        known, is_in = await self._known(chat), dict[int, bool]()
        tables: dict[str, Sequence[MonthRow]] = {}
        for game in games:
            totals = month_totals(await runs.percents(self._reader, game, first, last))
            users = [total.who for total in totals if isinstance(total.who, int) and total.who in known]
            members = await self._first_members(chat, users, is_in)
            if names := dict[int | str, str]((user, known[user]) for user in members):
                shown = [total for total in totals if total.who in names or isinstance(total.who, str)]
                tables[game] = [MonthRow(*each, name=names.get(each[1].who, "")) for each in ranked(shown)]
        return tables

    async def _known(self, chat: int) -> dict[int, str]:
        """Names by user. Namesakes are numbered in an order that no result bears on."""
        roster = await load_roster(self._reader, chat)
        people = await subscribers.members(self._reader, chat)
        people |= {member.user: member.name for member in roster.members if member.user}
        names: dict[int, str] = {}
        for user in sorted(people, key=lambda user: (roster.of_user(user) is None, user)):
            names[user] = distinct(people[user], names.values())
        return names

    async def _first_members(self, chat: int, users: list[int], is_in: dict[int, bool]) -> list[int]:
        """Telegram must vouch for each, since a link can seat a stranger. `is_in` gathers its answers."""
        members: list[int] = []
        while users and (room := min(_ASKED_AT_ONCE, MOST_NAMED - len(members))):
            batch, users = users[:room], users[room:]
            asked = [user for user in batch if user not in is_in]
            answers = await asyncio.gather(*(self._is_vouched_for(chat, user) for user in asked))
            is_in.update(zip(asked, answers, strict=True))
            members += [user for user in batch if is_in[user]]
        return members

    async def _is_vouched_for(self, chat: int, user: int) -> bool:
        """A table that left out whoever Telegram was slow about would give the others wrong places."""
        try:
            return await self._is_member(chat, user)
        except RuleError as refusal:
            if refusal.rule == "web-members-hidden":
                return False
            raise TryLaterError("daily-members-unknown") from None
