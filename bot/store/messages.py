"""Which Telegram message shows each screen that is edited in place."""

from dataclasses import dataclass

from bot.store.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for one message that is kept up to date, such as a player's panel."""

    game_id: int
    role: str
    chat: int
    viewer: int = 0  # for an ephemeral message, the only user who sees it

    @property
    def key(self) -> tuple[int, str, int, int]:
        return self.game_id, self.role, self.chat, self.viewer


_WHERE = "WHERE game_id = ? AND role = ? AND chat = ? AND viewer = ?"


async def find(reader: Reader, slot: Slot) -> tuple[int, bool] | None:
    """The message's id, and whether it is a photo."""
    row = await reader.one(f"SELECT message_id, photo FROM messages {_WHERE}", *slot.key)
    return (row[0], bool(row[1])) if row else None


async def save(transaction: Transaction, slot: Slot, message_id: int, photo: bool) -> None:
    # The game may have been discarded while the message was on its way.
    sql = "REPLACE INTO messages SELECT id, ?2, ?3, ?4, ?5, ?6 FROM games WHERE id = ?1"
    await transaction.run(sql, *slot.key, message_id, photo)


async def forget(transaction: Transaction, slot: Slot) -> None:
    await transaction.run(f"DELETE FROM messages {_WHERE}", *slot.key)


async def roles(reader: Reader, game_id: int) -> set[str]:
    return {role for (role,) in await reader.all("SELECT role FROM messages WHERE game_id = ?", game_id)}
