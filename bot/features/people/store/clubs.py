"""A club's settings, and its games: those played in its group, and the private sheets filed with it."""

from bot.core.database import Reader, Transaction

OF_CLUB = "(games.chat = :chat OR games.filed_with = :chat)"
IS_PAST = "(status = 'finished' OR status = 'stopped' AND json_array_length(sheet, '$.rows'))"

_NEW_CLUB = "INSERT INTO clubs (chat, zone, link) VALUES (:chat, :zone, hex(randomblob(8)))"


async def zone(reader: Reader, chat: int) -> str | None:
    """The one that a group or a private chat has chosen, which may be no zone that this machine knows."""
    stored = await reader.value("SELECT CAST(zone AS BLOB) FROM clubs WHERE chat = :chat", chat=chat)
    return stored.decode(errors="replace") if stored else None


async def set_zone(transaction: Transaction, chat: int, zone: str) -> None:
    await transaction.run(f"{_NEW_CLUB} ON CONFLICT (chat) DO UPDATE SET zone = :zone", chat=chat, zone=zone)


async def link(transaction: Transaction, chat: int) -> str:
    """Made when it is first asked for."""
    await transaction.run(f"{_NEW_CLUB} ON CONFLICT (chat) DO NOTHING", chat=chat, zone="")
    return str(await transaction.value("SELECT link FROM clubs WHERE chat = :chat", chat=chat))


async def by_link(reader: Reader, link: str) -> int | None:
    chat: int | None = await reader.value("SELECT chat FROM clubs WHERE link = :link", link=link)
    return chat


async def of_user(reader: Reader, user: int) -> list[int]:
    """The clubs whose rosters know the user, the last played in first."""
    return await reader.column(
        "SELECT club FROM (SELECT club, game_id FROM players WHERE user = :user AND club < 0 "
        "UNION ALL SELECT chat, 0 FROM roster_names WHERE user = :user) "
        "GROUP BY club ORDER BY max(game_id) DESC, club",
        user=user,
    )
