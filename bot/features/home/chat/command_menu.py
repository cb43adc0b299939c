"""The command menus that Telegram shows for the bot, in each language."""

import logging
from collections.abc import Sequence

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from locales import LANGUAGES, Words, words

log = logging.getLogger(__name__)

MENU_LANGUAGES = [code for code in LANGUAGES if len(code) == 2]  # Telegram takes no other codes
# Ten at most, or nobody reads them. Any other command is a button where it is needed, and may still be typed.
_IN_PRIVATE = ("play", "daily", "table", "score", "stats", "history", "club", "learn", "settings", "help")
_IN_GROUPS = ("play", "table", "score", "club", "daily", "stats", "history", "rules", "settings", "help")


async def publish(bot: Bot, default_language: str) -> None:
    try:
        for code in (None, *MENU_LANGUAGES):
            t = words(code or default_language)
            await bot.set_my_commands(_menu(_IN_PRIVATE, t), BotCommandScopeDefault(), code)
            await bot.set_my_commands(_menu(_IN_GROUPS, t), BotCommandScopeAllGroupChats(), code)
    except AiogramError as error:
        log.warning(
            "Could not set the command menus (%s); the commands work all the same", type(error).__name__
        )


def _menu(names: Sequence[str], t: Words) -> list[BotCommand]:
    return [BotCommand(command=name, description=t(f"command-{name}")) for name in names]
