"""What an admin can do to a club's seasons, and closing each when its last day is over."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.write_path import DamagedError, WritePath
from bot.features.archive.model.disciplines import disciplines
from bot.features.evenings.commands import GameRevised
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.names_in_text import without_person
from bot.features.people.model.roster import Roster
from bot.features.people.model.roster_changes import require_admin
from bot.features.people.store import clubs as club_rows
from bot.features.people.store.roster import load_roster
from bot.features.seasons.model import lifecycle
from bot.features.seasons.model.declared import (
    are_alike,
    are_regrouped,
    as_known_now,
    would_lose_someone,
)
from bot.features.seasons.model.lifecycle import ClubCalendar, SeasonEvent, SeasonOutcome
from bot.features.seasons.model.season import Season
from bot.features.seasons.model.standings import SeasonStanding
from bot.features.seasons.model.typed import Changes
from bot.features.seasons.store import rows
from bot.features.seasons.store.storage import SeasonStorage, count_standings, declared_standings
from engine.game import AnyGame

_CACHED = 1000


class Seasons:
    noun = "season"

    def __init__(self, core: Core, clubs: Clubs, games: Mapping[str, AnyGame]) -> None:
        self.clubs = clubs
        self.games = games  # those that a season can be limited to
        self._database = core.database
        self._accounts = core.accounts
        self._clock = core.clock
        self._path: WritePath[Season, SeasonEvent] = WritePath(
            core.database, SeasonStorage(disciplines(games), core.outbox), _CACHED
        )
        self._club_lock = Locks()  # a season's dates depend on the club's other seasons and its time zone
        watch = core.deadlines.watch(self, core.clock)
        self._path.on_commit.add(lambda season, _: watch.expect(season.ends_at))

    # Finding seasons.

    async def get(self, season_id: int) -> Season | None:
        return await self._path.get(season_id)

    async def require(self, chat: int, season_id: int) -> Season:
        if (season := await self.get(season_id)) is None or season.chat != chat:
            raise StaleButtonError
        return season

    async def of_chat(self, chat: int) -> list[Season]:
        """The open one, then the latest."""
        return [
            season for each in await rows.of_chat(self._database, chat) if (season := await self.get(each))
        ]

    async def under_way(self, chat: int) -> Season | None:
        return next((season for season in await self.of_chat(chat) if season.is_open), None)

    async def roster(self, chat: int) -> Roster:
        return await load_roster(self._database, chat)

    async def counted(self, season: Season, roster: Roster) -> list[SeasonStanding]:
        """The standings that its games come to now."""
        return await count_standings(self._database, season, roster)

    async def declared(self, season: Season, roster: Roster) -> list[SeasonStanding]:
        """A closed season's standings."""
        try:
            return as_known_now(await declared_standings(self._database, season.id), roster)
        except DamagedError:
            await self._path.evict(season.id)
            await self.get(season.id)  # loading it afresh sets it aside
            raise StaleButtonError from None

    async def count_titles(self, roster: Roster, member: Member) -> int:
        by_season = await rows.champions(self._database, roster.chat)
        return sum(member in roster.seated(champions) for champions in by_season.values())

    # What an admin does.

    async def start(self, chat: int, actor: Actor, name: str, changes: Changes) -> Season:
        async def make(transaction: Transaction) -> SeasonOutcome:
            return lifecycle.start(await rows.reserve_id(transaction, chat), chat, name, changes, calendar)

        require_admin(actor)
        async with self._club_lock(chat):
            calendar = await self._calendar(chat)
            return await self._path.create(make)

    async def change_terms(self, chat: int, actor: Actor, season_id: int, changes: Changes) -> Season:
        return await self._run(
            chat, actor, season_id, lambda season, calendar: lifecycle.change_terms(season, changes, calendar)
        )

    async def set_zone(self, chat: int, actor: Actor, zone: str) -> None:
        """The club's time zone. The midnights of a season under way move with it."""
        if season := await self.under_way(chat):
            await self.change_terms(chat, actor, season.id, {"zone": zone})
        else:
            await self.clubs.set_zone(chat, actor, zone)

    async def close(self, chat: int, actor: Actor, season_id: int) -> Season:
        return await self._run(chat, actor, season_id, lifecycle.close_early)

    async def recount(self, chat: int, actor: Actor, season_id: int) -> Season:
        """Declare a closed season again, from its games as they now stand."""
        return await self._run(chat, actor, season_id, lambda season, _: lifecycle.recount(season))

    async def delete(self, chat: int, actor: Actor, season_id: int) -> None:
        require_admin(actor)
        async with self._club_lock(chat):
            await self.require(chat, season_id)
            await self._path.remove(season_id, rows.delete)

    # A closed season follows its games and its people.

    async def follow_game(self, revised: GameRevised) -> None:
        seasons = await self.of_chat(revised.chat)
        await self._review([each for each in seasons if revised.touches(each.starts_at, each.ends_at)])

    async def follow_roster(self, chat: int) -> None:
        """A merge or a claim may give results to other people."""
        await self._review(await self.of_chat(chat), only_people=True)

    async def _review(self, seasons: Sequence[Season], *, only_people: bool = False) -> None:
        if not (closed := [season for season in seasons if not season.is_open]):
            return
        roster = await self.roster(closed[0].chat)
        for season in closed:
            with suppress(GameGoneError, StaleButtonError):  # deleted meanwhile, or set aside just now
                both = await self.declared(season, roster), await self.counted(season, roster)
                may_follow = are_regrouped(*both) or not only_people
                if may_follow and not (are_alike(*both) or would_lose_someone(*both)):
                    await self._path.change(season.id, lifecycle.recount)

    # As an agenda of the deadline loop.

    async def soonest(self, count: int) -> dict[int, float]:
        return await rows.soonest(self._database, count)

    async def attend(self, season_id: int) -> None:
        await self._path.evict(season_id)  # go by the row that is due, or it could stay due for ever
        with suppress(GameGoneError):  # deleted meanwhile, or set aside just now
            await self._path.change(
                season_id, lambda season: lifecycle.close_if_over(season, self._clock.now())
            )

    # What happens to chats and accounts.

    async def follow_host_zone(self) -> None:
        for season_id in await rows.all_open(self._database):
            if season := await self.get(season_id):
                async with self._club_lock(season.chat):
                    follow = partial(lifecycle.follow_zone, calendar=await self._calendar(season.chat))
                    await self._path.change(season_id, follow)

    async def move_group(self, new: int) -> None:
        """The rows have been moved already."""
        for season_id in await rows.of_chat(self._database, new):
            await self._path.evict(season_id)

    async def find_forgotten(self, user: int) -> None:
        """Mark the guests' rows that are theirs, while the rosters still tell."""
        for chat in await club_rows.of_user(self._database, user):
            if by_season := await rows.people(self._database, chat):
                roster = await self.roster(chat)
                for season_id, people in by_season.items():
                    members = zip(people, roster.seated(list(people.values())), strict=True)
                    async with self._database.transaction() as transaction:
                        await rows.give_to(
                            transaction, user, season_id, [n for n, each in members if each.user == user]
                        )

    async def rename_forgotten(self, user: int) -> None:
        """The seasons that are named after them, while the rosters still have their names."""
        person = await self._accounts.person(user)
        for chat in await club_rows.of_user(self._database, user):
            if seasons := await self.of_chat(chat):
                unnamed = partial(without_person, person=person, roster=await self.roster(chat))
                for season in seasons:
                    with suppress(GameGoneError):
                        await self._path.change(season.id, partial(lifecycle.edit_name, edited=unnamed))

    async def forget(self, user: int) -> None:
        """After their games, or a season counted again meanwhile would bring the name back."""
        placeholder = (await self._accounts.person(user)).placeholder
        async with self._database.transaction() as transaction:
            await rows.forget(transaction, user, placeholder)
        # A guest's column may have been erased as theirs, though the roster never said so.
        for chat in await rows.clubs_with_seat_of(self._database, placeholder):
            await self.follow_roster(chat)

    async def _calendar(self, chat: int) -> ClubCalendar:
        zone, seasons = await self.clubs.zone(chat), await self.of_chat(chat)
        return ClubCalendar(self._clock.now(), zone, seasons)

    async def _run(
        self,
        chat: int,
        actor: Actor,
        season_id: int,
        command: Callable[[Season, ClubCalendar], SeasonOutcome],
    ) -> Season:
        require_admin(actor)
        async with self._club_lock(chat):
            await self.require(chat, season_id)
            calendar = await self._calendar(chat)
            return (await self._path.change(season_id, lambda season: command(season, calendar))).value
