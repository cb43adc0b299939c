"""Who has been given the owners' command menu."""

from collections.abc import Collection

from bot.core.database import Reader, Transaction


async def holders(reader: Reader) -> set[int]:
    return set(await reader.column("SELECT chat FROM owner_menus"))


async def set_holders(transaction: Transaction, users: Collection[int]) -> None:
    await transaction.run("DELETE FROM owner_menus")
    await transaction.put("owner_menus", *({"chat": user} for user in users))
