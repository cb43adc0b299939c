"""Plugs a club's people into the bot."""

from bot.core.core import Core
from bot.features.people.chat import privacy, updates
from bot.features.people.chat.buttons import Forget
from bot.features.people.store import erasure, roster
from bot.telegram.client import ChatClient


def plug_in(core: Core, chat: ChatClient) -> None:
    async def erase(user: int) -> None:
        async with core.database.transaction() as transaction:
            await roster.forget(transaction, user)
        await erasure.erase(core.database, user)

    core.accounts.on_forget.add_first(erase)
    chat.add(updates.router, privacy.router, first=[updates.answers])
    chat.taps_never_stored.add(Forget().pack())  # storing it would put back the name that is being erased
