"""The button beside a private chat's text box, which opens the app. One that the owner has set is kept."""

import logging

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import MenuButtonDefault, MenuButtonWebApp, WebAppInfo

from locales import LANGUAGES, words

log = logging.getLogger(__name__)


async def publish(bot: Bot, web_url: str | None, default_language: str) -> None:
    """Telegram keeps one for all languages. The bot knows its own by the label."""
    try:
        found = await bot.get_chat_menu_button()
        shown = (found.text, found.web_app.url) if isinstance(found, MenuButtonWebApp) else None
        if shown and shown[0] not in (words(code)("menu-button") for code in LANGUAGES):
            return
        if web_url and shown != (wanted := (words(default_language)("menu-button"), f"{web_url}/")):
            button = MenuButtonWebApp(text=wanted[0], web_app=WebAppInfo(url=wanted[1]))
            await bot.set_chat_menu_button(menu_button=button)
        elif shown and not web_url:
            await bot.set_chat_menu_button(menu_button=MenuButtonDefault())
    except AiogramError as error:
        log.warning("Could not set the menu button (%s)", type(error).__name__)
