"""Taking one person out of every club."""

from bot.clubs import roster as rosters
from bot.keeper.sheets import Sheets
from bot.store import clubs, roster, seasons
from bot.store.database import Database


async def forget(database: Database, sheets: Sheets, user: int, name: str) -> None:
    """Before their own sheets, whose ties tell which names are theirs."""
    for chat in await clubs.of_user(database, user):
        known = await rosters.load(database, chat)
        if (member := known.of_user(user)) is None:
            continue
        for row in member.names:
            for sheet_id in sorted(known.guest_games[row.key]):
                await sheets.forget_column(sheet_id, user, row.name)
        async with database.transaction() as transaction:
            theirs = filter(member.has_name, await seasons.guests(transaction, chat))
            await seasons.forget_guests(transaction, chat, theirs)
            await roster.delete(transaction, chat, (row.key for row in member.names))
    for sheet_id in await clubs.filed_by(database, user):
        await sheets.forget_column(sheet_id, user, name)  # as in a group, the others keep their names
    async with database.transaction() as transaction:
        await roster.forget(transaction, user)
        await seasons.forget(transaction, user)
