"""Stats, leaderboards, history and privacy."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.handlers.filters import offered
from bot.handlers.stats import figures, history, privacy
from bot.screens.stats.buttons import PREFIX


async def _on_a_stats_screen(query: CallbackQuery) -> bool:
    return any(data.startswith(PREFIX) for data in offered(query))


router = Router()
router.callback_query.filter(_on_a_stats_screen)
router.include_routers(figures.router, history.router, privacy.router)
