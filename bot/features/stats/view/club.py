"""The record book: a club's rating, who beats whom, and its records."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline, is_in_pairs
from bot.features.archive.model.feats import feat_names
from bot.features.archive.store.results import without_feats
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local
from bot.features.people.store.roster import load_roster
from bot.features.stats.model.duels import ClubRating, Duel, Duels, favourite_rival, nemesis
from bot.features.stats.model.period import ALL_TIME, Period, Span
from bot.features.stats.model.records import ClubRecord, FallenRecord, fallen, records
from bot.features.stats.model.results import ContestMode, Played
from bot.features.stats.store.books import Books
from engine.game import AnyGame

_FiguresT = TypeVar("_FiguresT")

REGULARS = 7  # the grid's columns


@dataclass(frozen=True)
class Chapter(Generic[_FiguresT]):
    figures: _FiguresT
    disciplines: Sequence[str]  # that it can be turned to


@dataclass(frozen=True)
class Grid:
    """Everyone against the regulars, who are those with the most games."""

    regulars: Sequence[Member]  # the strongest first
    people: Sequence[Member]  # the regulars, and then the rest by their games
    duels: Mapping[int, Mapping[int, Duel]]  # each regular's, by the two ids

    def score(self, member: Member, regular: Member) -> tuple[int, int] | None:
        """How often the member finished above, and how often below. None against themselves."""
        if member.id == regular.id:
            return None
        duel = self.duels[regular.id].get(member.id)
        return (duel.behind, duel.ahead) if duel else (0, 0)


@dataclass(frozen=True)
class DatedRecord:
    record: ClubRecord
    day: date


@dataclass(frozen=True)
class Reputation:
    """How one person stands among the others of their club."""

    rating: ClubRating | None = None
    nemesis: Duel | None = None
    favourite_rival: Duel | None = None

    @classmethod
    def of(cls, member: Member, played: Played) -> "Reputation":
        duels = Duels(played)
        rating = next((each for each in duels.ratings if each.member.id == member.id), None)
        return cls(rating, nemesis(own := duels.of(member)), favourite_rival(own))


class RecordBook:
    """It counts a club's games among people, online and live together unless a mode is asked for."""

    def __init__(self, core: Core, clubs: Clubs, books: Books, games: Mapping[str, AnyGame]) -> None:
        """`games` are by discipline."""
        self._database = core.database
        self._clubs = clubs
        self._books = books
        self._games = games

    def game_of(self, discipline: str) -> AnyGame:
        if discipline not in self._games:
            raise StaleButtonError
        return self._games[discipline]

    def offered(self, played: Sequence[str]) -> list[str]:
        """Every discipline, except those in pairs that have never been played."""
        return [name for name in self._games if not is_in_pairs(name) or name in played]

    async def usual_discipline(self, chat: int, period: Period) -> str | None:
        """The one played most in the period, or else ever. None for a club with no games."""
        results = await self._books.results(chat)
        return next(iter(results.during(await self._span(chat, period)).played or results.played), None)

    async def years(self, chat: int) -> range:
        """From that of its first game to this one."""
        first, this_year = (await self._books.results(chat)).rows[:1], (await self._clubs.today(chat)).year
        zone = await self._clubs.zone(chat)
        return range(min([this_year, *(local(each, zone).year for each in first["ended_at"])]), this_year + 1)

    async def chapter(
        self,
        chat: int,
        discipline: str,
        period: Period,
        add_up: Callable[[Played], _FiguresT],
        mode: ContestMode | None = None,
    ) -> Chapter[_FiguresT]:
        """`add_up` runs in a thread."""
        self.game_of(discipline)
        results, span = await self._books.results(chat), await self._span(chat, period)
        roster = await load_roster(self._database, chat)

        def write() -> Chapter[_FiguresT]:
            played = results.during(span).of(discipline, mode).resolved(roster)
            return Chapter(add_up(played), self.offered([discipline, *results.played]))

        return await asyncio.to_thread(write)

    async def ratings(
        self, chat: int, discipline: str, period: Period = ALL_TIME
    ) -> Chapter[list[ClubRating]]:
        return await self.chapter(chat, discipline, period, lambda played: Duels(played).ratings)

    async def grid(self, chat: int, discipline: str, period: Period = ALL_TIME) -> Chapter[Grid]:
        return await self.chapter(chat, discipline, period, _grid)

    async def records(
        self, chat: int, discipline: str, period: Period = ALL_TIME
    ) -> Chapter[list[DatedRecord]]:
        feats, zone = feat_names(self.game_of(discipline)), await self._clubs.zone(chat)

        def dated(played: Played) -> list[DatedRecord]:
            return [DatedRecord(each, local(each.ended_at, zone).date()) for each in records(played, feats)]

        return await self.chapter(chat, discipline, period, dated)

    async def reputation(self, roster: Roster, member: Member, discipline: str, span: Span) -> Reputation:
        results = await self._books.results(roster.chat)
        return await asyncio.to_thread(
            lambda: Reputation.of(member, results.during(span).of(discipline).resolved(roster))
        )

    async def fallen_in(self, entry: Archived) -> list[FallenRecord]:
        """None fall to a game that was only copied in, nor while earlier games' feats are still unknown."""
        is_news = (
            entry.chat < 0 and entry.status == "finished" and entry.mode != "computers" and entry.sheet.rows
        )
        if not is_news or await without_feats(self._database, 1):
            return []
        name, feats = discipline(entry.game, entry.rules), feat_names(entry.game)
        found = await self.chapter(entry.chat, name, ALL_TIME, lambda played: fallen(played, feats, entry.id))
        return found.figures

    async def _span(self, chat: int, period: Period) -> Span:
        return period.span(await self._clubs.zone(chat))


def _grid(played: Played) -> Grid:
    duels = Duels(played)
    by_games = sorted(duels.ratings, key=lambda each: -each.games)
    regulars = [each.member for each in duels.ratings if each in by_games[:REGULARS]]
    return Grid(
        regulars,
        [*regulars, *(each.member for each in by_games[REGULARS:])],
        {each.id: {duel.rival.id: duel for duel in duels.of(each)} for each in regulars},
    )
