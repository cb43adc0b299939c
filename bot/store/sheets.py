"""Live sheets: their covers, their entries, and the messages that they have answered."""

from dataclasses import dataclass

from bot.codec import codec
from bot.keeper.entries import Entry
from bot.keeper.sheet import Cover, LiveSheet
from bot.store.database import Reader, Transaction
from bot.store.tables import DamagedError
from engine.registry import GAMES

_SHEETS = "sheets JOIN games USING (id)"


@dataclass(frozen=True)
class Heard:
    """One thing that happened to one message, the same however often Telegram tells of it."""

    message: int
    event: int = 0


async def save(transaction: Transaction, before: LiveSheet | None, sheet: LiveSheet) -> None:
    await transaction.run(
        "INSERT INTO sheets VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT (id) DO UPDATE SET state = ?2, keeper = ?3, cover = ?4",
        *(sheet.id, "open" if sheet.is_open else "closed", sheet.cover.keeper),
        codec(Cover).dump_json(sheet.cover).decode(),
    )
    old = before.entries if before else ()
    new = {n: entry for n, entry in enumerate(sheet.entries) if n >= len(old) or entry is not old[n]}
    await transaction.many(
        "REPLACE INTO sheet_entries VALUES (?, ?, ?)",
        [(sheet.id, number, codec(Entry).dump_json(entry).decode()) for number, entry in new.items()],
    )
    users = sheet.users | {entry.author for entry in new.values() if entry.author}
    if users := users - (before.users if before else set()):
        await transaction.many("REPLACE INTO sheet_users VALUES (?, ?)", [(sheet.id, u) for u in users])


async def load(reader: Reader, sheet_id: int) -> LiveSheet | None:
    row = await reader.one(
        f"SELECT chat, topic, game, CAST(cover AS BLOB), ended_at FROM {_SHEETS} "
        "WHERE id = ? AND state != 'damaged'",
        sheet_id,
    )
    if row is None:
        return None
    chat, topic, game, cover, ended_at = row
    rows = await reader.all(
        "SELECT number, CAST(entry AS BLOB) FROM sheet_entries WHERE sheet = ? ORDER BY number", sheet_id
    )
    if rows and rows[-1][0] != len(rows) - 1:
        raise DamagedError
    try:
        entries = tuple(codec(Entry).validate_json(entry) for _, entry in rows)
        sheet = LiveSheet(sheet_id, chat, topic, GAMES[game], codec(Cover).validate_json(cover), entries)
        if sheet.cover.started:
            sheet.paper.check()
    except Exception:
        raise DamagedError from None
    sheet.ended_at = ended_at
    return sheet


async def set_aside(transaction: Transaction, sheet_id: int, now: float) -> tuple[int, int]:
    """Keep a damaged sheet for the host, stop its game with the score so far, and return its place."""
    await transaction.run("UPDATE sheets SET state = 'damaged' WHERE id = ?", sheet_id)
    await transaction.run(
        "UPDATE games SET status = 'stopped', ended_at = ? WHERE id = ? AND status = 'playing'", now, sheet_id
    )
    chat, topic = await transaction.one("SELECT chat, topic FROM games WHERE id = ?", sheet_id)
    return chat, topic


async def trim_deals(transaction: Transaction, sheet_id: int, count: int) -> None:
    await transaction.run("DELETE FROM deals WHERE game_id = ? AND number > ?", sheet_id, count)


async def open_at(reader: Reader, chat: int, topic: int) -> int | None:
    sql = f"SELECT max(id) FROM {_SHEETS} WHERE chat = ? AND topic = ? AND state = 'open'"
    found: int | None = (await reader.one(sql, chat, topic))[0]
    return found


async def last_closed_at(reader: Reader, chat: int, topic: int) -> int | None:
    row = await reader.one(
        f"SELECT id FROM {_SHEETS} WHERE chat = ? AND topic = ? AND state = 'closed' AND status != 'new' "
        "ORDER BY id DESC LIMIT 1",
        *(chat, topic),
    )
    return int(row[0]) if row else None


async def is_in(reader: Reader, sheet_id: int, chat: int) -> bool:
    return await reader.one("SELECT 1 FROM games WHERE id = ? AND chat = ?", sheet_id, chat) is not None


async def open_in(reader: Reader, chat: int) -> list[tuple[int, int, int]]:
    """Each one's id, chat and topic."""
    return await reader.all(f"SELECT id, chat, topic FROM {_SHEETS} WHERE chat = ? AND state = 'open'", chat)


async def on_view(reader: Reader, seconds: float) -> list[tuple[int, int, int]]:
    """Likewise of the sheets that changed in the last seconds of any play."""
    return await reader.all(
        f"SELECT id, chat, topic FROM {_SHEETS} "
        "WHERE state != 'damaged' AND updated_at > (SELECT max(updated_at) FROM games) - ?1 "
        "OR state = 'open' AND status = 'new' ORDER BY updated_at DESC",
        seconds,
    )


async def count_kept(reader: Reader, user: int | None) -> int:
    return int((await reader.one("SELECT count(*) FROM sheets WHERE state = 'open' AND keeper = ?", user))[0])


async def of_user(reader: Reader, user: int) -> list[int]:
    return [row[0] for row in await reader.all("SELECT sheet FROM sheet_users WHERE user = ?", user)]


async def name_of(reader: Reader, user: int) -> str:
    row = await reader.one("SELECT name FROM users WHERE id = ?", user)
    return str(row[0]) if row else ""


async def forget(transaction: Transaction, user: int) -> None:
    """A name cannot be picked out of a damaged sheet, so such a sheet goes whole."""
    await transaction.run(
        "DELETE FROM sheets WHERE state = 'damaged' AND id IN (SELECT sheet FROM sheet_users WHERE user = ?)",
        user,
    )
    await transaction.run("DELETE FROM sheet_users WHERE user = ?", user)


async def note_heard(transaction: Transaction, sheet: LiveSheet, heard: Heard) -> None:
    await transaction.run(
        "REPLACE INTO sheet_messages VALUES (?, ?, ?, ?)",
        *(sheet.id, heard.message, heard.event, sheet.cover.version),
    )


async def hearings(reader: Reader, chat: int, message: int) -> list[tuple[int, int, int]]:
    """The sheet, the event and the sheet's version each time a message was answered, the latest last."""
    return await reader.all(
        "SELECT id, event, version FROM games JOIN sheet_messages heard ON heard.sheet = id "
        "WHERE chat = ? AND message = ? ORDER BY id, version",
        *(chat, message),
    )


async def shows_a_table(reader: Reader, chat: int, message_id: int) -> bool:
    """Whether a message of the bot's belongs to an online game."""
    sql = (
        "SELECT 1 FROM games JOIN messages ON game_id = id "
        "WHERE games.chat = ?1 AND NOT live AND messages.chat = ?1 AND message_id = ?2"
    )
    return await reader.one(sql, chat, message_id) is not None
