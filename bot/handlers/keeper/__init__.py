"""Keeping the score of a game played with real cards."""

from aiogram import Router

from bot.handlers.keeper import lines, opening, taps

figures_first = lines.figures_first

router = Router()
router.include_routers(taps.router, opening.router, lines.router)
