"""A player's card, a group's leaderboard, a rivalry and past games, with every figure worked out."""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import Literal, TypeAlias

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.archive.model.archived import Archived, Mode
from bot.features.archive.model.counted import with_people
from bot.features.archive.model.disciplines import disciplines, is_in_pairs
from bot.features.archive.store import ratings
from bot.features.archive.store.archive import Archive
from bot.features.archive.store.counted import counted
from bot.features.archive.store.ratings import Rating
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local, moment_of
from bot.features.people.store.roster import load_roster
from bot.features.stats import store
from bot.features.stats.model import Career, Meeting, Partner, Subject, Summary, pairs_summed, players_summed
from engine.game import AnyGame

CountTitles: TypeAlias = Callable[[Roster, Member], Awaitable[int]]  # in the roster's club
ContestMode: TypeAlias = Literal["online", "live"]  # games against computers have no leaderboard


@dataclass(frozen=True, kw_only=True)
class PlayerCard:
    name: str | None  # the usual one, on a card for one club
    game: AnyGame
    discipline: str
    mode: Mode
    career: Career
    ratings: Sequence[Rating] = ()  # after each rated game
    best_partner: Partner | None = None
    seasons_won: int = 0
    tournaments_won: int = 0
    disciplines: Sequence[str]  # that the card can be turned to


@dataclass(frozen=True)
class Rank:
    """A row of a leaderboard. Those who are level share a place."""

    place: int
    summary: Summary
    rating: Rating | None


@dataclass(frozen=True, kw_only=True)
class Leaderboard:
    month: date | None  # its first day; None for all time
    ranks: Sequence[Rank]
    disciplines: Sequence[str]


@dataclass(frozen=True)
class Rivalry:
    """Each pair of figures is how often the one finished higher, and how often the other."""

    meetings: Sequence[Meeting]

    @property
    def leaders(self) -> tuple[int | None, ...]:
        return tuple(meeting.leader for meeting in self.meetings)

    @property
    def ties(self) -> int:
        return self.leaders.count(None)

    @property
    def score(self) -> tuple[int, int]:
        return self.leaders.count(0), self.leaders.count(1)

    @property
    def by_kind(self) -> dict[tuple[str, Mode], tuple[int, int]]:
        led = Counter((meeting.game, meeting.mode, meeting.leader) for meeting in self.meetings)
        return {(game, mode): (led[game, mode, 0], led[game, mode, 1]) for game, mode, _ in led}


class Stats:
    def __init__(
        self,
        core: Core,
        clubs: Clubs,
        engines: Mapping[str, AnyGame],
        seasons_won: CountTitles,
        tournaments_won: CountTitles,
    ) -> None:
        self._database = core.database
        self._clubs = clubs
        self._games = disciplines(engines)
        self._seasons_won = seasons_won
        self._tournaments_won = tournaments_won

    async def of_user(self, user: int, chat: int | None) -> Subject:
        """In one chat, or with None in all."""
        return await store.subject(self._database, user, chat)

    async def usual_card(self, subject: Subject, asked: str | None) -> tuple[str, Mode] | None:
        """The discipline and mode to open a card on. None for someone with no finished game."""
        if not (played := await store.kinds_played(self._database, subject)):
            return None
        discipline = asked or played[0][0]
        return discipline, next((mode for game, mode in played if game == discipline), played[0][1])

    async def card(self, subject: Subject, discipline: str, mode: Mode, *, or_any_mode: bool) -> PlayerCard:
        """With `or_any_mode`, a card that would be blank is turned to the mode last played."""
        database, game = self._database, self._require(discipline)
        played = await store.kinds_played(database, subject)
        if or_any_mode and (discipline, mode) not in played:
            mode = next((each for name, each in played if name == discipline), mode)
        user, in_pairs = subject.user if mode == "online" else None, is_in_pairs(discipline)
        return PlayerCard(
            name=subject.clubs[0][1].name if subject.chat and subject.clubs else None,
            game=game,
            discipline=discipline,
            mode=mode,
            career=await store.career(database, subject, discipline, mode),
            ratings=await ratings.over_time(database, user, discipline, subject.chat) if user else (),
            best_partner=await store.partner(database, subject, discipline, mode) if in_pairs else None,
            seasons_won=sum([await self._seasons_won(*club) for club in subject.clubs]),
            tournaments_won=sum([await self._tournaments_won(*club) for club in subject.clubs]),
            disciplines=self._offered([discipline, *(name for name, _ in played)]),
        )

    async def rivalry(self, roster: Roster, one: Member, other: Member) -> Rivalry:
        subjects = Subject.of(roster, one), Subject.of(roster, other)
        return Rivalry(await store.meetings(self._database, *subjects))

    async def usual_leaderboard(self, chat: int, asked: str | None) -> tuple[str, ContestMode, bool] | None:
        """The discipline and mode to open it on, and whether this month has games. None with no games."""
        last = await store.last_contest(self._database, chat, asked)
        if (last := last or await store.last_contest(self._database, chat)) is None:
            return None
        discipline, mode, ended_at = last
        _, month_began = await self._month(chat)
        return asked or discipline, "live" if mode == "live" else "online", ended_at >= month_began

    async def leaderboard(
        self, chat: int, discipline: str, mode: ContestMode, *, this_month: bool
    ) -> Leaderboard:
        self._require(discipline)
        database = self._database
        month, start = await self._month(chat) if this_month else (None, -math.inf)
        roster = await load_roster(database, chat)
        games = await counted(database, roster, start, discipline=discipline, mode=mode)
        by_user = await ratings.in_chat(database, chat, discipline) if mode == "online" else {}
        summed = pairs_summed if is_in_pairs(discipline) else players_summed
        in_pairs = [
            name
            for name in filter(is_in_pairs, self._games)
            if await store.last_contest(database, chat, name)
        ]
        return Leaderboard(
            month=month,
            ranks=await asyncio.to_thread(lambda: ranked(summed(games), by_user)),
            disciplines=self._offered([discipline, *in_pairs]),
        )

    def _require(self, discipline: str) -> AnyGame:
        if discipline not in self._games:
            raise StaleButtonError
        return self._games[discipline]

    async def _month(self, chat: int) -> tuple[date, float]:
        """Its first day and its first moment, in the chat's time zone."""
        first = (await self._clubs.today(chat)).replace(day=1)
        return first, moment_of(first, await self._clubs.zone(chat))

    def _offered(self, played: Sequence[str]) -> list[str]:
        """Every discipline, except those in pairs that have never been played."""
        return [name for name in self._games if not is_in_pairs(name) or name in played]


def ranked(summaries: Sequence[Summary], by_user: Mapping[int, Rating]) -> list[Rank]:
    """`summaries` are in order, the best first."""
    places: dict[tuple[int, float, int], int] = {}
    return [
        Rank(places.setdefault(each.merit, number), each, _rating(each, by_user))
        for number, each in enumerate(summaries, start=1)
    ]


def _rating(summary: Summary, by_user: Mapping[int, Rating]) -> Rating | None:
    """A pair's is the mean of its two players' ratings in pairs."""
    own = [rating for member in summary.people if (rating := by_user.get(member.user or 0))]
    return Rating(mu=fmean(each.mu for each in own), games=min(each.games for each in own)) if own else None


@dataclass(frozen=True)
class PlayedGame:
    entry: Archived  # with its people as their club knows them now
    day: date  # in the time zone of the chat that is looking


@dataclass(frozen=True)
class HistoryListing:
    games: Sequence[PlayedGame]  # the newest first
    page: int
    count: int  # on all pages


class History:
    """A group sees the games of its club. In private, a user sees theirs, and that chat's sheets."""

    def __init__(self, core: Core, clubs: Clubs, archive: Archive) -> None:
        self._database = core.database
        self._clubs = clubs
        self._archive = archive

    async def page(self, chat: int, page: int, size: int) -> HistoryListing:
        subject = await store.subject(self._database, chat, None) if is_private(chat) else None
        ids = await store.past_games(self._database, chat, subject)
        page = max(0, min(page, (len(ids) - 1) // size))
        entries = [entry for each in ids[page * size :][:size] if (entry := await self._archive.get(each))]
        rosters = {roster.chat: roster for roster, _ in subject.clubs} if subject else {}
        return HistoryListing([await self._played(entry, chat, rosters) for entry in entries], page, len(ids))

    async def game(self, game_id: int, chat: int, actor: Actor) -> PlayedGame:
        if (entry := await self._archive.get(game_id)) is None or entry.status == "playing":
            raise StaleButtonError
        if not (played := await self._played(entry, chat, {})).entry.is_open_to(actor):
            raise StaleButtonError
        return played

    async def _played(self, entry: Archived, chat: int, rosters: dict[int, Roster]) -> PlayedGame:
        """`rosters` holds those that have been read already."""
        if (club := entry.filed_with or entry.chat) not in rosters:
            rosters[club] = await load_roster(self._database, club)
        day = local(entry.ended_at or 0, await self._clubs.zone(chat)).date()
        return PlayedGame(with_people(entry, rosters[club]), day)
