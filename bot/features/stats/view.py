"""A player's card, a group's leaderboard and a rivalry, with every figure worked out."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from statistics import fmean
from typing import Literal, TypeAlias

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.archive.model.archived import Mode
from bot.features.archive.model.disciplines import disciplines, is_in_pairs
from bot.features.archive.store import ratings
from bot.features.archive.store.ratings import Rating
from bot.features.people.store.roster import load_roster
from bot.features.stats.model import Career, Meeting, Partner, Summary
from bot.features.stats.store import pairs, results
from engine.game import AnyGame

CountTitles: TypeAlias = Callable[[int, int | None], Awaitable[int]]  # of a user, in a chat or anywhere
ContestMode: TypeAlias = Literal["online", "live"]  # games against computers have no leaderboard


@dataclass(frozen=True, kw_only=True)
class PlayerCard:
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
    month: datetime | None  # its first moment; None for all time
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
    """Wherever a `chat` may be None, that means games in all chats."""

    def __init__(
        self,
        core: Core,
        engines: Mapping[str, AnyGame],
        seasons_won: CountTitles,
        tournaments_won: CountTitles,
    ) -> None:
        self._database = core.database
        self._clock = core.clock
        self._games = disciplines(engines)
        self._seasons_won = seasons_won
        self._tournaments_won = tournaments_won

    async def usual_card(self, user: int, chat: int | None, asked: str | None) -> tuple[str, Mode] | None:
        """The discipline and mode to open a card on. None for someone with no finished game."""
        last = await results.last_played(self._database, user, chat, asked)
        if last is None and asked:
            last = await results.last_played(self._database, user, chat)
        return last and (asked or last[0], last[1])

    async def card(
        self, user: int, chat: int | None, discipline: str, mode: Mode, *, or_any_mode: bool
    ) -> PlayerCard:
        """With `or_any_mode`, a card that would be blank is turned to the mode last played."""
        database, game = self._database, self._require(discipline)
        career = await results.career(database, user, chat, discipline, mode)
        if (
            or_any_mode
            and not career.places
            and (last := await results.last_played(database, user, chat, discipline))
        ):
            mode = last[1]
            career = await results.career(database, user, chat, discipline, mode)
        return PlayerCard(
            game=game,
            discipline=discipline,
            mode=mode,
            career=career,
            ratings=await ratings.over_time(database, user, discipline, chat) if mode == "online" else (),
            best_partner=await pairs.best_partner(database, user, chat, discipline, mode)
            if is_in_pairs(discipline)
            else None,
            seasons_won=await self._seasons_won(user, chat),
            tournaments_won=await self._tournaments_won(user, chat),
            disciplines=await self._offered(discipline, partial(results.last_played, database, user, None)),
        )

    async def rivalry(self, chat: int, user: int, rival: int) -> Rivalry:
        return Rivalry(await results.meetings(self._database, chat, user, rival))

    async def usual_leaderboard(self, chat: int, asked: str | None) -> tuple[str, ContestMode, bool] | None:
        """The discipline and mode to open it on, and whether this month has games. None with no games."""
        last = await results.last_contest(self._database, chat, asked)
        if (last := last or await results.last_contest(self._database, chat)) is None:
            return None
        discipline, mode, ended_at = last
        return (
            asked or discipline,
            "live" if mode == "live" else "online",
            ended_at >= self._month().timestamp(),
        )

    async def leaderboard(
        self, chat: int, discipline: str, mode: ContestMode, *, this_month: bool
    ) -> Leaderboard:
        self._require(discipline)
        database, month = self._database, self._month() if this_month else None
        summaries_of = pairs.standings if is_in_pairs(discipline) else results.standings
        owners = (await load_roster(database, chat)).owners_of_names if mode == "live" else {}
        summaries = await summaries_of(
            database, chat, discipline, mode, month.timestamp() if month else 0, owners
        )
        return Leaderboard(
            month=month,
            ranks=ranked(
                summaries, await ratings.in_chat(database, chat, discipline) if mode == "online" else {}
            ),
            disciplines=await self._offered(discipline, partial(results.last_contest, database, chat)),
        )

    def _require(self, discipline: str) -> AnyGame:
        if discipline not in self._games:
            raise StaleButtonError
        return self._games[discipline]

    def _month(self) -> datetime:
        return datetime.fromtimestamp(self._clock.now(), UTC).replace(
            day=1, hour=0, minute=0, second=0, microsecond=0
        )

    async def _offered(self, shown: str, has_played: Callable[[str], Awaitable[object]]) -> list[str]:
        """Every discipline, except those in pairs that have never been played."""
        return [
            name for name in self._games if not is_in_pairs(name) or name == shown or await has_played(name)
        ]


def ranked(summaries: Sequence[Summary], by_user: Mapping[int, Rating]) -> list[Rank]:
    """`summaries` are in order, the best first."""
    places: dict[tuple[int, float, int], int] = {}
    return [
        Rank(
            places.setdefault((each.wins, each.average_place, each.points), number),
            each,
            _rating(each, by_user),
        )
        for number, each in enumerate(summaries, start=1)
    ]


def _rating(summary: Summary, by_user: Mapping[int, Rating]) -> Rating | None:
    """A pair's is the mean of its two players' ratings in pairs."""
    own = [by_user[user] for user in (summary.user, summary.partner) if user in by_user]
    return Rating(mu=fmean(each.mu for each in own), games=min(each.games for each in own)) if own else None
