"""The list of one's games in the private chat, and the way from it to each."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.errors import GameGoneError
from bot.features.home.chat.buttons import OpenOwnGame
from bot.features.home.chat.drawing import guide, own_games
from bot.features.home.view.own_games import OwnGames
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.commands.sheets import Sheets
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.commands.tables import Tables
from bot.telegram.context import Answer, Toast, UpdateContext

router = Router()


class GameList:
    def __init__(
        self,
        games: OwnGames,
        tables: Tables,
        table_messages: TableMessages,
        sheets: Sheets,
        sheet_chat: SheetChat,
    ) -> None:
        self._games = games
        self._tables = tables
        self._table_messages = table_messages
        self._sheets = sheets
        self._sheet_chat = sheet_chat

    async def offer(self, context: UpdateContext, puzzles_due: int = 0) -> bool:
        """False, with nothing sent, unless there are several."""
        games = await self._games.of(context.chat)
        if is_offered := len(games) > 1:
            context.reply(own_games.listing(games, context.t, guide.shortcuts(context, puzzles_due)))
        return is_offered

    async def open(self, context: UpdateContext, game_id: int) -> Answer:
        """The list stays, for the next game. A group's lobby or sheet has no message in private."""
        user = context.chat
        listed = await self._games.of(user) if context.private else []
        if (game := next((each for each in listed if each.id == game_id), None)) is None:
            raise GameGoneError
        if game.kind == "sheet":
            sheet = await self._sheets.get(game_id)
            if sheet is None:
                raise GameGoneError
            await self._sheet_chat.bring_down(sheet)
            is_here = sheet.chat == user
        else:
            table = await self._tables.require(game_id)
            is_here = table.has_started or not table.venue.is_shared
            self._table_messages.bring_down(table, user if is_here else table.venue.chat)
            if table.has_started:
                self._table_messages.panels.show(table, user, repost=True)
        return None if is_here else Toast(context.own("own-game-in-group", group=game.club), alert=True)


@router.callback_query(OpenOwnGame.filter())
async def open_game(
    _: CallbackQuery, callback_data: OpenOwnGame, context: UpdateContext, game_list: GameList
) -> Answer:
    return await game_list.open(context, callback_data.game_id)
