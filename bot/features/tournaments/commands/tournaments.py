"""What players, the organiser and the director can do to a tournament."""

import math
import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.outcome import Outcome, happened
from bot.core.write_path import WritePath
from bot.features.archive.store import games as game_rows
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.people.commands import Rosters
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.store import clubs
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tournaments.model import entries, identity, rounds
from bot.features.tournaments.model.events import (
    RegistrationOpened,
    Rewritten,
    TournamentEvent,
    TournamentOutcome,
)
from bot.features.tournaments.model.results import GameStates
from bot.features.tournaments.model.rounds import Circumstances
from bot.features.tournaments.model.tournament import MOST_PLAYERS, Tournament, TournamentTerms
from bot.features.tournaments.store import rows
from bot.features.tournaments.store.storage import TournamentStorage
from engine.errors import RuleError
from engine.game import AnyGame
from locales.spelling import folded

_CACHED = 100

_Command = Callable[[Tournament], TournamentOutcome]


class Tournaments:
    def __init__(
        self,
        core: Core,
        games: Mapping[str, AnyGame],
        live_games: Collection[str],
        rulebook: Rulebook,
        rosters: Rosters,
        tables: Tables,
    ) -> None:
        """`live_games` are those whose score can be kept on a sheet."""
        self.games = games
        self._live_games = live_games
        self._database = core.database
        self._rulebook = rulebook
        self._rosters = rosters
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
        # By chat, a tournament and how it is shown: each player's notice would otherwise load the roster.
        self._shown: LRUCache[int, tuple[Tournament | None, Tournament]] = LRUCache(_CACHED)
        rosters.on_change.add(self._drop_shown)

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

    async def as_shown(self, tournament: Tournament) -> Tournament:
        """With everyone under their usual name."""
        stored, shown = self._shown.get(tournament.chat, (None, tournament))
        if stored is not tournament:
            self._shown[tournament.chat] = unread = None, tournament
            shown = identity.with_usual_names(tournament, await self._rosters.get(tournament.chat))
            if self._shown.get(tournament.chat) is unread:  # or the roster changed while it was read
                self._shown[tournament.chat] = tournament, shown
        return shown

    def _drop_shown(self, chat: int) -> None:
        self._shown.pop(chat, None)

    async def count_titles(self, roster: Roster, member: Member) -> int:
        holders = await rows.title_holders(self._database, roster.chat)
        return sum(roster.seated([holder]) == [member] for holder in holders)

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

    async def join(
        self, tournament_id: int, actor: Actor, person: Person, partner: int | None = None
    ) -> TournamentOutcome:
        """It is That's me for the club too. Someone who comes back during a round gets their seat back."""
        tournament = await self.require(tournament_id, actor)
        tournament.require_open()
        await self._tables.departures.require_in(tournament.chat, person.id)
        member = await self._claim_name(tournament, person)
        known = await self._rosters.get(tournament.chat)

        def join(tournament: Tournament) -> TournamentOutcome:
            outcome = identity.take_own_place(tournament, person.id, known)
            outcome = outcome.then(entries.join(outcome.value, person.id, member.sheet_name, self._rng))
            if partner is None:
                return outcome
            return outcome.then(entries.pair_up(outcome.value, person.id, partner))

        outcome = await self._run(tournament_id, _checking_claims(known, join))
        for table in await self.tables_of(outcome.value, person.id):
            await self._tables.come_back(table.id, person)
        return outcome

    async def _claim_name(self, tournament: Tournament, person: Person) -> Member:
        """A guest who was entered under the person's name in Telegram is them, if the roster allows it."""
        guests = (folded(each.name) for each in tournament.members if each.user is None)
        if person.id not in tournament.users and folded(person.name) in guests:
            with suppress(RuleError):
                return await self._rosters.claim(tournament.chat, person.id, person.name)
        return await self._rosters.join(tournament.chat, person.id)

    async def leave(self, tournament: Tournament, user: int) -> None:
        known = await self._rosters.get(tournament.chat)

        def leave(tournament: Tournament) -> TournamentOutcome:
            outcome = identity.take_own_place(tournament, user, known)
            return outcome.then(entries.leave(outcome.value, user))

        outcome = await self._run(tournament.id, _checking_claims(known, leave))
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
        known = await self._rosters.get((await self.require(tournament_id, actor)).chat)
        return await self._organise(
            tournament_id, actor, lambda each: entries.add_guests(each, teams, known, self._rng)
        )

    async def start(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        await self._tables.lobby.require_room(self._database)
        circumstances = await self._circumstances(await self.require(tournament_id, actor))
        return await self._organise(tournament_id, actor, lambda each: rounds.start(each, circumstances))

    async def pause(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, rounds.pause)

    async def go_on(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, lambda each: rounds.go_on(each, self._clock.now()))

    async def remove(self, tournament_id: int, actor: Actor, entrant: int) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, lambda each: entries.remove(each, entrant))

    async def cancel(self, tournament_id: int, actor: Actor) -> TournamentOutcome:
        return await self._organise(tournament_id, actor, rounds.cancel)

    # What the director does.

    async def advance(self, tournament: Tournament, games: GameStates) -> Tournament:
        circumstances, known = await self._circumstances(tournament), await self._rosters.get(tournament.chat)

        def advance(tournament: Tournament) -> TournamentOutcome:
            return rounds.advance(tournament, games, circumstances, self._clock.now(), self._pace)

        return (await self._run(tournament.id, _checking_claims(known, advance), even_if_over=True)).value

    async def note_return(self, tournament_id: int, user: int) -> None:
        """Of someone who has taken their seat back at its table."""
        with suppress(RuleError):  # they have been removed meanwhile, or it is over
            await self._run(tournament_id, lambda each: entries.come_back(each, user))

    async def rewrite(self, tournament_id: int) -> None:
        """Write its deadline and its titles again from the snapshot."""
        with suppress(GameGoneError):
            await self._path.change(tournament_id, lambda each: happened(each, Rewritten()))

    # What happens to chats, accounts and the bot.

    async def renew(self, due_by: float = math.inf) -> None:
        """Count silence from now on. Time that the bot missed, or has lost to a restore, was no silence."""
        for tournament_id in await rows.due_by(self._database, due_by):
            with suppress(GameGoneError):  # it was damaged, and has been set aside
                await self._run(tournament_id, lambda each: happened(each, Rewritten()))

    async def member_left(self, chat: int, user: int) -> None:
        if (tournament := await self.at(chat)) and user in (await self.as_shown(tournament)).users:
            await self.leave(tournament, user)

    async def move_group(self, new: int) -> None:
        """A tournament's chat is its game's, which has been moved already."""
        for tournament_id in await rows.of_chat(self._database, new):
            await self._path.evict(tournament_id)

    async def forget(self, user: int) -> None:
        """Runs before the rosters forget the user, since they tell which guests were this person."""
        placeholder = (await self._accounts.person(user)).placeholder
        by_chat = await rows.that_mention(self._database, user)
        for chat in await clubs.of_user(self._database, user):
            by_chat[chat] = await rows.of_chat(self._database, chat)
        for chat, ids in by_chat.items():
            erase = partial(entries.forget, user, placeholder, await self._rosters.get(chat))
            for tournament_id in ids:
                with suppress(GameGoneError):
                    await self._run(tournament_id, erase, even_if_over=True)
            self._drop_shown(chat)

    async def _circumstances(self, tournament: Tournament) -> Circumstances:
        users = [] if tournament.terms.is_live else tournament.users
        return Circumstances(
            unreachable=[user for user in users if not (await self._accounts.person(user)).reachable],
            free_numbers=await game_rows.numbers_for_round(
                self._database, tournament.chat, MOST_PLAYERS // 2
            ),
        )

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


def _checking_claims(known: Roster, command: _Command) -> _Command:
    return lambda tournament: command(identity.without_undone_claims(tournament, known))
