"""Keeps tournaments moving: opens the tables that a round lacks, and takes in their results.

It works from what is stored and not from what it was told, so looking twice does no harm. It looks when a
tournament's deadline comes, and when a `MoveOn` row, written in the commit of its cause, tells it to.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError
from bot.core.outbox import Errand
from bot.features.archive.store.archive import Archive
from bot.features.people.commands import Rosters
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import events as sheet_events
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events as table_events
from bot.features.tables.model.table import AnyTable
from bot.features.tournaments.commands.round_games import RoundSheets, RoundTables
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model import events, rounds
from bot.features.tournaments.model.results import GameResult, GameStates
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store import rows
from bot.features.tournaments.store.rows import RoundGame


@dataclass(frozen=True, kw_only=True)
class MoveOn(Errand):
    """A tournament and its games may no longer agree."""

    kind: ClassVar[str] = "move-tournament-on"

    tournament: int
    returned: int | None = None  # a user who has tapped I'm back, whose sheet has them as gone


@dataclass(frozen=True, kw_only=True)
class BackAtTable(Errand):
    """A player has taken their seat back, which also brings them back into its tournament."""

    kind: ClassVar[str] = "back-at-tournament-table"

    table: int
    seat: int


@dataclass(frozen=True, kw_only=True)
class Rewrite(Errand):
    """Left by a migration, for what only the snapshot can tell."""

    kind: ClassVar[str] = "rewrite-tournament"

    tournament: int


class Director:
    noun = "tournament"

    def __init__(
        self,
        core: Core,
        tournaments: Tournaments,
        tables: Tables,
        sheets: Sheets,
        archive: Archive,
        rosters: Rosters,
    ) -> None:
        self._reader = core.database
        self._outbox = core.outbox
        self._tournaments = tournaments
        self._tables = tables
        self._online = RoundTables(core.accounts, tables, archive)
        self._live = RoundSheets(sheets, archive, rosters)
        self._lock = Locks()
        watch = core.deadlines.watch(self, core.clock)
        core.outbox.handle(MoveOn, lambda errand: self._move_on(errand.tournament, errand.returned))
        core.outbox.handle(BackAtTable, self._back_at_table)
        core.outbox.handle(Rewrite, lambda errand: tournaments.rewrite(errand.tournament))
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
        await self._tournaments.rewrite(tournament_id)  # so that a damaged deadline cannot stay due for ever

    # Inside the commit of each cause.

    async def _tournament_changed(
        self, transaction: Transaction, tournament: Tournament, happened: Sequence[events.TournamentEvent]
    ) -> None:
        has_sheets_open = tournament.terms.is_live and tournament.status == "round"
        has_games_to_change = any(
            isinstance(
                event, events.RoundBegan | events.SeatedAgain | events.EntrantRemoved | events.CalledOff
            )
            or (has_sheets_open and isinstance(event, events.EntrantsChanged))
            for event in happened
        )
        if has_games_to_change and tournament.rounds:
            returned = next(
                (each.user for each in happened if isinstance(each, events.EntrantReturned)), None
            )
            errand = MoveOn(chat=tournament.chat, tournament=tournament.id, returned=returned)
            await self._outbox.add(transaction, errand)

    async def _table_changed(
        self, transaction: Transaction, table: AnyTable, happened: Sequence[table_events.Event]
    ) -> None:
        for event in happened if table.venue.is_tournament else ():
            match event:
                case table_events.CameBack(seat):
                    errand = BackAtTable(chat=table.venue.chat, table=table.id, seat=seat)
                    await self._outbox.add(transaction, errand)
                case table_events.Finished():
                    await self._look_again_at_game(transaction, table.id)

    async def _sheet_changed(
        self, transaction: Transaction, sheet: LiveSheet, happened: Sequence[sheet_events.Event]
    ) -> None:
        """What leaves a sheet closed may have finished it, corrected it, or marked a leaver on it."""
        kinds = set(map(type, happened))
        may_have_new_result = not sheet.is_open and kinds & {
            sheet_events.EntryAdded,
            sheet_events.PeopleChanged,
        }
        if sheet.header.tournament and (may_have_new_result or sheet_events.Reopened in kinds):
            await self._look_again_at_game(transaction, sheet.id)

    async def _look_again_at_game(self, transaction: Transaction, game_id: int) -> None:
        if game := await rows.tournament_of(transaction, game_id):
            await self._outbox.add(transaction, MoveOn(chat=game["chat"], tournament=game["tournament"]))

    # Bringing a tournament and its games into step.

    async def _move_on(self, tournament_id: int, returned: int | None = None) -> None:
        async with self._lock(tournament_id):
            if (tournament := await self._tournaments.get(tournament_id)) is None:
                return
            tournament = await self._tournaments.advance(tournament, await self._states(tournament))
            games = await rows.games_of(self._reader, tournament_id)
            to_stop = await rows.released_games(self._reader, tournament_id)
            if tournament.status == "cancelled":
                to_stop += [game.id for game in games if tournament.table(game.table).places is None]
            for game_id in to_stop:
                with suppress(GameGoneError):
                    await self._games(tournament).call_off(game_id)
            if tournament.status == "round":
                await self._keep_round_going(tournament, games, returned)

    def _games(self, tournament: Tournament) -> RoundTables | RoundSheets:
        return self._live if tournament.terms.is_live else self._online

    async def _states(self, tournament: Tournament) -> GameStates:
        """A sheet can be corrected at any time, and an online game never, so that is read only once."""
        states = {
            game.table: await self._games(tournament).state(game)
            for game in await rows.games_of(self._reader, tournament.id)
            if tournament.terms.is_live or not tournament.table(game.table).places
        }
        if tournament.status != "cancelled":
            return states
        # The games that were stopped with it have no result, but the others can still be corrected.
        return {
            table: state
            for table, state in states.items()
            if isinstance(state, GameResult) and tournament.table(table).places is not None
        }

    async def _keep_round_going(
        self, tournament: Tournament, games: Sequence[RoundGame], returned: int | None
    ) -> None:
        opened = {game.table for game in games}
        for table in tournament.tables:
            if table.round == len(tournament.rounds) and table not in opened:
                await self._games(tournament).open(tournament, table)
        for game in await rows.games_of(self._reader, tournament.id):
            if not game.is_over:
                with suppress(GameGoneError):
                    await self._games(tournament).follow_entrants(tournament, game, returned)

    async def _back_at_table(self, errand: BackAtTable) -> None:
        if (table := await self._tables.get(errand.table)) is None:
            return
        seat = table.seats[errand.seat]
        if table.venue.tournament and seat.user and seat.present:
            await self._tournaments.note_return(table.venue.tournament, seat.user)
