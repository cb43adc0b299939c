"""What the chat stores beside a sheet: its dialog, and the messages that it has answered."""

import logging
from dataclasses import asdict, dataclass

from pydantic import ValidationError

from bot.core.codec import codec
from bot.core.database import Database, Reader, Transaction
from bot.features.sheets.chat.dialog import Dialog
from bot.features.sheets.store.rows import SHEETS

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SheetPlace:
    id: int
    chat: int
    topic: int


@dataclass(frozen=True, kw_only=True)
class AnsweredMessage:
    """The record that a sheet has answered a message, one edit of it or one tap on it."""

    sheet: int
    message: int
    event: int
    version: int  # of the dialog afterwards
    text: int | None  # a checksum; the first release kept none
    refused: bool


async def load_dialog(reader: Reader, sheet_id: int) -> Dialog:
    """One that cannot be read starts afresh, since the sheet itself is whole without it."""
    stored = await reader.value("SELECT CAST(dialog AS BLOB) FROM sheets WHERE id = :id", id=sheet_id)
    try:
        dialog: Dialog = codec(Dialog).validate_json(stored or "{}")
    except ValidationError:
        log.warning("The open page of sheet %s cannot be read, and was closed", sheet_id)
        return Dialog()
    return dialog


async def save_dialog(transaction: Transaction, sheet_id: int, dialog: Dialog) -> None:
    text = codec(Dialog).dump_json(dialog).decode()
    await transaction.run("UPDATE sheets SET dialog = :dialog WHERE id = :id", id=sheet_id, dialog=text)


async def mark_used(transaction: Transaction, sheet_id: int) -> None:
    await transaction.run(
        "UPDATE sheets SET used = (SELECT max(used) + 1 FROM sheets) WHERE id = :id", id=sheet_id
    )


async def save_answer(transaction: Transaction, answered: AnsweredMessage) -> None:
    await transaction.put("sheet_messages", asdict(answered))


async def answers(reader: Reader, chat: int, message: int) -> list[AnsweredMessage]:
    """Each time that a message was answered, the latest last."""
    rows = await reader.all(
        "SELECT id sheet, message, event, version, text, refused "
        "FROM games JOIN sheet_messages answered ON answered.sheet = id "
        "WHERE chat = :chat AND message = :message ORDER BY id, version, event",
        chat=chat,
        message=message,
    )
    return [AnsweredMessage(**row) for row in rows]


async def keypads_of(reader: Reader, user: int) -> list[SheetPlace]:
    """The sheets that have had a keypad in a user's private chat, the newest first."""
    rows = await reader.all(
        "SELECT id, games.chat, topic FROM messages JOIN games ON id = game_id "
        "WHERE messages.chat = :user AND role = 'keypad' ORDER BY message_id DESC",
        user=user,
    )
    return [SheetPlace(**row) for row in rows]


async def keypad_at_bottom(reader: Reader, user: int) -> int | None:
    """The sheet whose keypad is below every game that is going on in a user's private chat."""
    row = await reader.one(
        "SELECT id, role FROM messages JOIN games ON id = game_id WHERE messages.chat = :user "
        "AND (role = 'keypad' OR status IN ('new', 'playing')) ORDER BY message_id DESC LIMIT 1",
        user=user,
    )
    return row["id"] if row and row["role"] == "keypad" else None


async def open_in(reader: Reader, chat: int) -> list[SheetPlace]:
    sql = f"SELECT id, chat, topic FROM {SHEETS} WHERE chat = :chat AND state = 'open'"
    return [SheetPlace(**row) for row in await reader.all(sql, chat=chat)]


async def skip_lost_versions(database: Database, unused: int) -> None:
    async with database.transaction() as transaction:
        await transaction.run(
            "UPDATE sheets SET dialog = json_set(dialog, '$.unused_version', :unused) "
            "WHERE json_valid(dialog)",
            unused=unused,
        )


async def recently_changed(reader: Reader, seconds: float) -> list[SheetPlace]:
    """Those that changed within so many seconds of the latest play in any game, those being set up, and
    those whose messages a restore has buried.
    """
    rows = await reader.all(
        f"SELECT id, chat, topic FROM {SHEETS} "
        "WHERE state != 'damaged' AND updated_at > (SELECT max(updated_at) FROM games) - :seconds "
        "OR state = 'open' AND status = 'new' OR id IN (SELECT game_id FROM messages WHERE is_buried) "
        "ORDER BY updated_at DESC",
        seconds=seconds,
    )
    return [SheetPlace(**row) for row in rows]
