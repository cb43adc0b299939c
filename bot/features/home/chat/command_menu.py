"""The command menus that Telegram shows for the bot, in each language."""

import logging
from collections.abc import Collection

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from locales import LANGUAGES, Words, words

log = logging.getLogger(__name__)

MENU_LANGUAGES = [code for code in LANGUAGES if len(code) == 2]  # Telegram takes no other codes
_AFTER_THE_GAMES = (
    "score", "undo", "table", "stats", "history", "review", "rules", "learn",
    "pause", "resume", "leave", "stop", "export", "import",
)  # fmt: skip
_IN_PRIVATE = (*_AFTER_THE_GAMES, "file", "settings", "privacy", "forget", "help")
_IN_GROUPS = (
    *_AFTER_THE_GAMES,
    "top",
    "records",
    "year",
    "tournament",
    "tonight",
    "season",
    "roster",
    "file",
    "settings",
    "help",
)


async def publish(bot: Bot, games: Collection[str], default_language: str) -> None:
    try:
        for code in (None, *MENU_LANGUAGES):
            t = words(code or default_language)
            await bot.set_my_commands(_menu(games, _IN_PRIVATE, t), BotCommandScopeDefault(), code)
            await bot.set_my_commands(_menu(games, _IN_GROUPS, t), BotCommandScopeAllGroupChats(), code)
    except AiogramError as error:
        log.warning(
            "Could not set the command menus (%s); the commands work all the same", type(error).__name__
        )


def _menu(games: Collection[str], others: Collection[str], t: Words) -> list[BotCommand]:
    described = {"play": t("command-play")}
    described |= {name: t(f"game-{name}") for name in games}
    described |= {name: t(f"command-{name}") for name in others}
    return [BotCommand(command=name, description=text) for name, text in described.items()]
