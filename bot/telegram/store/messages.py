"""Which Telegram message shows each screen that is edited in place."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from sqlite3 import Row

from bot.core.database import Reader, Transaction

_WHERE = "WHERE game_id = :game_id AND role = :role AND chat = :chat AND viewer = :viewer"
_IN_ROLES = "role IN (SELECT value FROM json_each(:roles))"


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for one message that is kept up to date, such as a player's panel."""

    game_id: int
    role: str
    chat: int
    viewer: int = 0  # for an ephemeral message, the only user who sees it

    @property
    def continuation(self) -> "Slot":
        """For the rest of a text that is too long for one message."""
        return replace(self, role=f"{self.role}+")


@dataclass(frozen=True, slots=True)
class Fingerprints:
    """Of what a message shows. Without `words`, that is not known."""

    words: bytes | None = None
    picture: bytes | None = None


async def find(reader: Reader, slot: Slot) -> Row | None:
    return await reader.one(f"SELECT * FROM messages {_WHERE}", **asdict(slot))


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


async def save_fingerprints(transaction: Transaction, shown: Mapping[Slot, Fingerprints]) -> None:
    await transaction.many(
        f"UPDATE messages SET words = :words, picture = :picture {_WHERE}",
        [asdict(slot) | asdict(fingerprints) for slot, fingerprints in shown.items()],
    )


async def filled(reader: Reader, game_id: int) -> dict[Slot, Fingerprints]:
    """A game's slots that have a message."""
    rows = await reader.all("SELECT * FROM messages WHERE game_id = :id", id=game_id)
    return {_slot(row): Fingerprints(row["words"], row["picture"]) for row in rows}


async def bury_those_of_open_games(transaction: Transaction) -> None:
    await transaction.run(
        "UPDATE messages SET is_buried = 1, words = NULL, picture = NULL WHERE NOT viewer "
        "AND game_id IN (SELECT id FROM games WHERE status IN ('new', 'playing'))"
    )


async def places_buried(reader: Reader, seconds: float) -> list[Row]:
    """The `chat` and `topic` of those whose games changed within so many seconds of the latest play."""
    return await reader.all(
        "SELECT DISTINCT messages.chat, iif(messages.chat = games.chat, topic, 0) topic "
        "FROM messages JOIN games ON id = game_id "
        "WHERE is_buried AND updated_at > (SELECT max(updated_at) FROM games) - :seconds",
        seconds=seconds,
    )


async def mark_outdated(transaction: Transaction, game_id: int, roles: Sequence[str]) -> None:
    sql = f"UPDATE messages SET is_outdated = 1 WHERE game_id = :id AND {_IN_ROLES}"
    await transaction.run(sql, id=game_id, roles=json.dumps(roles))


async def mark_amended(transaction: Transaction, slots: Iterable[Slot]) -> None:
    await transaction.many(f"UPDATE messages SET is_outdated = 0 {_WHERE}", list(map(asdict, slots)))


async def outdated(reader: Reader, roles: Sequence[str]) -> dict[Slot, int]:
    """Each with its topic, the newest game first."""
    rows = await reader.all(
        "SELECT messages.*, topic FROM messages INDEXED BY outdated_messages JOIN games ON id = game_id "
        f"WHERE is_outdated AND {_IN_ROLES} ORDER BY game_id DESC",
        roles=json.dumps(roles),
    )
    return {_slot(row): row["topic"] for row in rows}


async def opened_at_tables(reader: Reader) -> dict[int, list[Slot]]:
    """By open table, the filled slots that tell what its people have open."""
    slots = defaultdict(list)
    for row in await reader.all(
        "SELECT messages.* FROM messages JOIN tables ON id = game_id "
        "WHERE open AND role IN ('hand', 'nudge', 'rules')"
    ):
        slots[row["game_id"]].append(_slot(row))
    return slots


def _slot(row: Row) -> Slot:
    return Slot(row["game_id"], row["role"], row["chat"], row["viewer"])


async def game_of(reader: Reader, chat: int, message_id: int) -> int | None:
    """Whatever game a message of the bot's belongs to, a panel's too."""
    found: int | None = await reader.value(
        "SELECT game_id FROM messages WHERE chat = :chat AND message_id = :message_id AND NOT viewer",
        chat=chat,
        message_id=message_id,
    )
    return found


async def game_shown(reader: Reader, chat: int, message_id: int) -> Row | None:
    """The `id`, `topic` and `live` of the chat's own game that a message of the bot's belongs to."""
    return await reader.one(
        "SELECT id, topic, live FROM games JOIN messages ON game_id = id "
        "WHERE games.chat = :chat AND messages.chat = :chat AND message_id = :message_id AND NOT viewer",
        chat=chat,
        message_id=message_id,
    )
