"""Keeps tournaments moving: opens the tables that a round lacks, and takes in their results.

It works from what is stored and not from what it was told, so after a kill it simply looks again.
"""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Sequence

from bot.clock import Clock
from bot.clubs.tournaments import events
from bot.clubs.tournaments.rounds import GameResult
from bot.clubs.tournaments.tournament import Seating, Tournament
from bot.clubs.tournaments.tournaments import Tournaments
from bot.keeper import events as sheet_events
from bot.keeper.sheet import LiveSheet
from bot.keeper.sheet import Person as SheetPerson
from bot.keeper.sheets import Sheets
from bot.records.archive import Archive
from bot.store import tournaments as rows
from bot.store.database import Reader
from bot.store.games import FORGOTTEN, Filing
from bot.store.people import People, Person
from bot.store.tournaments import RoundGame
from bot.support.actor import Actor
from bot.tables import events as table_events
from bot.tables.opening import NewTable
from bot.tables.table import AnyTable
from bot.tables.tables import Tables
from bot.tables.venues import RoundVenue
from engine.game import Level

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10
_LATELY_SECONDS = 3600  # a tournament that ended this soon before a stop may have tables left to close


class Director:
    def __init__(
        self,
        *,
        reader: Reader,
        tournaments: Tournaments,
        tables: Tables,
        sheets: Sheets,
        archive: Archive,
        people: People,
        clock: Clock,
    ) -> None:
        self._reader = reader
        self._tournaments = tournaments
        self._tables = tables
        self._sheets = sheets
        self._archive = archive
        self._people = people
        self._clock = clock
        self._asked: set[int] = set()  # the tournaments to look at
        self._looks_at_all = True
        self._wake = asyncio.Event()
        self._sleeps_until = -math.inf
        tournaments.on_commit.append(self._tournament_changed)
        tables.on_commit.append(self._table_changed)
        sheets.on_commit.append(self._sheet_changed)
        tables.on_damage.append(self._game_damaged)
        sheets.on_damage.append(self._game_damaged)

    @property
    def is_still(self) -> bool:
        return self._sleeps_until > self._clock.now() and not self._wake.is_set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            self._sleeps_until = -math.inf
            try:
                self._sleeps_until = await self._sweep()
            except sqlite3.Error as error:
                log.error("Could not read the tournaments: %s", error)
                self._looks_at_all, self._sleeps_until = True, self._clock.now() + _RETRY_SECONDS
            await self._clock.wait(self._wake, self._sleeps_until)

    def _tournament_changed(self, tournament: Tournament, happened: Sequence[events.Event]) -> None:
        if not all(isinstance(event, events.EntrantsChanged | events.TableScored) for event in happened):
            self._ask(tournament.id)

    def _table_changed(self, table: AnyTable, happened: Sequence[table_events.Event]) -> None:
        if isinstance(table.venue, RoundVenue) and not table.is_open:
            self._ask(table.venue.tournament)

    def _sheet_changed(self, sheet: LiveSheet, happened: Sequence[sheet_events.Event]) -> None:
        if sheet.header.tournament and (not sheet.is_open or sheet_events.Reopened() in happened):
            self._ask(sheet.header.tournament)

    def _game_damaged(self, _chat: int, _topic: int) -> None:
        self._looks_at_all = True
        self._wake.set()

    def _ask(self, tournament_id: int) -> None:
        self._asked.add(tournament_id)
        self._wake.set()

    async def _sweep(self) -> float:
        """Says when the next thing will be due. One tournament's trouble does not hold up the others."""
        if self._looks_at_all:
            self._asked.update(await rows.in_play(self._reader, _LATELY_SECONDS))
            self._looks_at_all = False
        asked, self._asked = self._asked | set(await rows.due(self._reader, self._clock.now())), set()
        failed = set()
        for tournament_id in sorted(asked):
            try:
                await self._attend(tournament_id)
            except sqlite3.OperationalError as error:
                log.error("The database refused a change: %s", error)
                failed.add(tournament_id)
            except Exception:
                log.exception("Could not move tournament %s on", tournament_id)
                failed.add(tournament_id)
        self._asked |= failed
        return self._clock.now() + _RETRY_SECONDS if failed else await rows.next_deadline(self._reader)

    async def _attend(self, tournament_id: int) -> None:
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
            await self._people.person(member.user) if member.user else "normal" for member in members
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
