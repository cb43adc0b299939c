"""A player's card, a group's leaderboard and a rivalry, with every figure worked out."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate
from statistics import fmean
from typing import TypeAlias

from bot.core.core import Core
from bot.core.paging import Paging
from bot.features.archive.model.archived import Mode
from bot.features.archive.model.disciplines import is_in_pairs
from bot.features.archive.store import ratings
from bot.features.archive.store.ratings import Rating
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local, moment_of
from bot.features.stats.model.career import Career, Meeting, Partner, Subject
from bot.features.stats.model.period import ALWAYS, Period, Span
from bot.features.stats.model.results import ContestMode
from bot.features.stats.model.standings import Standings, Summary
from bot.features.stats.store import careers
from bot.features.stats.view.club import RecordBook, Reputation
from engine.game import AnyGame
from locales import Words

CountTitles: TypeAlias = Callable[[Roster, Member], Awaitable[int]]  # in the roster's club


@dataclass(frozen=True, kw_only=True)
class PlayerCard:
    name: str | None  # the usual one, on a card for one club
    game: AnyGame
    discipline: str
    mode: Mode
    career: Career
    ratings: Sequence[Rating] = ()  # after each rated game
    best_partner: Partner | None = None
    # On a card for one club, of games among people.
    reputation: Reputation = field(default_factory=Reputation)
    seasons_won: int = 0  # on a card for all time, as are the next
    tournaments_won: int = 0
    disciplines: Sequence[str]  # that the card can be turned to


@dataclass(frozen=True)
class Rank:
    """A row of a leaderboard."""

    summary: Summary
    rating: Rating | None


@dataclass(frozen=True, kw_only=True)
class Leaderboard:
    ranks: Sequence[Rank]  # on this page
    paging: Paging
    disciplines: Sequence[str]

    @property
    def has_provisional(self) -> bool:
        return any(rank.rating and rank.rating.is_provisional for rank in self.ranks)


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
    def running_scores(self) -> list[list[int]]:
        """For each of the two: from 0, and after every meeting."""
        leaders = self.leaders
        return [list(accumulate((leader == side for leader in leaders), initial=0)) for side in (0, 1)]

    @property
    def by_kind(self) -> dict[tuple[str, Mode], tuple[int, int]]:
        led = Counter((meeting.game, meeting.mode, meeting.leader) for meeting in self.meetings)
        return {(game, mode): (led[game, mode, 0], led[game, mode, 1]) for game, mode, _ in led}


class Stats:
    def __init__(
        self,
        core: Core,
        clubs: Clubs,
        record_book: RecordBook,
        seasons_won: CountTitles,
        tournaments_won: CountTitles,
    ) -> None:
        self._database = core.database
        self._clubs = clubs
        self._record_book = record_book
        self._seasons_won = seasons_won
        self._tournaments_won = tournaments_won

    async def of_user(self, user: int, chat: int | None) -> Subject:
        """In one chat, or with None in all."""
        return await careers.subject(self._database, user, chat)

    async def summary(self, user: int, t: Words) -> str:
        """Their wins and games of every kind, in a line. Empty with no finished game."""
        games, wins = await careers.games_and_wins(self._database, await self.of_user(user, None))
        return t("top-line", wins=wins, games=games) if games else ""

    async def usual_card(self, subject: Subject, asked: str | None) -> tuple[str, Mode] | None:
        """The discipline and mode last played in its period, or else ever. None with no finished game."""
        played = await careers.kinds_played(self._database, subject)
        if not (
            played := played or await careers.kinds_played(self._database, replace(subject, span=ALWAYS))
        ):
            return None
        discipline = asked or played[0][0]
        return discipline, next((mode for game, mode in played if game == discipline), played[0][1])

    async def card(self, subject: Subject, discipline: str, mode: Mode, *, or_any_mode: bool) -> PlayerCard:
        """With `or_any_mode`, a card that would be blank is turned to the mode last played."""
        database, game = self._database, self._record_book.game_of(discipline)
        played = await careers.kinds_played(database, subject)
        if or_any_mode and (discipline, mode) not in played:
            mode = next((each for name, each in played if name == discipline), mode)
        user, span = subject.user if mode == "online" else None, subject.span
        club = subject.clubs[0] if subject.chat and subject.clubs else None
        among_people = club if mode != "computers" else None
        partner = None
        if is_in_pairs(discipline):
            partner = await careers.partner(database, subject, discipline, mode)
        elif among_people and any(is_in_pairs(name) for name, _ in played):
            partner = await careers.partner(database, subject)
        # Side by side, since the one is mostly SQLite's work and the other NumPy's.
        career, reputation = await asyncio.gather(
            careers.career(database, subject, discipline, mode),
            self._reputation(among_people, discipline, span),
        )
        titled = subject.clubs if span == ALWAYS else ()
        return PlayerCard(
            name=club[1].name if club else None,
            game=game,
            discipline=discipline,
            mode=mode,
            career=career,
            ratings=await ratings.over_time(database, user, discipline, subject.chat, *span) if user else (),
            best_partner=partner,
            reputation=reputation,
            seasons_won=sum([await self._seasons_won(*each) for each in titled]),
            tournaments_won=sum([await self._tournaments_won(*each) for each in titled]),
            disciplines=self._record_book.offered([discipline, *(name for name, _ in played)]),
        )

    async def _reputation(
        self, club: tuple[Roster, Member] | None, discipline: str, span: Span
    ) -> Reputation:
        return await self._record_book.reputation(*club, discipline, span) if club else Reputation()

    async def years(self, subject: Subject, chat: int) -> range:
        """From that of their first game to this one, in that chat's time zone."""
        first = await careers.first_played(self._database, subject)
        this_year = (await self._clubs.today(chat)).year
        first_year = this_year if first is None else local(first, await self._clubs.zone(chat)).year
        return range(first_year, this_year + 1)

    async def rivalry(self, roster: Roster, one: Member, other: Member, span: Span = ALWAYS) -> Rivalry:
        subjects = Subject.of(roster, one, span), Subject.of(roster, other, span)
        return Rivalry(await careers.meetings(self._database, *subjects))

    async def usual_leaderboard(
        self, chat: int, asked: str | None, period: Period
    ) -> tuple[str, ContestMode, bool] | None:
        """The discipline and mode to open it on, and whether they were last played this month.

        None for a club with no games.
        """
        zone, today = await self._clubs.zone(chat), await self._clubs.today(chat)
        for game, span in dict.fromkeys(((asked, period.span(zone)), (asked, ALWAYS), (None, ALWAYS))):
            if last := await careers.last_contest(self._database, chat, game, span):
                discipline, mode, ended_at = last
                is_recent = ended_at >= moment_of(today.replace(day=1), zone)
                return asked or discipline, "live" if mode == "live" else "online", is_recent
        return None

    async def leaderboard(
        self, chat: int, discipline: str, mode: ContestMode, period: Period, page: int, size: int
    ) -> Leaderboard:
        """Online ratings are as they stood at the end of the period."""
        add_up = partial(Standings, in_pairs=is_in_pairs(discipline))
        chapter = await self._record_book.chapter(chat, discipline, period, add_up, mode)
        end = period.span(await self._clubs.zone(chat)).end
        by_user = await ratings.in_chat(self._database, chat, discipline, end) if mode == "online" else {}
        paging = Paging.nearest(page, len(chapter.figures), size)
        return Leaderboard(
            ranks=[Rank(each, _rating(each, by_user)) for each in chapter.figures[paging.lines]],
            paging=paging,
            disciplines=chapter.disciplines,
        )


def _rating(summary: Summary, by_user: Mapping[int, Rating]) -> Rating | None:
    """A pair's is the mean of its two players' ratings in pairs."""
    own = [rating for member in summary.people if (rating := by_user.get(member.user or 0))]
    return Rating(mu=fmean(each.mu for each in own), games=min(each.games for each in own)) if own else None
