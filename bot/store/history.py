"""The games that are over, as one chat may see them."""

from bot.store import games
from bot.store.database import Reader
from bot.store.games import Archived

# Played in the chat or, since a private chat has its user's id, by that user anywhere.
_PAST = (
    "FROM games WHERE id IN "
    "(SELECT id FROM games WHERE chat = ?1 UNION SELECT game_id FROM players WHERE user = ?1) "
    "AND (status = 'finished' OR status = 'stopped' AND json_array_length(sheet, '$.rows'))"
)


async def count(reader: Reader, chat: int) -> int:
    return int((await reader.one(f"SELECT count(*) {_PAST}", chat))[0])


async def newest(reader: Reader, chat: int, skip: int, most: int) -> list[Archived]:
    rows = await reader.all(f"SELECT id {_PAST} ORDER BY id DESC LIMIT ?2 OFFSET ?3", chat, most, skip)
    return [entry for (game_id,) in rows if (entry := await games.load(reader, game_id))]
