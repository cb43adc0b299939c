"""Finding the sheets that may hold something of a user's, and what is left once those are erased."""

from collections.abc import Sequence
from sqlite3 import Row

from bot.core.accounts import NOWHERE
from bot.core.database import Reader, Transaction
from bot.features.people.store.clubs import OF_CLUB
from bot.features.sheets.store.rows import SHEETS

_AMONG = "IN (SELECT value FROM json_each(:ids))"


async def touched_by(reader: Reader, user: int) -> dict[int, int | None]:
    """The sheets that they kept, wrote on or tapped, each with its club if it has one."""
    rows = await reader.all(
        "SELECT id, coalesce(filed_with, iif(chat < 0, chat, NULL)) club "
        "FROM sheet_users JOIN games ON id = sheet_users.sheet WHERE user = :user",
        user=user,
    )
    return {row["id"]: row["club"] for row in rows}


async def of_club(reader: Reader, chat: int) -> list[int]:
    return await reader.column(f"SELECT id FROM games WHERE {OF_CLUB} AND live", chat=chat)


async def with_column(reader: Reader, chat: int, name: str) -> list[int]:
    sql = "SELECT game_id FROM players WHERE club = :chat AND name = :name"
    return await reader.column(sql, chat=chat, name=name)


async def open_among(reader: Reader, ids: Sequence[int]) -> list[int]:
    return await reader.column(f"SELECT id FROM {SHEETS} WHERE id {_AMONG} AND state = 'open'", ids=str(ids))


async def words_on(reader: Reader, ids: Sequence[int]) -> list[Row]:
    """Every name and note, as a `sheet` and a `text`. Those of a damaged sheet come from the archive."""
    return await reader.all(
        "SELECT sheet, CAST(text AS BLOB) text FROM ("
        f"  SELECT game_id sheet, name text FROM players WHERE game_id {_AMONG}"
        "   UNION ALL SELECT sheets.id, atom FROM sheets, json_tree(iif(json_valid(cover), cover, '{}'), "
        f"    '$.people') WHERE sheets.id {_AMONG} AND key = 'name'"
        "   UNION ALL SELECT sheet, iif(json_valid(entry), "
        "     coalesce(json_extract(entry, '$.change.name'), json_extract(entry, '$.change.note')), entry) "
        f"    FROM sheet_entries WHERE sheet {_AMONG}"
        ") WHERE text != ''",
        ids=str(ids),
    )


async def leave_to_friends(transaction: Transaction, user: int) -> list[int]:
    """Move a user's private sheets out of their chat if a friend has tied a name or a club has filed them."""
    moved = await transaction.column(
        "UPDATE games SET chat = :to, topic = 0 WHERE chat = :user AND live AND (filed_with IS NOT NULL "
        "OR EXISTS (SELECT 1 FROM players WHERE game_id = id AND user != :user)) RETURNING id",
        user=user,
        to=NOWHERE,
    )
    sql = f"UPDATE results SET chat = :to WHERE game_id {_AMONG} AND +chat = :user"
    await transaction.run(sql, ids=str(moved), user=user, to=NOWHERE)
    return moved


async def drop_damaged(transaction: Transaction, sheet_id: int) -> None:
    """A name cannot be picked out of it, so it goes whole. The archive keeps its score, without notes."""
    await transaction.run("DELETE FROM sheets WHERE id = :id", id=sheet_id)
    await transaction.run(
        "UPDATE games SET reopened = NULL, sheet = iif(json_valid(sheet), json_set(sheet, '$.extras', json(("
        "  SELECT json_group_array(json_set(value, '$.note', '')) FROM json_each(sheet, '$.extras')"
        "))), NULL) WHERE id = :id",
        id=sheet_id,
    )


async def drop_user(transaction: Transaction, user: int) -> None:
    await transaction.run("DELETE FROM sheet_users WHERE user = :user", user=user)
