"""Keeps tournaments moving: opens the tables that a round lacks, and takes in their results.

It works from what is stored and not from what it was told, so looking twice does no harm.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.core.accounts import FORGOTTEN, Person
from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.outbox import Errand
from bot.features.archive.model.players import Filing
from bot.features.archive.store.archive import Archive
from bot.features.archive.store.games import load as load_game
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import events as sheet_events
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.sheet import Person as SheetPerson
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events as table_events
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import RoundVenue
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model import events
from bot.features.tournaments.model.rounds import GameResult
from bot.features.tournaments.model.tournament import Seating, Tournament
from bot.features.tournaments.store import rows
from bot.features.tournaments.store.rows import RoundGame
from engine.game import Level


@dataclass(frozen=True, kw_only=True)
class MoveOn(Errand):
    """Something has happened that a tournament may have to act on."""

    kind: ClassVar[str] = "move-tournament-on"

    tournament: int


class Director:
    noun = "tournament"

    def __init__(
        self, core: Core, tournaments: Tournaments, tables: Tables, sheets: Sheets, archive: Archive
    ) -> None:
        self._reader = core.database
        self._accounts = core.accounts
        self._outbox = core.outbox
        self._tournaments = tournaments
        self._tables = tables
        self._sheets = sheets
        self._archive = archive
        self._lock = Locks()
        self._watch = core.deadlines.watch(self, core.clock)
        core.outbox.handle(MoveOn, lambda errand: self.attend(errand.tournament))
        tournaments.on_commit.add(lambda tournament, _: self._watch.expect())
        tournaments.with_commit.add(self._tournament_changed)
        tables.with_commit.add(self._table_changed)
        sheets.with_commit.add(self._sheet_changed)
        tables.with_set_aside.add(self._game_damaged)
        sheets.with_set_aside.add(self._game_damaged)

    async def soonest(self, count: int) -> dict[int, float]:
        return await rows.soonest(self._reader, count)

    async def attend(self, tournament_id: int) -> None:
        async with self._lock(tournament_id):
            await self._move_on(tournament_id)

    async def _tournament_changed(
        self, transaction: Transaction, tournament: Tournament, happened: Sequence[events.Event]
    ) -> None:
        if not all(isinstance(event, events.EntrantsChanged | events.TableScored) for event in happened):
            await self._outbox.add(transaction, MoveOn(chat=tournament.chat, tournament=tournament.id))

    async def _table_changed(
        self, transaction: Transaction, table: AnyTable, happened: Sequence[table_events.Event]
    ) -> None:
        if isinstance(table.venue, RoundVenue) and any(
            isinstance(event, table_events.Finished) for event in happened
        ):
            await self._outbox.add(
                transaction, MoveOn(chat=table.venue.chat, tournament=table.venue.tournament)
            )

    async def _sheet_changed(
        self, transaction: Transaction, sheet: LiveSheet, happened: Sequence[sheet_events.Event]
    ) -> None:
        if sheet.header.tournament and (not sheet.is_open or sheet_events.Reopened() in happened):
            await self._outbox.add(transaction, MoveOn(chat=sheet.chat, tournament=sheet.header.tournament))

    async def _game_damaged(self, transaction: Transaction, game_id: int) -> None:
        if (game := await load_game(transaction, game_id)) and game["tournament"]:
            await self._outbox.add(transaction, MoveOn(chat=game["chat"], tournament=game["tournament"]))

    async def _move_on(self, tournament_id: int) -> None:
        if (tournament := await self._tournaments.get(tournament_id)) is None:
            return
        games = await rows.games_of(self._reader, tournament_id)
        if tournament.status == "cancelled":
            call_off = self._sheets.call_off if tournament.terms.is_live else self._tables.call_off
            for game in games:
                if not game.is_over:
                    await call_off(game.id)
            return
        # A live sheet can be corrected at any time, and an online game never.
        results = {
            (game.round, game.number): await self._result(game) if game.is_over else None
            for game in games
            if tournament.terms.is_live
            or not tournament.rounds[game.round - 1].tables[game.number - 1].places
        }
        tournament = await self._tournaments.advance(tournament, results)
        opened = {game.number for game in games if game.round == len(tournament.rounds)}
        for number, seating in enumerate(
            tournament.rounds[-1].tables if tournament.status == "round" else (), start=1
        ):
            if number not in opened:
                await self._open(tournament, seating, number)

    async def _result(self, game: RoundGame) -> GameResult:
        entry = await self._archive.get(game.id)
        assert entry is not None
        if sheet := await self._sheets.get(game.id if entry.live else None):
            return GameResult(
                [place for _, place in sorted(zip(sheet.first_seats, entry.sheet.places, strict=True))]
            )
        return GameResult(
            places=entry.sheet.places,
            gone=[seat for seat, player in enumerate(entry.players) if player.gone or player.level],
            covered=[seat for seat, player in enumerate(entry.players) if player.was_covered],
        )

    async def _open(self, tournament: Tournament, seating: Seating, number: int) -> None:
        terms, members = tournament.terms, [member for _, member in tournament.seats_of(seating)]
        if terms.is_live:
            await self._sheets.open_for_round(
                place=(tournament.chat, tournament.topic),
                organiser=Actor(tournament.organiser, is_admin=True),
                game=terms.game,
                rules=terms.rules,
                people=[SheetPerson(member.name, member.user, was=member.user) for member in members],
                filing=Filing(number=number, tournament=tournament.id, round=len(tournament.rounds)),
            )
            return
        players: list[Person | Level] = [
            await self._accounts.person(member.user) if member.user else "normal" for member in members
        ]
        new = NewTable(
            venue=RoundVenue(tournament.chat, tournament.topic, tournament.id, len(tournament.rounds)),
            game=terms.game,
            rules=terms.rules,
            clock=terms.clock,
            host=None,
            players=players,
            computer_names=[FORGOTTEN],
        )
        await self._tables.open_for_round(new, number)
