"""A group as a club: its roster, its evenings, its seasons, and the sheets filed with it."""

from aiogram import Router

from bot.handlers.club import evening, filing, roster, seasons

answers_first = Router()  # ahead of a live sheet in the same chat, which would take any reply
answers_first.include_routers(roster.answers, seasons.answers)

router = Router()
router.include_routers(roster.router, evening.router, seasons.router, filing.router)
