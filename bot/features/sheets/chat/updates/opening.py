"""/score and Rematch: a sheet's beginning."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.house_rules.chat import schedule_order as house_rules
from bot.features.house_rules.commands import saved as saved_rules
from bot.features.house_rules.model.game_names import read_game
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import Typed, read_options
from bot.features.sheets.chat.buttons import NewSheet, SheetRematch
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.updates.incoming import incoming, opener, sheet_actor
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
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
    typed = read_options(draft.game, read_game(words, sheets.games)[1], has_clock=False) if draft else Typed()
    await _make_room_for(context, draft, words, typed)
    if draft:
        command, paper = f"/score{context.mention} {draft.game.name}", draft.paper
        house_rules.mind_the_order(
            context,
            draft.game,
            paper.rules,
            typed,
            command,
            seated=len(paper.names),
            usual_players=context.app.game_screens[draft.game.name].usual_players,
        )


async def keep_by(context: UpdateContext, saved: SavedRules) -> None:
    sheets = context.app.sheets
    draft = sheets.draft_by((context.chat, context.topic), await opener(context), saved)
    if sheet := await _own_sheet(context):
        await sheets.drop_blank(sheet, context.actor)
    await begin(context, draft)


async def _own_sheet(context: UpdateContext) -> LiveSheet | None:
    """The open one that another /score from this sender is about. Anyone else gets one of their own."""
    sheets = [each for each in await context.app.sheets.all_at(*context.place) if not each.header.tournament]
    own = [each for each in sheets if context.private or each.header.keeper == context.user]
    return own[-1] if own else None


async def _make_room_for(context: UpdateContext, draft: LiveSheet | None, words: str, typed: Typed) -> None:
    sheets = context.app.sheets
    if (sheet := await _own_sheet(context)) is None:
        await begin(context, draft)
        return
    is_choosing_rules = sheet.page.name == "rules" or not (sheet.header.started and sheet.paper.deals)
    if is_choosing_rules and draft and draft.game is sheet.game and not draft.header.people and typed.options:
        await sheets.set_options(sheet, await sheet_actor(context, sheet), incoming(context), words)
    elif draft and not sheet.header.people:
        await sheets.drop_blank(sheet, context.actor)
        await begin(context, draft)
    else:
        actor = await sheet_actor(context, sheet, is_ending=True)
        await sheets.ask_to_replace(sheet, actor, incoming(context), words)


async def begin(context: UpdateContext, draft: LiveSheet | None, *, beside_own: bool = False) -> None:
    sheets = context.app.sheets
    if draft:
        await sheets.open(draft, incoming(context), beside_own=beside_own)
    else:
        saved = await saved_rules.of_chat(context.app.database, context.chat, sheets.games)
        context.reply(people.choose_game(sheets.games, saved, context.t, context.mention))


@router.callback_query(SheetRematch.filter())
async def rematch(_: CallbackQuery, callback_data: SheetRematch, context: UpdateContext) -> Answer:
    sheets = context.app.sheets
    old = await sheets.require(callback_data.sheet, context.actor)
    if await sheets.has_answered(context.chat, incoming(context)):
        raise StaleButtonError
    if not context.has_topics and await _own_sheet(context):
        raise RuleError("keeper-exists")
    await sheets.rematch(old, await sheet_actor(context, old), incoming(context))
    return None
