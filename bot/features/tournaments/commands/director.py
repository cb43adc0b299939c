"""Keeps tournaments moving: opens the tables that a round lacks, and takes in their results.

It works from what is stored and not from what it was told, so looking twice does no harm. It looks when a
tournament's deadline comes, and when a `MoveOn` row, written in the commit of its cause, tells it to.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from bot.core.accounts import FORGOTTEN, Person
from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError
from bot.core.outbox import Errand
from bot.features.archive.model.players import GameLinks
from bot.features.archive.store.archive import Archive
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import events as sheet_events
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events as table_events
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import RoundVenue
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model import events, rounds
from bot.features.tournaments.model.rounds import GameResult
from bot.features.tournaments.model.tournament import Seating, Tournament
from bot.features.tournaments.store import rows
from bot.features.tournaments.store.rows import RoundGame
from engine.game import Level


@dataclass(frozen=True, kw_only=True)
class MoveOn(Errand):
    """A tournament and its games may no longer agree."""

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
        watch = core.deadlines.watch(self, core.clock)
        core.outbox.handle(MoveOn, lambda errand: self._move_on(errand.tournament))
        tournaments.on_commit.add(lambda tournament, _: watch.expect(rounds.deadline(tournament)))
        tournaments.with_commit.add(self._tournament_changed)
        tables.with_commit.add(self._table_changed)
        sheets.with_commit.add(self._sheet_changed)
        tables.with_set_aside.add(self._look_again_at_game)
        sheets.with_set_aside.add(self._look_again_at_game)

    # As an agenda of the deadline loop.

    async def soonest(self, count: int) -> dict[int, float]:
        return await rows.soonest(self._reader, count)

    async def attend(self, tournament_id: int) -> None:
        await self._move_on(tournament_id)
        await self._tournaments.renew_deadline(tournament_id)

    # Inside the commit of each cause.

    async def _tournament_changed(
        self, transaction: Transaction, tournament: Tournament, happened: Sequence[events.TournamentEvent]
    ) -> None:
        has_tables_to_change = any(
            isinstance(event, events.RoundBegan | events.EntrantRemoved | events.CalledOff)
            for event in happened
        )
        if has_tables_to_change and tournament.rounds:
            await self._outbox.add(transaction, MoveOn(chat=tournament.chat, tournament=tournament.id))

    async def _table_changed(
        self, transaction: Transaction, table: AnyTable, happened: Sequence[table_events.Event]
    ) -> None:
        if table.venue.is_tournament and any(isinstance(event, table_events.Finished) for event in happened):
            await self._look_again_at_game(transaction, table.id)

    async def _sheet_changed(
        self, transaction: Transaction, sheet: LiveSheet, happened: Sequence[sheet_events.Event]
    ) -> None:
        """An entry that leaves a sheet closed has either finished it or corrected its result."""
        kinds = set(map(type, happened))
        has_new_result = not sheet.is_open and sheet_events.EntryAdded in kinds
        if sheet.header.tournament and (has_new_result or sheet_events.Reopened in kinds):
            await self._look_again_at_game(transaction, sheet.id)

    async def _look_again_at_game(self, transaction: Transaction, game_id: int) -> None:
        if game := await rows.tournament_of(transaction, game_id):
            await self._outbox.add(transaction, MoveOn(chat=game["chat"], tournament=game["tournament"]))

    # Bringing a tournament and its games into step.

    async def _move_on(self, tournament_id: int) -> None:
        async with self._lock(tournament_id):
            if (tournament := await self._tournaments.get(tournament_id)) is None:
                return
            games = await rows.games_of(self._reader, tournament_id)
            if tournament.status == "cancelled":
                await self._call_off(tournament, games)
                return
            tournament = await self._tournaments.advance(tournament, await self._results(tournament, games))
            if tournament.status == "round":
                await self._open_missing(tournament, games)
                await self._unseat_removed(tournament)

    async def _call_off(self, tournament: Tournament, games: Sequence[RoundGame]) -> None:
        call_off = self._sheets.call_off if tournament.terms.is_live else self._tables.call_off
        for game in games:
            if not game.is_over:
                with suppress(GameGoneError):
                    await call_off(game.id)

    async def _results(
        self, tournament: Tournament, games: Sequence[RoundGame]
    ) -> dict[tuple[int, int], GameResult | None]:
        """A live sheet can be corrected at any time, and an online game never, so that is read only once."""
        return {
            (game.round, game.number): await self._result(game) if game.is_over else None
            for game in games
            if tournament.terms.is_live
            or not tournament.rounds[game.round - 1].tables[game.number - 1].places
        }

    async def _result(self, game: RoundGame) -> GameResult:
        entry = await self._archive.get(game.id)
        assert entry is not None
        if entry.live and (sheet := await self._sheets.get(game.id)):
            # Its people may have changed seats since the round gave them theirs.
            by_first_seat = sorted(zip(sheet.first_seats, entry.sheet.places, strict=True))
            return GameResult([place for _, place in by_first_seat])
        return GameResult(
            places=entry.sheet.places,
            gone=[seat for seat, player in enumerate(entry.players) if player.gone or player.level],
            covered=[seat for seat, player in enumerate(entry.players) if player.was_covered],
        )

    async def _open_missing(self, tournament: Tournament, games: Sequence[RoundGame]) -> None:
        opened = {game.number for game in games if game.round == len(tournament.rounds)}
        open_game = self._open_sheet if tournament.terms.is_live else self._open_table
        for number, seating in enumerate(tournament.rounds[-1].tables, start=1):
            if number not in opened:
                await open_game(tournament, seating, number)

    async def _open_sheet(self, tournament: Tournament, seating: Seating, number: int) -> None:
        await self._sheets.open_for_round(
            place=(tournament.chat, tournament.topic),
            organiser=Actor(tournament.organiser, is_admin=True),
            game=tournament.terms.game,
            rules=tournament.terms.rules,
            people=[
                ColumnOwner(each.name, each.user, was=each.user) for _, each in tournament.seats_of(seating)
            ],
            filing=GameLinks(number=number, tournament=tournament.id, round=len(tournament.rounds)),
        )

    async def _open_table(self, tournament: Tournament, seating: Seating, number: int) -> None:
        """A computer player stands in for someone who was forgotten after the round was seated."""
        players: list[Person | Level] = [
            await self._accounts.person(each.user) if each.user else "normal"
            for _, each in tournament.seats_of(seating)
        ]
        new = NewTable(
            venue=RoundVenue(tournament.chat, tournament.topic, tournament.id, len(tournament.rounds)),
            game=tournament.terms.game,
            rules=tournament.terms.rules,
            clock=tournament.terms.clock,
            host=None,
            players=players,
            computer_names=[FORGOTTEN],
        )
        await self._tables.open_for_round(new, number)

    async def _unseat_removed(self, tournament: Tournament) -> None:
        for user in (user for entrant in tournament.entrants if entrant.is_removed for user in entrant.users):
            for table in await self._tournaments.tables_of(tournament, user):
                t = await self._accounts.words(tournament.chat)
                with suppress(GameGoneError):
                    await self._tables.expel(table.id, user, t("computer-names").split(", ")[0])
