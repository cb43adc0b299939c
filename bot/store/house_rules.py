"""The rules and the turn clock that each chat chose last."""

from sqlite3 import Row

from bot.store.database import Reader, Transaction


async def load(reader: Reader, chat: int, game: str) -> Row | None:
    sql = "SELECT rules, clock FROM house_rules WHERE chat = :chat AND game = :game"
    return await reader.one(sql, chat=chat, game=game)


async def save(transaction: Transaction, chat: int, game: str, rules: str, clock: int) -> None:
    await transaction.put("house_rules", {"chat": chat, "game": game, "rules": rules, "clock": clock})
