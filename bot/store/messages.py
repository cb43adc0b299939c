"""Which Telegram message shows each screen that is edited in place."""

from dataclasses import asdict, dataclass
from sqlite3 import Row

from bot.store.database import Reader, Transaction

_WHERE = "WHERE game_id = :game_id AND role = :role AND chat = :chat AND viewer = :viewer"


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for one message that is kept up to date, such as a player's panel."""

    game_id: int
    role: str
    chat: int
    viewer: int = 0  # for an ephemeral message, the only user who sees it


async def find(reader: Reader, slot: Slot) -> Row | None:
    return await reader.one(f"SELECT message_id, photo FROM messages {_WHERE}", **asdict(slot))


async def save(transaction: Transaction, slot: Slot, message_id: int, photo: bool) -> None:
    # The game may have been discarded while the message was on its way.
    await transaction.run(
        "REPLACE INTO messages (game_id, role, chat, viewer, message_id, photo) "
        "SELECT id, :role, :chat, :viewer, :message_id, :photo FROM games WHERE id = :game_id",
        **asdict(slot),
        message_id=message_id,
        photo=photo,
    )


async def forget(transaction: Transaction, slot: Slot) -> None:
    await transaction.run(f"DELETE FROM messages {_WHERE}", **asdict(slot))


async def filled(reader: Reader, game_id: int) -> list[Slot]:
    """A game's slots that have a message."""
    rows = await reader.all(
        "SELECT game_id, role, chat, viewer FROM messages WHERE game_id = :id", id=game_id
    )
    return [Slot(**row) for row in rows]


async def game_shown(reader: Reader, chat: int, message_id: int) -> Row | None:
    """The `id`, `topic` and `live` of the chat's own game that a message of the bot's belongs to."""
    return await reader.one(
        "SELECT id, topic, live FROM games JOIN messages ON game_id = id "
        "WHERE games.chat = :chat AND messages.chat = :chat AND message_id = :message_id AND NOT viewer",
        chat=chat,
        message_id=message_id,
    )
