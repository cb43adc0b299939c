"""/score and Rematch: a sheet's beginning."""

from collections.abc import Mapping
from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.archive.chat.game import OpaqueResults
from bot.features.house_rules.chat.schedule_order import mind_the_order
from bot.features.house_rules.model.game_names import read_game
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import read_options
from bot.features.sheets.chat.buttons import NewSheet, SheetRematch
from bot.features.sheets.chat.dialog import Page
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.exchange import Exchange, ask_to_finish
from bot.features.sheets.chat.updates.senders import incoming, opener, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import writing
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.score_command import read_score_command
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from engine.errors import RuleError

router = Router()


@router.message(command("score"))
async def score(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    game_screens: Mapping[str, OpaqueResults],
) -> None:
    await _ask_for(context, sheets, dialogs, game_screens, command.args or "")


@router.callback_query(NewSheet.filter())
async def choose_game(
    _: CallbackQuery,
    callback_data: NewSheet,
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    await _ask_for(context, sheets, dialogs, game_screens, callback_data.game)
    context.show(None)
    return None


@router.callback_query(SheetRematch.filter())
async def rematch(
    _: CallbackQuery, callback_data: SheetRematch, context: UpdateContext, sheets: Sheets, dialogs: Dialogs
) -> Answer:
    old = await sheets.require(callback_data.sheet, context.actor)
    if await dialogs.has_answered(context.chat, incoming(context)):
        raise StaleButtonError
    if not context.has_topics and await _own_sheet(context, sheets):
        raise RuleError("keeper-exists")
    await dialogs.open(await sheets.draft_rematch(old, await sheet_actor(context, old)), incoming(context))
    return None


async def read_draft(sheets: Sheets, place: tuple[int, int], keeper: Actor, words: str) -> LiveSheet | None:
    """The sheet that the words after /score ask for; None if there are no words."""
    if not words.strip():
        return None
    game, rest = read_game(words, sheets.games)
    if game is None:
        raise RuleError("keeper-which-game", allowed=", ".join(sheets.games))
    rules, names = read_score_command(game, await sheets.latest_rules(place[0], game), rest)
    return sheets.draft(place, keeper, game, rules, (await sheets.nicknames(place[0])).columns(names))


async def begin(
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    draft: LiveSheet | None,
    *,
    beside_own: bool = False,
) -> None:
    """Open the draft, or without one ask for the game."""
    if draft:
        await dialogs.open(draft, incoming(context), beside_own=beside_own)
    else:
        saved = await sheets.saved_rules(context.chat)
        context.reply(people.choose_game(sheets.games, saved, context.t, context.mention))


async def open_with(context: UpdateContext, sheets: Sheets, dialogs: Dialogs, saved: SavedRules) -> None:
    keeper = await opener(context)
    draft = sheets.draft((context.chat, context.topic), keeper, saved.game, saved.rules)
    if sheet := await _own_sheet(context, sheets):
        await sheets.drop_blank(sheet, keeper)
    await begin(context, sheets, dialogs, draft)


async def _ask_for(
    context: UpdateContext, sheets: Sheets, dialogs: Dialogs, screens: Mapping[str, OpaqueResults], words: str
) -> None:
    if await dialogs.has_answered(context.chat, incoming(context)):
        return
    keeper = await opener(context)
    draft = await read_draft(sheets, (context.chat, context.topic), keeper, words)
    _, after_game = read_game(words, sheets.games)
    typed = read_options(draft.game, after_game, has_clock=False) if draft else None
    own = await _own_sheet(context, sheets)
    if own is None:
        await begin(context, sheets, dialogs, draft)
    elif draft and typed and typed.options and await _is_choosing_rules_for(own, draft, dialogs):
        respond = partial(_set_options, words=after_game)
        await dialogs.take_message(own, await sheet_actor(context, own), incoming(context), respond)
    elif draft and not own.header.people:
        await sheets.drop_blank(own, keeper)
        await begin(context, sheets, dialogs, draft)
    else:
        actor = await sheet_actor(context, own, is_ending=True)
        ask = partial(ask_to_finish, question=Page("new", text=words))
        await dialogs.take_message(own, actor, incoming(context), ask)
    if draft and typed:
        mind_the_order(
            context,
            draft.game,
            draft.paper.rules,
            typed,
            f"/score{context.mention} {draft.game.name}",
            seated=len(draft.names),
            usual_players=screens[draft.game.name].usual_players,
        )


async def _own_sheet(context: UpdateContext, sheets: Sheets) -> LiveSheet | None:
    """The open one that another /score from this sender is about. Anyone else gets one of their own."""
    here = [each for each in await sheets.all_at(*context.place) if not each.header.tournament]
    own = [each for each in here if context.private or each.header.keeper == context.user]
    return own[-1] if own else None


async def _is_choosing_rules_for(sheet: LiveSheet, draft: LiveSheet, dialogs: Dialogs) -> bool:
    """Whether a /score that names the same game and no players is about this sheet's rules."""
    if draft.game is not sheet.game or draft.header.people:
        return False
    return not (sheet.header.started and sheet.paper.deals) or (await dialogs.of(sheet)).page.name == "rules"


def _set_options(exchange: Exchange, words: str) -> Exchange:
    rules, _ = read_score_command(exchange.sheet.game, exchange.sheet.paper.rules, words)
    return exchange.run(writing.set_rules, rules)
