"""A database opened with no bot around it."""

from random import Random

from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.database import Database
from bot.core.settings import Settings
from bot.core.uptime import Uptime


def core_of(database: Database) -> Core:
    clock = Clock()
    return Core(
        Settings(default_language="en", pace=0, max_tables=10**6),
        database,
        clock,
        Uptime(clock, 0),
        Random(0),
    )
