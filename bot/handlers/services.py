"""The running bot's parts, as handlers see them."""

from dataclasses import dataclass

from aiogram import Bot

from bot.clock import Clock
from bot.clubs.tournaments.tournaments import Tournaments
from bot.delivery.sender import Sender
from bot.games import Games
from bot.keeper.sheets import Sheets
from bot.messages.chats import Chats
from bot.messages.next_game import NextGame
from bot.messages.sheet_messages import SheetMessages
from bot.messages.table_messages import TableMessages
from bot.messages.table_screens import TableScreens
from bot.messages.tournament_messages import TournamentMessages
from bot.records.archive import Archive
from bot.settings import Settings
from bot.store.database import Database
from bot.store.people import People
from bot.tables.computer_pool import ComputerPool
from bot.tables.tables import Tables


@dataclass(frozen=True, kw_only=True)
class Services:
    settings: Settings
    clock: Clock
    games: Games
    bot: Bot
    username: str
    sender: Sender
    database: Database
    people: People
    archive: Archive
    tables: Tables
    sheets: Sheets
    computers: ComputerPool
    table_screens: TableScreens
    table_messages: TableMessages
    sheet_messages: SheetMessages
    tournaments: Tournaments
    tournament_messages: TournamentMessages
    next_game: NextGame
    chats: Chats
