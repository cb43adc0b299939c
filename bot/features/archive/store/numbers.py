"""Whether a place's games need their numbers to be told apart."""

from bot.core.database import Reader


async def is_needed(reader: Reader, chat: int, topic: int, number: int) -> bool:
    """The first table or sheet goes without one until another is open beside it."""
    return number > 1 or bool(
        await reader.value(
            "SELECT EXISTS (SELECT 1 FROM games WHERE chat = :chat AND topic = :topic AND number > 1 "
            "AND (EXISTS (SELECT 1 FROM tables WHERE id = games.id AND open) "
            "OR EXISTS (SELECT 1 FROM sheets WHERE id = games.id AND state = 'open')))",
            chat=chat,
            topic=topic,
        )
    )
