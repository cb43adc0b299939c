"""Filing a private sheet with a club. It stays in its keeper's chat, where it can be corrected."""

from dataclasses import dataclass
from typing import ClassVar

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.core.outbox import Announcement
from bot.features.archive.store import games
from bot.features.evenings import store
from engine.errors import RuleError


@dataclass(frozen=True, kw_only=True)
class SheetFiled(Announcement):
    kind: ClassVar[str] = "sheet-filed"

    game: int


class SheetFiler:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._outbox = core.outbox

    async def file(self, chat: int, actor: Actor, game_id: int) -> None:
        """By the sheet's keeper, once it is finished."""
        async with self._database.transaction() as transaction:
            game = await games.load(transaction, game_id)
            if not (game and game["chat"] == actor.user and game["live"] and game["status"] == "finished"):
                raise StaleButtonError
            if game["filed_with"]:
                raise RuleError("club-filed-already")
            await store.file_with(transaction, game_id, chat)
            await self._outbox.add(transaction, SheetFiled(chat=chat, game=game_id))

    async def withdraw(self, chat: int, actor: Actor, game_id: int) -> None:
        """By whoever filed it, or by the club's admin."""
        async with self._database.transaction() as transaction:
            game = await games.load(transaction, game_id)
            if game is None or game["filed_with"] != chat:
                raise StaleButtonError
            if not (actor.is_admin or actor.user == game["chat"]):
                raise RuleError("club-not-your-sheet")
            await store.file_with(transaction, game_id, None)
