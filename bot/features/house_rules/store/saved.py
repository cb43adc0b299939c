"""The rules that a chat has saved under a name."""

from sqlite3 import Row

from bot.core.database import Reader, Transaction


async def of_chat(reader: Reader, chat: int) -> list[Row]:
    return await reader.all("SELECT * FROM saved_rules WHERE chat = :chat ORDER BY id", chat=chat)


async def by_link(reader: Reader, link: str) -> Row | None:
    return await reader.one("SELECT * FROM saved_rules WHERE link = :link", link=link)


async def save(transaction: Transaction, saved_id: int | None, **columns: object) -> int:
    """Under a new id, or in place of the rules that have this one."""
    await transaction.put("saved_rules", {"id": saved_id} | columns)
    return int(await transaction.value("SELECT last_insert_rowid()"))


async def delete(transaction: Transaction, chat: int, saved_id: int) -> None:
    await transaction.run("DELETE FROM saved_rules WHERE id = :id AND chat = :chat", id=saved_id, chat=chat)
