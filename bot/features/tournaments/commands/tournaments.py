"""What players, the organiser and the director can do to a tournament."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.outcome import Outcome, happened
from bot.core.write_path import WritePath
from bot.features.archive.store import games as game_rows
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.people.store import clubs, roster
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tournaments.model import entries, rounds
from bot.features.tournaments.model.events import (
    DeadlineRenewed,
    RegistrationOpened,
    TournamentEvent,
    TournamentOutcome,
)
from bot.features.tournaments.model.rounds import GameResult
from bot.features.tournaments.model.tournament import Tournament, TournamentTerms
from bot.features.tournaments.store import rows
from bot.features.tournaments.store.storage import TournamentStorage
from engine.errors import RuleError
from engine.game import AnyGame

_CACHED = 100

_Command = Callable[[Tournament], TournamentOutcome]


class Tournaments:
    def __init__(
        self,
        core: Core,
        games: Mapping[str, AnyGame],
        live_games: Collection[str],
        rulebook: Rulebook,
        tables: Tables,
    ) -> None:
        """`live_games` are those whose score can be kept on a sheet."""
        self.games = games
        self._live_games = live_games
        self._database = core.database
        self._rulebook = rulebook
        self._tables = tables
        self._accounts = core.accounts
        self._clock = core.clock
        self._rng = core.rng
        self._pace = core.settings.pace
        self._path: WritePath[Tournament, TournamentEvent] = WritePath(
            core.database, TournamentStorage(games, core.clock, core.outbox), _CACHED
        )
        self.on_commit = self._path.on_commit
        self.with_commit = self._path.with_commit
        self.with_set_aside = self._path.with_set_aside

    # Finding tournaments.

    async def get(self, tournament_id: int | None) -> Tournament | None:
        return await self._path.get(tournament_id)

    async def require(self, tournament_id: int, actor: Actor) -> Tournament:
        if (tournament := await self.get(tournament_id)) is None or not tournament.admits(actor):
            raise StaleButtonError
        return tournament

    async def at(self, chat: int) -> Tournament | None:
        """The open one."""
        return await self.get(await rows.open_in(self._database, chat))

    async def count_titles(self, user: int, chat: int | None) -> int:
        return await rows.count_titles(self._database, user, chat)

    async def tables_of(self, tournament: Tournament, user: int) -> list[AnyTable]:
        """Its open tables at which the user has a seat."""
        return [each for each in await self._tables.of_user(user) if each.venue.tournament == tournament.id]

    # Opening one.

    async def usual_terms(self, chat: int, game: AnyGame, words: str) -> tuple[TournamentTerms, str]:
        """On the saved rules that the words begin with, or else the group's latest; and the other words."""
        for each in sorted(await self._rulebook.saved(chat, game), key=lambda each: -len(each.name)):
            if f"{words.casefold()} ".startswith(f"{each.name.casefold()} "):
                return TournamentTerms(game=game, rules=each.rules, clock=each.clock), words[len(each.name) :]
        rules, clock = await self._rulebook.last_chosen(chat, game)
        return TournamentTerms(game=game, rules=rules, clock=clock), words

    async def open(self, place: tuple[int, int], organiser: Actor, terms: TournamentTerms) -> Tournament:
        async def make(transaction: Transaction) -> TournamentOutcome:
            (chat, topic), now = place, self._clock.now()
            if await rows.open_in(transaction, chat):
                raise RuleError("tournament-exists")
            tournament = Tournament(
                id=await game_rows.create(transaction, chat, topic, terms.game.name, live=False, now=now),
                chat=chat,
                topic=topic,
                terms=terms,
                organiser=organiser.user,
                invite=secrets.token_hex(6),
                touched=now,
            )
            payload = f"cup-{tournament.id}-{tournament.invite}"
            await self._tables.next_game.announce(transaction, chat, terms.game.name, payload)
            return happened(tournament, RegistrationOpened())

        if terms.is_live and terms.game.name not in self._live_games:
            raise RuleError("keeper-which-game", allowed=", ".join(self._live_games))
        if organiser.user is None and not organiser.is_admin:
            raise RuleError("anonymous")
        return await self._path.create(make)

    # What players do.

    async def join(self, tournament_id: int, person: Person, partner: int | None = None) -> TournamentOutcome:
        """Someone who comes back during a round gets their seat back too."""

        def join(tournament: Tournament) -> TournamentOutcome:
            outcome = entries.join(tournament, person.id, person.name, self._rng)
            return (
                outcome
                if partner is None
                else outcome.then(entries.pair_up(outcome.value, person.id, partner))
            )

        outcome = await self._run(tournament_id, join)
        for table in await self.tables_of(outcome.value, person.id):
            await self._tables.come_back(table.id, person)
        return outcome

    async def leave(self, tournament_id: int, user: int) -> None:
        outcome = await self._run(tournament_id, lambda tournament: entries.leave(tournament, user))
        for table in await self.tables_of(outcome.value, user):
            with suppress(GameGoneError):
                await self._tables.leave(table.id, Actor(user))

    # What the organiser does.

    async def change_terms(
        self, tournament_id: int, actor: Actor, change: Callable[[TournamentTerms], TournamentTerms]
    ) -> TournamentOutcome:
        return await self._organise(
            tournament_id, actor, lambda each: rounds.set_terms(each, change(each.terms))
        )

    async def add_guests(
        self, tournament_id: int, actor: Actor, teams: Sequence[Sequence[str]]
    ) -> TournamentOutcome:
        known = await roster.load_roster(self._database, (await self.require(tournament_id, actor)).chat)
        return await self._organise(
            tournament_id, actor, lambda each: entries.add_guests(each, teams, known, self._rng)
        )

    async def start(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        await self._tables.require_room(self._database)
        unreachable = await self._unreachable(await self.require(tournament_id, actor))
        return await self._organise(tournament_id, actor, lambda each: rounds.start(each, unreachable))

    async def pause(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, rounds.pause)

    async def go_on(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, lambda each: rounds.go_on(each, self._clock.now()))

    async def remove(self, tournament_id: int, actor: Actor, entrant: int) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, lambda each: entries.remove(each, entrant))

    async def cancel(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, rounds.cancel)

    # What the director does.

    async def advance(
        self, tournament: Tournament, results: Mapping[tuple[int, int], GameResult | None]
    ) -> Tournament:
        unreachable = await self._unreachable(tournament)

        def advance(tournament: Tournament) -> TournamentOutcome:
            return rounds.advance(tournament, results, unreachable, self._clock.now(), self._pace)

        return (await self._run(tournament.id, advance, even_if_over=True)).value

    async def renew_deadline(self, tournament_id: int) -> None:
        """Write it again from the snapshot, so that a damaged one cannot stay due for ever."""
        with suppress(GameGoneError):
            await self._path.change(tournament_id, lambda each: happened(each, DeadlineRenewed()))

    # What happens to chats and accounts.

    async def member_left(self, chat: int, user: int) -> None:
        if (tournament := await self.at(chat)) and user in tournament.users:
            await self.leave(tournament.id, user)

    async def move_group(self, new: int) -> None:
        """A tournament's chat is its game's, which has been moved already."""
        for tournament_id in await rows.of_chat(self._database, new):
            await self._path.evict(tournament_id)

    async def forget(self, user: int) -> None:
        """Runs before the rosters forget the user, since they tell which guests were this person."""
        for chat in await clubs.of_user(self._database, user):
            if member := (await roster.load_roster(self._database, chat)).of_user(user):
                for tournament_id in await rows.of_chat(self._database, chat):
                    with suppress(GameGoneError):
                        await self._run(
                            tournament_id, partial(entries.forget_guest, member), even_if_over=True
                        )
        for tournament_id in await rows.that_mention(self._database, user):
            with suppress(GameGoneError):
                await self._run(tournament_id, lambda each: entries.forget(each, user), even_if_over=True)

    async def _unreachable(self, tournament: Tournament) -> list[int]:
        """Those whom cards cannot be dealt to."""
        users = [] if tournament.terms.is_live else tournament.users
        return [user for user in users if not (await self._accounts.person(user)).reachable]

    async def _organise(self, tournament_id: int, actor: Actor, command: _Command) -> TournamentOutcome:
        def by_the_organiser(tournament: Tournament) -> TournamentOutcome:
            tournament.require_organiser(actor)
            return command(tournament)

        return await self._run(tournament_id, by_the_organiser)

    async def _run(
        self, tournament_id: int, command: _Command, *, even_if_over: bool = False
    ) -> TournamentOutcome:
        def apply(tournament: Tournament) -> TournamentOutcome:
            if not even_if_over:
                tournament.require_open()
            outcome = command(tournament)
            return Outcome(replace(outcome.value, touched=self._clock.now()), outcome.events)

        return await self._path.change(tournament_id, apply)
