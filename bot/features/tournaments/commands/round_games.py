"""A round's games, as tables online or as sheets: opening them, reading them, and stopping them."""

from collections.abc import Sequence
from functools import partial

from bot.core.accounts import Accounts, Person
from bot.core.actor import Actor
from bot.core.nameless import is_nameless
from bot.core.outcome import Outcome
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import GameLinks
from bot.features.archive.model.result import result_of
from bot.features.archive.store.archive import Archive
from bot.features.people.commands import Rosters
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import rounds as round_sheets
from bot.features.sheets.model import writing
from bot.features.sheets.model.events import SheetOutcome
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.venues import RoundVenue
from bot.features.tournaments.model import identity
from bot.features.tournaments.model.results import GameResult, InPlay
from bot.features.tournaments.model.tournament import Entrant, Participant, TableId, Tournament
from bot.features.tournaments.store.rows import RoundGame
from engine.game import Level


class RoundTables:
    def __init__(self, accounts: Accounts, tables: Tables, archive: Archive) -> None:
        self._accounts = accounts
        self._tables = tables
        self._archive = archive
        self.call_off = tables.call_off

    async def open(self, tournament: Tournament, table: TableId) -> None:
        """A computer player stands in for someone who was forgotten after the round was seated."""
        seated = [member for _, member in tournament.seats_of(tournament.table(table))]
        players: list[Person | Level] = [
            await self._accounts.person(each.user) if each.user else "normal" for each in seated
        ]
        new = NewTable(
            venue=RoundVenue(tournament.chat, tournament.topic, tournament.id, table.round),
            game=tournament.terms.game,
            rules=tournament.terms.rules,
            clock=tournament.terms.clock,
            host=None,
            players=players,
            computer_names=[each.name for each in seated if not each.user],
        )
        await self._tables.lobby.open_for_round(new, table.number)

    async def state(self, game: RoundGame) -> GameResult | InPlay:
        return await _archived_result(self._archive, game) if game.is_over else InPlay()

    async def follow_entrants(self, tournament: Tournament, game: RoundGame, _returned: int | None) -> None:
        """Those who leave or come back do so at the table itself, so only the removed are left to unseat."""
        table = await self._tables.require(game.id)
        for entrant, member in tournament.seats_of(tournament.table(game.table)):
            if entrant.is_removed and member.user and table.index_of(member.user) is not None:
                t = await self._accounts.words(tournament.chat)
                await self._tables.expel(game.id, member.user, t("computer-names").split(", ")[0])


class RoundSheets:
    def __init__(self, sheets: Sheets, archive: Archive, rosters: Rosters) -> None:
        self._sheets = sheets
        self._archive = archive
        self._rosters = rosters
        self.call_off = sheets.call_off

    async def open(self, tournament: Tournament, table: TableId) -> None:
        names = identity.column_names(tournament, await self._rosters.get(tournament.chat))
        seated = [member for _, member in tournament.seats_of(tournament.table(table))]
        await self._sheets.open_for_round(
            place=(tournament.chat, tournament.topic),
            organiser=Actor(tournament.organiser, is_admin=True),
            game=tournament.terms.game,
            rules=tournament.terms.rules,
            people=[ColumnOwner(names[each.name], each.user, was=each.user) for each in seated],
            filing=GameLinks(number=table.number, tournament=tournament.id, round=table.round),
        )

    async def state(self, game: RoundGame) -> GameResult | InPlay:
        if (sheet := await self._sheets.get(game.id)) is None:
            return await _archived_result(self._archive, game)  # it is damaged, and was stopped
        if sheet.is_open:
            return InPlay(round_sheets.has_begun(sheet))
        # Its people may have changed seats since the round gave them theirs.
        return _result(
            sheet.archived(), [sheet.first_seats.index(seat) for seat in sorted(sheet.first_seats)]
        )

    async def follow_entrants(self, tournament: Tournament, game: RoundGame, returned: int | None) -> None:
        seats = tournament.seats_of(tournament.table(game.table))
        await self._sheets.change(game.id, partial(_with_entrants, seats, returned))


def _with_entrants(
    seats: Sequence[tuple[Entrant, Participant]], returned: int | None, sheet: LiveSheet
) -> SheetOutcome:
    """The organiser can mark a leaver on the sheet too, so only the player's own return takes a mark away."""
    outcome: SheetOutcome = Outcome(sheet)
    for seat, (entrant, member) in enumerate(seats):
        if entrant.is_removed:
            outcome = outcome.then(writing.drop_out(outcome.value, seat, "removed"))
        elif member.is_withdrawn and not is_nameless(member.name):  # being forgotten moves nobody's place
            outcome = outcome.then(writing.drop_out(outcome.value, seat, "left"))
        elif returned and member.user == returned:
            outcome = outcome.then(writing.drop_out(outcome.value, seat, None))
    writers = tuple(member.user for entrant, member in seats if member.user and not entrant.is_removed)
    return outcome.then(round_sheets.set_entrants(outcome.value, writers))


async def _archived_result(archive: Archive, game: RoundGame) -> GameResult:
    entry = await archive.get(game.id)
    assert entry is not None
    return _result(entry, range(len(entry.players)))


def _result(entry: Archived, seats: Sequence[int]) -> GameResult:
    """`seats` are the game's, in the order that the round gave them."""
    result, players = result_of(entry), entry.players
    return GameResult(
        places=[result.places[seat] for seat in seats] if result.was_played else [],
        absent=[given for given, seat in enumerate(seats) if result.forfeits[seat] or players[seat].level],
        gone=[given for given, seat in enumerate(seats) if players[seat].gone],
    )
