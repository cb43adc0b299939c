"""A sheet kept in private, filed with a club. It stays in its keeper's chat, where it can be corrected."""

from bot.core.actor import Actor
from bot.core.database import Database
from bot.core.errors import StaleButtonError
from bot.features.archive.store import games
from bot.features.evenings import store as rows
from engine.errors import RuleError


async def file(database: Database, game_id: int, user: int, chat: int) -> None:
    async with database.transaction() as transaction:
        game = await games.load(transaction, game_id)
        if game is None or not (game["chat"] == user and game["live"] and game["status"] == "finished"):
            raise StaleButtonError
        if game["filed_with"]:
            raise RuleError("club-filed-already")
        await rows.file_with(transaction, game_id, chat)


async def withdraw(database: Database, game_id: int, actor: Actor, chat: int) -> None:
    """By whoever filed it, or by the club's admin."""
    async with database.transaction() as transaction:
        game = await games.load(transaction, game_id)
        if game is None or game["filed_with"] != chat:
            raise StaleButtonError
        if not (actor.is_admin or actor.user == game["chat"]):
            raise RuleError("club-not-your-sheet")
        await rows.file_with(transaction, game_id, None)
