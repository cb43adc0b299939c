"""Who has played in a club, and what the club has said about their names."""

from collections.abc import Iterable
from dataclasses import asdict

from pydantic_core import from_json

from bot.core.accounts import FORGOTTEN
from bot.core.database import Reader, Transaction
from bot.features.people.model.roster import Appearances, NameRow, Roster
from bot.features.people.store.clubs import IS_PAST, OF_CLUB


async def _appearances(reader: Reader, chat: int) -> list[Appearances]:
    """Those last seen come last."""
    rows = await reader.all(
        "SELECT name, user, live, json_group_array(id) games FROM games JOIN players ON game_id = id "
        f"WHERE {OF_CLUB} AND (status = 'playing' OR {IS_PAST}) "
        "AND (user IS NOT NULL OR live AND instr(name, :forgotten) != 1) "
        "GROUP BY name, user, live ORDER BY max(id)",
        chat=chat,
        forgotten=FORGOTTEN,
    )
    return [
        Appearances(row["name"], row["user"], bool(row["live"]), frozenset(from_json(row["games"])))
        for row in rows
    ]


async def _names(reader: Reader, chat: int) -> list[NameRow]:
    rows = await reader.all(
        "SELECT key, name, is_nickname, same_as, called, user, not_user FROM roster_names WHERE chat = :chat",
        chat=chat,
    )
    return [NameRow(**row) for row in rows]


async def _account_names(reader: Reader, users: Iterable[int]) -> dict[int, str]:
    sql = "SELECT id, name FROM users WHERE id IN (SELECT value FROM json_each(:users))"
    return {row["id"]: row["name"] for row in await reader.all(sql, users=str(list(users)))}


async def save_changes(transaction: Transaction, chat: int, before: Roster, after: Roster) -> None:
    await delete(transaction, chat, before.stored.keys() - after.stored.keys())
    changed = (row for key, row in after.stored.items() if row != before.stored.get(key))
    await transaction.put("roster_names", *({"chat": chat} | asdict(row) for row in changed))


async def delete(transaction: Transaction, chat: int, keys: Iterable[str]) -> None:
    rows = [{"chat": chat, "key": key} for key in keys]
    await transaction.many("DELETE FROM roster_names WHERE chat = :chat AND key = :key", rows)
    await transaction.many("UPDATE roster_names SET called = NULL WHERE chat = :chat AND called = :key", rows)


async def forget(transaction: Transaction, user: int) -> None:
    await transaction.run("UPDATE roster_names SET not_user = NULL WHERE not_user = :user", user=user)


async def load_roster(reader: Reader, chat: int, editor: int | None = None) -> Roster:
    """`editor` is a user who may be about to join it, so their account's name is needed too."""
    played, stored = await _appearances(reader, chat), await _names(reader, chat)
    users = {editor, *(each.user for each in played), *(each.user for each in stored)}
    return Roster(played, stored, await _account_names(reader, filter(None, users)))
