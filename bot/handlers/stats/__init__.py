"""Stats, leaderboards, history and privacy."""

from aiogram import Router

from bot.handlers.stats import figures, history, privacy

router = Router()
router.include_routers(figures.router, history.router, privacy.router)
