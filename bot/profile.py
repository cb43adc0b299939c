"""The command menus and the description that Telegram shows for the bot, in each language."""

import logging

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from engine.registry import GAMES
from locales import LANGUAGES, words

log = logging.getLogger(__name__)

_EVERYWHERE = (
    "play",
    *GAMES,
    "score",
    "undo",
    "table",
    "stats",
    "history",
    "rules",
    "pause",
    "resume",
    "leave",
    "stop",
    "export",
)
_IN_PRIVATE = (*_EVERYWHERE, "settings", "privacy", "forget", "help")
_IN_GROUPS = (*_EVERYWHERE, "top", "settings", "help")


async def publish(bot: Bot, default_language: str) -> None:
    try:
        for code in (None, *LANGUAGES):
            t = words(code or default_language)
            for scope, names in (
                (BotCommandScopeDefault(), _IN_PRIVATE),
                (BotCommandScopeAllGroupChats(), _IN_GROUPS),
            ):
                menu = [BotCommand(command=name, description=t(f"command-{name}")) for name in names]
                await bot.set_my_commands(menu, scope, code)
        for code in (None, *LANGUAGES):
            await bot.set_my_description(words(code or default_language)("bot-description"), code)
    except AiogramError as error:
        log.warning(
            "Could not set the command menus (%s); the commands work all the same", type(error).__name__
        )
