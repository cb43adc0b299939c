"""The description that Telegram shows in an empty chat with the bot. One that the owner wrote is kept."""

import logging

from aiogram import Bot
from aiogram.exceptions import AiogramError

from bot.features.home.chat.command_menu import MENU_LANGUAGES
from locales import words

log = logging.getLogger(__name__)

# Every `bot-description` that has been released. Any other text is taken for the owner's.
_RELEASED = (
    "Raspisnoy poker, Georgian Joker and Chinese poker in your group chat, or alone against the computer. "
    "Playing with real cards? I will keep the score.",
    "Расписной покер, грузинский джокер и китайский покер — в вашей группе или в одиночку против ботов. "
    "Играете настоящими картами? Буду вести роспись.",
)


async def publish(bot: Bot, default_language: str) -> None:
    """BotFather sets the text for no language, and the bot's own in a language would hide that one."""
    wanted = {code: words(code or default_language)("bot-description") for code in (None, *MENU_LANGUAGES)}
    replaceable = {"", *_RELEASED, *wanted.values()}
    try:
        found = {code: (await bot.get_my_description(code)).description for code in wanted}
        if found[None] not in replaceable:
            wanted = dict.fromkeys(MENU_LANGUAGES, "")
        for code, text in wanted.items():
            if found[code] in replaceable and found[code] != text:
                await bot.set_my_description(text, code)
    except AiogramError as error:
        log.warning("Could not set the bot's description (%s)", type(error).__name__)
