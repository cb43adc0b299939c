"""Writing a past game down, and changing what is noted about any game."""

import asyncio
from datetime import date, timedelta

from bot.core.accounts import Person, is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import StaleButtonError
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.counted import with_people
from bot.features.archive.model.players import Player
from bot.features.archive.model.totals import by_totals, moment_on
from bot.features.archive.store import games, totals
from bot.features.archive.store.archive import Archive
from bot.features.archive.store.counted import counted
from bot.features.evenings.commands import GameRevised, SheetFiled
from bot.features.imports.model.known import Club, KnownGames
from bot.features.imports.store import keep_mark
from bot.features.logbook import store
from bot.features.logbook.model import TypedGame
from bot.features.people.commands import Clubs
from bot.features.people.model.names_in_text import without_person
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import moment_of
from bot.features.people.store.erasure import memberships
from bot.features.people.store.roster import load_roster
from bot.features.sheets.commands.sheets import Sheets
from engine.errors import RuleError
from locales.spelling import folded


def may_be_redated(entry: Archived) -> bool:
    """The bot saw when an online game was played, and a tournament's rounds have their order."""
    return entry.live and not entry.in_tournament


def may_be_deleted(entry: Archived) -> bool:
    """A game with deals is corrected on its sheet."""
    return not entry.sheet.rows


class Logbook:
    def __init__(self, core: Core, clubs: Clubs, archive: Archive, sheets: Sheets) -> None:
        self._core = core
        self._database = core.database
        self._clubs = clubs
        self._archive = archive
        self._sheets = sheets

    async def require(self, game_id: int, actor: Actor) -> Archived:
        """A game that is over, with its people as their club knows them now."""
        entry = await self._archive.get(game_id)
        if entry is None or entry.status == "playing" or not entry.was_played:
            raise StaleButtonError
        entry = with_people(entry, await load_roster(self._database, entry.filed_with or entry.chat))
        if not entry.is_open_to(actor):
            raise StaleButtonError
        return entry

    async def add(self, typed: TypedGame, actor: Actor, place: tuple[int, int], message: int) -> int:
        """The same message adds its game once. In private, the sender's own first name is their seat."""
        chat, topic = place
        own = folded((await self._core.accounts.person(chat)).name) if is_private(chat) else None
        roster = await load_roster(self._database, chat)
        _require_distinct([name for name, _ in typed.totals], roster)
        if not await store.typed_in(self._database, chat, message):
            await self._require_new(typed, roster)
        seats = [(Player(name, chat if folded(name) == own else None), total) for name, total in typed.totals]
        ended_at = await self._moment(typed.day, chat)
        entry = by_totals(
            typed.game, typed.rules, seats, chat=chat, topic=topic, ended_at=ended_at, note=typed.note
        )
        async with self._database.transaction() as transaction:
            if known := await store.typed_in(transaction, chat, message):
                return known
            (entry,) = await totals.add(transaction, [entry])
            await transaction.put(
                "typed_games", {"game_id": entry.id, "user": actor.user, "message": message}
            )
            await self._revise(transaction, entry, ended_at)
        return entry.id

    async def set_note(self, game_id: int, actor: Actor, note: str) -> None:
        await self.require_may_annotate(await self.require(game_id, actor), actor)
        async with self._database.transaction() as transaction:
            await store.save_notes(transaction, {game_id: note})

    async def set_photo(self, game_id: int, actor: Actor, file_id: str | None) -> None:
        await self.require_may_annotate(await self.require(game_id, actor), actor)
        async with self._database.transaction() as transaction:
            await store.save_photo(transaction, game_id, file_id, actor.user)

    async def set_date(self, game_id: int, actor: Actor, day: date) -> None:
        async with self._sheets.left_alone(game_id):
            await self.require_keeper(entry := await self.require(game_id, actor), actor)
            if not may_be_redated(entry):
                raise StaleButtonError
            ended_at = await self._moment(day, entry.filed_with or entry.chat)
            async with self._database.transaction() as transaction:
                await store.save_date(transaction, game_id, ended_at)
                await self._revise(transaction, entry, entry.ended_at or 0, ended_at)

    async def delete(self, game_id: int, actor: Actor) -> None:
        await self.require_keeper(entry := await self.require(game_id, actor), actor)
        if not may_be_deleted(entry):
            raise StaleButtonError
        async with self._database.transaction() as transaction:
            await keep_mark(transaction, game_id)
            await games.discard(transaction, game_id)
            await self._revise(transaction, entry, entry.ended_at or 0)

    async def require_may_annotate(self, entry: Archived, actor: Actor) -> None:
        if not (entry.has_player(actor.user) or await self._keeps(entry, actor)):
            raise RuleError("logbook-players-only")

    async def require_keeper(self, entry: Archived, actor: Actor) -> None:
        if not await self._keeps(entry, actor):
            raise RuleError("logbook-keeper-only")

    async def forget(self, user: int) -> None:
        """Before their games are erased, while it can still be told which are theirs."""
        person, clubs = await self._core.accounts.person(user), await memberships(self._database, user)
        for club, notes in (await store.notes_near(self._database, user, clubs)).items():
            erased = await asyncio.to_thread(_without, notes, person, await load_roster(self._database, club))
            async with self._database.transaction() as transaction:
                await store.save_notes(transaction, erased)
        async with self._database.transaction() as transaction:
            await store.forget(transaction, user, (game for each in clubs.values() for game in each.seats))

    async def _require_new(self, typed: TypedGame, roster: Roster) -> None:
        zone = await self._clubs.zone(roster.chat)
        start, end = (moment_of(typed.day + timedelta(days=days), zone) for days in (0, 2))
        club = Club(roster, zone, await counted(self._database, roster, start, end), marks={})
        people = ((roster.named(name), name, total) for name, total in typed.totals)
        seats = frozenset((member.id if member else folded(name), total) for member, name, total in people)
        if KnownGames(club, is_dated=True).take_by_totals(typed.day, seats):
            raise RuleError("logbook-known")

    async def _keeps(self, entry: Archived, actor: Actor) -> bool:
        if actor.is_admin and actor.chat == (entry.filed_with or entry.chat):
            return True
        return actor.user is not None and actor.user in (
            entry.chat,
            await store.keeper(self._database, entry.id),
        )

    async def _moment(self, day: date, chat: int) -> float:
        return moment_on(day, await self._clubs.zone(chat), self._core.clock.now())

    async def _revise(self, transaction: Transaction, entry: Archived, *moments: float) -> None:
        """So that the evenings and closed seasons of those moments follow."""
        if not is_private(club := entry.filed_with or entry.chat):
            for moment in moments:
                await self._core.outbox.add(transaction, GameRevised(chat=club, ended_at=moment))
        if entry.filed_with:
            await self._core.outbox.add(transaction, SheetFiled(chat=club, game=entry.id, is_news=False))


def _require_distinct(names: list[str], roster: Roster) -> None:
    people = [member.id if (member := roster.named(name)) else folded(name) for name in names]
    for name, person in zip(names, people, strict=True):
        if people.count(person) > 1:
            raise RuleError("import-name-twice", name=name)


def _without(notes: dict[int, str], person: Person, roster: Roster) -> dict[int, str]:
    erased = {note: without_person(note, person, roster) for note in set(notes.values())}
    return {game_id: erased[note] for game_id, note in notes.items() if erased[note] != note}
