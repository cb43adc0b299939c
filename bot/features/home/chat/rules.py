"""/rules: the rules of a game under way, and how to play."""

from collections.abc import Collection, Mapping

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.features.home.chat.drawing import guide
from bot.features.home.chat.which_table import Chooser, the_one
from bot.features.house_rules.chat.buttons import HowTo, HowToHere
from bot.features.house_rules.model.game_names import read_game
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.commands.sheets import Sheets
from bot.features.tables.chat.drawing import lobby
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.commands.tables import Tables
from bot.features.tables.view.table import public_table
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.screen import Screen
from engine.game import AnyGame

router = Router()


class RulesGuide:
    def __init__(
        self,
        chooser: Chooser,
        tables: Tables,
        sheets: Sheets,
        sheet_chat: SheetChat,
        engines: Mapping[str, AnyGame],
        game_screens: Mapping[str, OpaqueScreens],
        lessons: Collection[str],
    ) -> None:
        self._chooser = chooser
        self._tables = tables
        self._sheets = sheets
        self._sheet_chat = sheet_chat
        self._engines = engines
        self._game_screens = game_screens
        self._lessons = lessons

    async def answer(self, context: UpdateContext, words: str) -> None:
        game, rest = read_game(words, self._engines)
        if game is None:
            await self._show_rules_in_play(context, rest)
            return
        meant = await self._chooser.candidates(context)
        here = next((each.id for each in meant.games if each.game is game), None)
        context.reply(
            await self.how_to_here(context, here, 0) if here else self.how_to(context, game.name, 0)
        )

    async def _show_rules_in_play(self, context: UpdateContext, words: str = "") -> None:
        """What is in this chat comes first."""
        meant = await self._chooser.candidates(context, words)
        here = [table for table in meant.tables if table.venue.chat == context.chat]
        if table := the_one(context, here or ([] if meant.sheets else meant.tables), "rules"):
            context.reply(
                lobby.table_rules(public_table(table), self._game_screens[table.game.name], context.t)
            )
        elif sheet := the_one(context, meant.sheets, "rules"):
            await self._sheet_chat.show_rules(context, sheet)
        else:
            context.reply(guide.choose_rules(self._engines, context.t))

    def how_to(self, context: UpdateContext, name: str, page: int) -> Screen:
        if name not in self._engines:
            return guide.choose_rules(self._engines, context.t)
        return guide.how_to_play(
            self._engines[name], self._game_screens[name], context.t, page, has_lesson=name in self._lessons
        )

    async def how_to_here(self, context: UpdateContext, game_id: int, page: int) -> Screen:
        if (table := await self._tables.get(game_id)) and table.admits(context.actor):
            game, rules = table.game, table.rules
        else:
            sheet = await self._sheets.require(game_id, context.actor)
            game, rules = sheet.game, sheet.paper.rules
        return guide.how_to_play(
            game,
            self._game_screens[game.name],
            context.t,
            page,
            here=(game_id, rules),
            has_lesson=game.name in self._lessons,
        )


@router.callback_query(HowTo.filter())
async def how_to_play(
    _: CallbackQuery, callback_data: HowTo, context: UpdateContext, rules_guide: RulesGuide
) -> Answer:
    context.show(rules_guide.how_to(context, callback_data.game, callback_data.page))
    return None


@router.callback_query(HowToHere.filter())
async def how_to_play_here(
    _: CallbackQuery, callback_data: HowToHere, context: UpdateContext, rules_guide: RulesGuide
) -> Answer:
    context.show(await rules_guide.how_to_here(context, callback_data.game_id, callback_data.page))
    return None
