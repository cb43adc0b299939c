"""/score and Rematch: a sheet's beginning."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Answer, UpdateContext
from bot.handlers.filters import command
from bot.handlers.keeper.incoming import incoming, opener, sheet_actor
from bot.keeper.sheet import LiveSheet
from bot.screens.keeper import people
from bot.screens.keeper.buttons import NewSheet, SheetRematch
from bot.support.errors import StaleButtonError
from engine.errors import RuleError

router = Router()


@router.message(command("score"))
async def score(_: Message, command: CommandObject, context: UpdateContext) -> None:
    await _ask_for(context, command.args or "")


@router.callback_query(NewSheet.filter())
async def choose_game(_: CallbackQuery, callback_data: NewSheet, context: UpdateContext) -> Answer:
    await _ask_for(context, callback_data.game)
    context.show(None)
    return None


async def _ask_for(context: UpdateContext, words: str) -> None:
    sheets = context.app.sheets
    if await sheets.has_answered(context.chat, incoming(context)):
        return
    draft = await sheets.draft((context.chat, context.topic), await opener(context), words)
    if (sheet := await sheets.at(*context.place)) is None:
        await begin(context, draft)
        return
    is_choosing_rules = sheet.page.name == "rules" or not sheet.header.started
    has_only_options = draft and draft.game is sheet.game and not draft.header.people and "=" in words
    if is_choosing_rules and has_only_options:
        await sheets.set_options(sheet, await sheet_actor(context, sheet), incoming(context), words)
    elif draft and not sheet.header.people:
        await sheets.drop_blank(sheet, context.actor)
        await begin(context, draft)
    else:
        actor = await sheet_actor(context, sheet, is_ending=True)
        await sheets.ask_to_replace(sheet, actor, incoming(context), words)


async def begin(context: UpdateContext, draft: LiveSheet | None) -> None:
    sheets = context.app.sheets
    if draft:
        await sheets.open(draft, incoming(context))
    else:
        context.reply(people.choose_game(sheets.games, context.t, context.mention))


@router.callback_query(SheetRematch.filter())
async def rematch(_: CallbackQuery, callback_data: SheetRematch, context: UpdateContext) -> Answer:
    sheets = context.app.sheets
    old = await sheets.require(callback_data.sheet, context.actor)
    if await sheets.has_answered(context.chat, incoming(context)):
        raise StaleButtonError
    if not context.has_topics and await sheets.at(*context.place):
        raise RuleError("keeper-exists")
    await sheets.rematch(old, await sheet_actor(context, old), incoming(context))
    return None
