"""Stats, leaderboards, history and privacy."""

from aiogram import Router

router = Router()
