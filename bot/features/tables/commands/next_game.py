"""Those who asked to be told of a group's next game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.outbox import Announcement
from bot.features.tables.model import events
from bot.features.tables.model.table import AnyTable
from bot.features.tables.store import waiting

_WAIT_SECONDS = 7 * 86_400  # until the next club night


@dataclass(frozen=True, kw_only=True)
class GameGathers(Announcement):
    """The news, for one of them in private."""

    kind: ClassVar[str] = "game-gathers"
    given_up_after: ClassVar[float] = 3600  # as long as an idle lobby stays open

    group: int
    game: str
    start_payload: str  # of the link that joins
    table: int | None = None  # None for a tournament


class NextGame:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._clock = core.clock
        self._outbox = core.outbox

    async def ask(self, chat: int, user: int, *, may_take_back: bool) -> bool:
        """Whether they are waiting now. Asking again takes the request back, if that is allowed."""
        now = self._clock.now()
        async with self._database.transaction() as transaction:
            if may_take_back and await waiting.remove(transaction, chat, user, now - _WAIT_SECONDS):
                return False
            await waiting.add(transaction, chat, user, now)
            return True

    async def drop(self, chat: int, user: int) -> None:
        async with self._database.transaction() as transaction:
            await waiting.remove(transaction, chat, user)

    async def announce(
        self,
        transaction: Transaction,
        group: int,
        game: str,
        start_payload: str,
        lobby: AnyTable | None = None,
    ) -> None:
        """Call in the transaction that opens the game."""
        seated, table = (lobby.players, lobby.id) if lobby else ([], None)
        for user in await waiting.take_all(transaction, group, self._clock.now() - _WAIT_SECONDS):
            if user not in seated:
                news = GameGathers(
                    chat=user, group=group, game=game, start_payload=start_payload, table=table
                )
                await self._outbox.add(transaction, news)

    async def follow_table(
        self, transaction: Transaction, table: AnyTable, happened: Sequence[events.Event]
    ) -> None:
        has_news = any(isinstance(event, events.Opened | events.SeatsChanged) for event in happened)
        if has_news and table.venue.is_shared and table.has_free_seat:
            await self.announce(transaction, table.venue.chat, table.game.name, table.seating_payload, table)
