"""Tables in the database, and what each event adds to it in the same transaction."""

from collections.abc import Mapping, Sequence

from bot.core.clock import Clock
from bot.core.database import Reader, Transaction
from bot.core.outbox import Outbox
from bot.core.write_path import DamagedError
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.store import archive, games, rating
from bot.features.house_rules.store import remembered as stored_rules
from bot.features.tables.model import deadlines, events, playing_on, ranking
from bot.features.tables.model.deal_sources import Script
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.store import rows, running_scores, snapshot
from engine.game import AnyGame

_CHANGE_THE_PLAYERS = (
    events.Opened,
    events.SeatsChanged,
    events.WentAway,
    events.CameBack,
    events.SeatTakenOver,
    events.Forgotten,
)


class TableStorage:
    noun = "Game"

    def __init__(self, engines: Mapping[str, AnyGame], clock: Clock, outbox: Outbox) -> None:
        self.lesson_scripts: dict[str, Script] = {}  # by game, for snapshots that did not store their own
        self._engines = engines
        self._clock = clock
        self._outbox = outbox

    async def load(self, reader: Reader, table_id: int) -> AnyTable | None:
        if (row := await rows.load(reader, table_id)) is None:
            return None
        try:
            table = snapshot.read(self._engines[row["game"]], row["snapshot"], self.lesson_scripts)
        except Exception:
            raise DamagedError from None
        if (table.id, table.venue.chat) != (table_id, row["chat"]):
            raise DamagedError
        return table

    async def save(self, transaction: Transaction, table: AnyTable, happened: Sequence[Event]) -> None:
        await rows.save(
            transaction,
            table.id,
            chat=table.venue.chat,
            topic=table.venue.topic,
            is_open=table.is_open,
            deadline=deadlines.of_table(table),
            snapshot=snapshot.write(table),
        )
        if any(isinstance(event, _CHANGE_THE_PLAYERS) for event in happened):
            await games.save_players(transaction, table.id, table.archived_players)
        if table.venue.is_archived:
            for event in happened:
                await self._follow(transaction, table, event)

    async def set_aside(self, transaction: Transaction, table_id: int) -> None:
        await rows.set_aside(transaction, table_id)
        await games.stop_damaged(transaction, self._outbox, table_id, self._clock.now(), "table-damaged")

    async def _follow(self, transaction: Transaction, table: AnyTable, event: Event) -> None:
        now = self._clock.now()
        if isinstance(event, events.VenueMoved):
            await games.refile(transaction, table.id, table.venue.chat, table.venue.topic, table.number)
        if isinstance(event, events.RulesChanged | events.Started) and table.venue.has_own_rules:
            await stored_rules.remember(transaction, table.home, table.game, table.rules, table.clock)
        if isinstance(event, events.Started | events.DealScored | events.Finished) and table.is_archived:
            await archive.save(transaction, table.archived(now), now)
        if isinstance(event, events.DealScored):
            movers = tuple(seat.movers for seat in table.seats)
            await archive.save_deal(transaction, table.archived(now), table.game.written(table.state), movers)
        if isinstance(event, events.Started) and table.plays_on_from:
            await running_scores.hand_over(transaction, table.plays_on_from, table.id, table.carried)
        if isinstance(event, events.Finished) and playing_on.is_offered(table):
            await running_scores.save(transaction, table.id, table.shown_sheet.totals)
        if isinstance(event, events.Finished):
            sides = [[table.seats[seat].user or 0 for seat in side] for side in table.sheet.sides]
            ranks = ranking.ranks(table, event)
            await rating.rate(transaction, table.id, discipline(table.game, table.rules), ranks, sides)
