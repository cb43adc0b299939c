"""The names that a chat's roster has for the people on its sheets."""

from bot.core.accounts import is_private
from bot.core.database import Reader
from bot.features.people.store.roster import load_roster
from bot.features.sheets.model.nicknames import KnownAs, Nicknames


async def nicknames(reader: Reader, chat: int) -> Nicknames:
    members = () if is_private(chat) else (await load_roster(reader, chat)).members
    return Nicknames(
        tuple(
            KnownAs(member.sheet_name, member.user, frozenset(row.key for row in member.names))
            for member in members
        )
    )
