"""The rows that an export is made of."""

from typing import Any

from bot.core.database import Reader

# Each table that can hold an account's id, and which of its rows are that person's. Games are read apart.
OWN_ROWS = {
    "users": "id = :user",
    "clubs": "chat = :user",
    "house_rules": "chat = :user",
    "saved_rules": "chat = :user",
    "results": "user = :user AND user != 0",
    "ratings": "user = :user",
    "titles": "user = :user",
    "season_standings": "user = :user",
    "roster_names": "user = :user",
    "sheet_users": "user = :user",
    "typed_games": "user = :user",
    "game_photos": "user = :user",
    "reviews": "user = :user",
    "puzzles": "user = :user",
    "waiting": "user = :user",
    "departures": "user = :user",
    "invited_members": "user = :user",
    "reports": "user = :user",
    "bans": "chat = :user",
    "daily_runs": "user = :user",
    "daily_reminders": "user = :user",
    "daily_members": "user = :user",
}


async def own_rows(reader: Reader, user: int) -> dict[str, list[dict[str, Any]]]:
    return {
        table: [dict(row) for row in await reader.all(f"SELECT * FROM {table} WHERE {theirs}", user=user)]
        for table, theirs in OWN_ROWS.items()
    }


async def own_games(reader: Reader, user: int) -> list[int]:
    """Those that they sat in, kept, or opened in private. The roster knows those claimed by name."""
    return await reader.column(
        "SELECT id FROM games WHERE chat = :user UNION SELECT game_id FROM players WHERE user = :user "
        "UNION SELECT game_id FROM former_players WHERE user = :user "
        "UNION SELECT id FROM sheets WHERE keeper = :user",
        user=user,
    )


async def chat_title(reader: Reader, chat: int) -> str:
    return await reader.value("SELECT title FROM chats WHERE id = :chat", chat=chat) or ""


async def notes(reader: Reader, chat: int) -> dict[int, str]:
    sql = "SELECT id, note FROM games WHERE (chat = :chat OR filed_with = :chat) AND note != ''"
    return {row["id"]: row["note"] for row in await reader.all(sql, chat=chat)}
