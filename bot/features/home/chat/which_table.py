"""Which of a place's tables or sheets a command means."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn, TypeVar

from aiogram.types import Message

from bot.features.archive.chat.buttons import Rematch
from bot.features.home.chat.buttons import TableCommand
from bot.features.home.chat.drawing import which_table
from bot.features.home.chat.drawing.which_table import TableChoice
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import NotTakenError, UpdateContext
from bot.telegram.delivery.message_index import MessageIndex
from bot.telegram.filters import replied_to
from engine.errors import RuleError

GameT = TypeVar("GameT", bound=AnyTable | LiveSheet)


@dataclass(frozen=True)
class Candidates:
    tables: Sequence[AnyTable]
    sheets: Sequence[LiveSheet]


class Chooser:
    def __init__(self, tables: Tables, sheets: Sheets, index: MessageIndex) -> None:
        self._tables = tables
        self._sheets = sheets
        self._index = index

    async def candidates(self, context: UpdateContext, words: str = "") -> Candidates:
        """The one chosen, replied to or numbered. Otherwise the sender's own, and otherwise all of them."""
        user = context.user
        tables, sheets = await self._tables.all_at(*context.place), await self._sheets.all_at(*context.place)
        tables += [
            table
            for table in (await self._tables.of_user(user) if user else ())
            if table not in tables and (context.private or table.is_in_tournament_of(context.chat))
        ]
        about = await self.game_answered(context)
        games: list[AnyTable | LiveSheet] = [*tables, *sheets]
        named = [game for game in games if game.id == about or str(game.number) == words.strip(" №#")]
        if named or context.chosen:
            return Candidates(
                [each for each in tables if each in named], [each for each in sheets if each in named]
            )
        if games and not context.private and (number := words.strip(" №#")).isdecimal():
            raise RuleError("no-such-table", number=number[:10])
        own_tables = [table for table in tables if user in table.players or user == table.host]
        own_sheets = [sheet for sheet in sheets if sheet.is_own(user)]
        held = [table for table in tables if table.index_of(user) is not None]
        # Somebody who has a game of their own is not asked about several of the other kind.
        others_tables = [] if own_sheets and len(tables) > 1 else tables
        others_sheets = [] if held and len(sheets) > 1 else sheets
        return Candidates(own_tables or held or others_tables, own_sheets or others_sheets)

    async def game_answered(self, context: UpdateContext) -> int | None:
        """The one whose button was tapped in answer to the question, or whose message was replied to."""
        to = replied_to(context.message) if isinstance(context.message, Message) and not context.tap else None
        if to is None or context.chosen:
            return context.chosen
        for row in to.reply_markup.inline_keyboard if to.reply_markup else ():
            with suppress(TypeError, ValueError):  # a result outlives the record of its message
                return Rematch.unpack(row[0].callback_data or "").game_id
        return await self._index.game_of(context.chat, to.message_id)


def the_one(context: UpdateContext, games: Sequence[GameT], command: TableCommand) -> GameT | None:
    if len(games) > 1:
        ask_which(context, games, command)
    return next(iter(games), None)


def ask_which(
    context: UpdateContext, games: Sequence[AnyTable | LiveSheet], command: TableCommand
) -> NoReturn:
    """The command goes no further until the answer."""
    choices = [TableChoice(game.id, game.number, game.game.name, game.names) for game in games]
    context.reply(which_table.question(choices, command, context.t, is_numbered=not context.private))
    raise NotTakenError
