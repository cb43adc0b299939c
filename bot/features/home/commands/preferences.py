"""Changing a person's own settings, from either client."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.accounts import Accounts
from bot.features.tables.commands.tables import Tables

Switch: TypeAlias = Literal["four_colour", "latin_ranks", "auto_play", "notify_turns", "text_only"]


@dataclass(frozen=True)
class Preferences:
    accounts: Accounts
    tables: Tables
    redraw_chat: Callable[[int], Awaitable[None]]

    async def switch(self, user: int, name: Switch, *, on: bool) -> None:
        """For `latin_ranks`, a group may stand in the user's place."""
        if name == "auto_play":
            await self.tables.choose_auto_play(user, on)
        else:
            await self.accounts.update(user, **{name: on})
        await self.redraw_chat(user)

    async def choose_language(self, user: int, language: str) -> None:
        await self.accounts.update(user, chosen_language=language)
        await self.redraw_chat(user)
