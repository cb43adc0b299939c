"""The owners' own command menu, which has /admin."""

import sqlite3
from contextlib import suppress

from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError
from aiogram.types import BotCommand, BotCommandScopeChat

from bot.features.hosting.store import owner_menus
from bot.telegram.client import ChatClient

_COMMANDS = ("admin", "play", "table", "score", "daily", "stats", "history", "club", "settings", "help")


class OwnerMenus:
    def __init__(self, client: ChatClient) -> None:
        self._core = client.core
        self._bot = client.bot
        self._owners = client.core.settings.owner_ids
        self._languages: dict[int, str] = {}  # of the menu that each has

    async def publish(self) -> None:
        """Every owner gets it, and a former owner loses it."""
        database = self._core.database
        before = await owner_menus.holders(database)
        holders = self._owners | {user for user in before - self._owners if not await self._take_back(user)}
        if holders != before:
            with suppress(sqlite3.OperationalError):  # the next start notes it
                async with database.transaction() as transaction:
                    await owner_menus.set_holders(transaction, holders)
        for owner in self._owners:
            await self._give(owner)

    async def follow(self, chat: int) -> None:
        """Telegram takes no menu for someone who has not opened the bot yet, and a language can change."""
        if chat in self._owners:
            self._core.tasks.spawn(self._give(chat))

    async def _give(self, owner: int) -> None:
        t = await self._core.accounts.words(owner)
        if self._languages.get(owner) != t.language:
            menu = [BotCommand(command=name, description=t(f"command-{name}")) for name in _COMMANDS]
            with suppress(AiogramError):
                await self._bot.set_my_commands(menu, BotCommandScopeChat(chat_id=owner))
                self._languages[owner] = t.language

    async def _take_back(self, user: int) -> bool:
        """False if it must be tried again at the next start."""
        try:
            with suppress(TelegramBadRequest, TelegramForbiddenError):  # they have no chat with the bot
                await self._bot.set_my_commands([], BotCommandScopeChat(chat_id=user))
        except AiogramError:
            return False
        return True
