"""Tournaments in the database, and the titles that follow from them in the same transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.clock import Clock
from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.core.nameless import is_nameless
from bot.core.outbox import Outbox
from bot.core.write_path import DamagedError
from bot.features.archive.store import games
from bot.features.tournaments.model import rounds
from bot.features.tournaments.model.events import SeatedAgain, TournamentEvent
from bot.features.tournaments.model.standings import champion
from bot.features.tournaments.model.tournament import TableId, Tournament
from bot.features.tournaments.store import rows
from engine.game import AnyGame


class TournamentStorage:
    noun = "Tournament"

    def __init__(self, engines: Mapping[str, AnyGame], clock: Clock, outbox: Outbox) -> None:
        self._engines = engines
        self._clock = clock
        self._outbox = outbox

    async def load(self, reader: Reader, tournament_id: int) -> Tournament | None:
        if (row := await rows.load(reader, tournament_id)) is None:
            return None
        try:
            tournament: Tournament = codec(Tournament).validate_json(row["snapshot"], context=self._engines)
        except Exception:
            raise DamagedError from None
        if tournament.id != tournament_id or not tournament.is_consistent:
            raise DamagedError
        return replace(tournament, chat=row["chat"])  # which changes when a group is upgraded

    async def save(
        self, transaction: Transaction, tournament: Tournament, events: Sequence[TournamentEvent]
    ) -> None:
        snapshot = codec(Tournament).dump_json(tournament).decode()
        await rows.save(
            transaction,
            tournament.id,
            is_open=tournament.is_open,
            deadline=rounds.deadline(tournament),
            snapshot=snapshot,
        )
        if tournament.status == "finished":  # again after a correction, which may crown somebody else
            winner = champion(tournament)
            holders = (
                [each for each in winner.members if each.user or not is_nameless(each.name)] if winner else []
            )
            await rows.save_titles(transaction, tournament.id, holders, self._clock.now())
        for event in events:
            if isinstance(event, SeatedAgain):
                tables = (TableId(len(tournament.rounds), number) for number in event.tables)
                await rows.release_games(transaction, tournament.id, tables)

    async def set_aside(self, transaction: Transaction, tournament_id: int) -> None:
        await rows.set_aside(transaction, tournament_id)
        await games.stop_damaged(
            transaction, self._outbox, tournament_id, self._clock.now(), "tournament-damaged"
        )
