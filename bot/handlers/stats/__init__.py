"""Stats, leaderboards, history and privacy."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.stats import figures, history, privacy
from bot.screens.stats.buttons import PREFIX


async def _on_a_stats_screen(query: CallbackQuery) -> bool:
    # A client can send any data from any message, and a game's table must not be turned into a card.
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    offered = (
        (button.callback_data or "" for row in markup.inline_keyboard for button in row) if markup else ()
    )
    return any(data.startswith(PREFIX) for data in offered)


router = Router()
router.callback_query.filter(_on_a_stats_screen)
router.include_routers(figures.router, history.router, privacy.router)
