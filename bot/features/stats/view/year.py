"""A year of a club's games among people, of every kind, and one person's part in it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from bot.core.core import Core
from bot.features.archive.model.feats import feat_names
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local, moment_of
from bot.features.stats.model.career import Partner, Subject
from bot.features.stats.model.duels import ClubRating, Duel, Duels
from bot.features.stats.model.period import Period
from bot.features.stats.model.records import ClubRecord, records
from bot.features.stats.model.results import Column, Played, Results, firsts
from bot.features.stats.model.standings import Standings, Summary
from bot.features.stats.store import careers
from bot.features.stats.store.books import Books
from bot.features.stats.view.club import RecordBook, Reputation


@dataclass(frozen=True, kw_only=True)
class ClubYear:
    """Scores and ratings of two disciplines do not compare, so the honours are in the one played most."""

    days: int  # with a game
    games_by_month: Sequence[int]
    standings: Sequence[Summary]
    discipline: str
    strongest: ClubRating | None
    keenest: ClubRating | None  # with the most games
    rivalry: tuple[Member, Duel] | None
    records: dict[str, ClubRecord]

    @property
    def games(self) -> int:
        return sum(self.games_by_month)


@dataclass(frozen=True, kw_only=True)
class OwnYear:
    """The reputation and the personal bests are in the discipline that they played most."""

    summary: Summary
    people: int  # who played that year
    places: Sequence[int]  # how often they came first, second, third and lower
    games_by_month: Sequence[int]
    wins_by_month: Sequence[int]
    discipline: str
    reputation: Reputation
    best_partner: Partner | None
    bests: dict[str, ClubRecord]


class Years:
    def __init__(self, core: Core, clubs: Clubs, books: Books, record_book: RecordBook) -> None:
        self._database = core.database
        self._clubs = clubs
        self._books = books
        self._record_book = record_book

    async def with_games(self, chat: int) -> list[int]:
        results, zone = await self._books.results(chat), await self._clubs.zone(chat)
        moments = results.rows["ended_at"]
        first, last = (local(moments[end], zone).year for end in (0, -1)) if len(results) else (1, 0)
        bounds = np.searchsorted(
            moments.copy(), [moment_of(date(year, 1, 1), zone) for year in range(first, last + 2)]
        )
        return [first + int(index) for index in np.flatnonzero(np.diff(bounds))]

    async def of_club(self, roster: Roster, year: int) -> ClubYear | None:
        """None for a year without games."""
        results, zone = await self._results(roster, year)

        def add_up() -> ClubYear | None:
            if not (played := results.resolved(roster)).people:
                return None
            discipline, main = _most_played(played, played, results)
            moments, duels = played.rows["ended_at"][firsts(played.rows["game"])], Duels(main)
            return ClubYear(
                days=_days_played(moments, year, zone),
                games_by_month=_by_month(moments, year, zone),
                standings=Standings(played)[:],
                discipline=discipline,
                strongest=next((each for each in duels.ratings if not each.is_provisional), None),
                keenest=max(duels.ratings, key=lambda each: each.games, default=None),
                rivalry=duels.fiercest(),
                records=self._records(main, discipline),
            )

        return await asyncio.to_thread(add_up)

    async def of_member(self, roster: Roster, member: Member, year: int) -> OwnYear | None:
        results, zone = await self._results(roster, year)
        subject = Subject.of(roster, member, Period.of_year(year).span(zone))
        partner = await careers.partner(self._database, subject)

        def add_up() -> OwnYear | None:
            played = results.resolved(roster)
            if (number := played.number_of(member)) is None:
                return None
            own, standings = played.where(played.who == number), Standings(played)[:]
            discipline, main = _most_played(own, played, results)
            moments, places = own.rows["ended_at"], own.rows["place"]
            return OwnYear(
                summary=next(each for each in standings if each.people[0].id == member.id),
                people=len(standings),
                places=np.bincount(np.minimum(places, 4), minlength=5)[1:].tolist(),
                games_by_month=_by_month(moments, year, zone),
                wins_by_month=_by_month(moments[places == 1], year, zone),
                discipline=discipline,
                reputation=Reputation.of(member, main),
                best_partner=partner,
                bests=self._records(main.where(main.who == number), discipline),
            )

        return await asyncio.to_thread(add_up)

    async def _results(self, roster: Roster, year: int) -> tuple[Results, str]:
        """With the club's zone."""
        zone = await self._clubs.zone(roster.chat)
        return (await self._books.results(roster.chat)).during(Period.of_year(year).span(zone)), zone

    def _records(self, played: Played, discipline: str) -> dict[str, ClubRecord]:
        return {
            each.name: each for each in records(played, feat_names(self._record_book.game_of(discipline)))
        }


def _most_played(by: Played, everyone: Played, results: Results) -> tuple[str, Played]:
    """The discipline with the most games in `by`, and everyone's results in it."""
    discipline = Results(by.rows, results.disciplines).played[0]
    return discipline, everyone.where(everyone.rows["discipline"] == results.disciplines.index(discipline))


def _by_month(moments: Column, year: int, zone: str) -> list[int]:
    return _between(moments, [date(year, month, 1) for month in range(1, 13)], zone)


def _days_played(moments: Column, year: int, zone: str) -> int:
    return sum(
        map(bool, _between(moments, [date(year, 1, 1) + timedelta(days) for days in range(366)], zone))
    )


def _between(moments: Column, days: list[date], zone: str) -> list[int]:
    """How many fall from each day up to the next one listed."""
    starts = np.searchsorted(moments, [moment_of(day, zone) for day in days])
    return list(np.diff(starts, append=len(moments)).tolist())
