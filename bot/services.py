"""The running bot's parts, as handlers see them."""

from dataclasses import dataclass

from aiogram import Bot

from bot.clock import Clock
from bot.delivery.courier import Courier
from bot.keeper.easel import Easel
from bot.keeper.sheets import Sheets
from bot.settings import Settings
from bot.store.database import Database
from bot.store.people import People
from bot.tables.chats import Chats
from bot.tables.painter import Painter
from bot.tables.stage import Stage
from bot.tables.tables import Tables
from bot.thinker import Thinker


@dataclass(frozen=True)
class Services:
    settings: Settings
    clock: Clock
    bot: Bot
    username: str
    database: Database
    people: People
    courier: Courier
    tables: Tables
    painter: Painter
    stage: Stage
    chats: Chats
    thinker: Thinker
    sheets: Sheets
    easel: Easel
