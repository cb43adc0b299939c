"""Taking one person off every sheet."""

from bot.core.core import Core
from bot.features.people.store import clubs, roster
from bot.features.sheets.commands.sheets import Sheets


async def forget(core: Core, sheets: Sheets, user: int) -> None:
    """The clubs come first: the names tied on the user's own sheets tell which other columns are theirs."""
    database, name = core.database, (await core.accounts.person(user)).name
    for chat in await clubs.of_user(database, user):
        known = await roster.load_roster(database, chat)
        if (member := known.of_user(user)) is None:
            continue
        for row in member.names:
            for sheet_id in sorted(member.games):
                await sheets.forget_column(sheet_id, user, row.name)
        async with database.transaction() as transaction:
            await roster.delete(transaction, chat, (row.key for row in member.names))
    for sheet_id in await clubs.filed_by(database, user):
        await sheets.forget_column(sheet_id, user, name)  # as in a group, the others keep their names
    await sheets.remove_private(user)
    await sheets.forget(user)
