"""Checksums of the messages whose edit is to be taken as a new message."""

from bot.core.database import Reader, Transaction

_EDITABLE_SECONDS = 48 * 3600

_WHERE = "WHERE chat = :chat AND message = :message"


async def save(transaction: Transaction, chat: int, message: int, text: int, now: float) -> None:
    await transaction.run("DELETE FROM editable_messages WHERE heard_at < :old", old=now - _EDITABLE_SECONDS)
    await transaction.put(
        "editable_messages", {"chat": chat, "message": message, "text": text, "heard_at": now}
    )


async def text(reader: Reader, chat: int, message: int) -> int | None:
    found: int | None = await reader.value(
        f"SELECT text FROM editable_messages {_WHERE}", chat=chat, message=message
    )
    return found


async def forget(transaction: Transaction, chat: int, message: int) -> None:
    await transaction.run(f"DELETE FROM editable_messages {_WHERE}", chat=chat, message=message)
