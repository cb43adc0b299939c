"""/score and Rematch: a sheet's beginning."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.archive.chat.game import OpaqueResults
from bot.features.house_rules.chat.schedule_order import mind_the_order
from bot.features.house_rules.model.game_names import read_game
from bot.features.house_rules.model.saved import SavedRules
from bot.features.sheets.chat import players
from bot.features.sheets.chat.buttons import NewSheet, SheetRematch
from bot.features.sheets.chat.dialog import Page
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.exchange import Exchange, ask_to_finish
from bot.features.sheets.chat.links import app_button, links_of
from bot.features.sheets.chat.updates.refused import RefusedScores, put_right
from bot.features.sheets.chat.updates.senders import incoming, opener, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import writing
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.lines import is_figures
from bot.features.sheets.model.typed.score_command import Circle, Setup, read_setup
from bot.features.sheets.view.links import new_sheet_key
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command, replied_to, typed
from bot.telegram.screen import Button
from engine.errors import RuleError

router = Router()
replies = Router()  # ahead of the lines for an open sheet
after_tables = Router()


class Draft(NamedTuple):
    """The sheet that a /score asks for. While a name is in doubt, nobody is on it."""

    sheet: LiveSheet
    setup: Setup


@router.message(command("score"))
async def score(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    game_screens: Mapping[str, OpaqueResults],
    refused_scores: RefusedScores,
) -> None:
    with refused_scores.watching(context, words := command.args or ""):
        await _ask_for(context, sheets, dialogs, game_screens, words)


async def _is_reply(message: Message) -> bool:
    return replied_to(message) is not None


@replies.message(typed, _is_reply)
@after_tables.message(typed)
async def answer_refusal(
    message: Message,
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    game_screens: Mapping[str, OpaqueResults],
    refused_scores: RefusedScores,
) -> None:
    text = message.text or ""
    if (refused := refused_scores.answered_by(message, context)) is None or is_figures(text):
        raise SkipHandler
    words = await put_right(refused, text, sheets, (context.chat, context.topic))
    with refused_scores.watching(context, words):
        await _ask_for(context, sheets, dialogs, game_screens, words)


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
    if callback_data.game:  # the welcome stays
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


async def read_draft(sheets: Sheets, place: tuple[int, int], keeper: Actor, words: str) -> Draft | None:
    """The sheet that the words after /score ask for; None if there are no words."""
    if not words.strip():
        return None
    game, rest = read_game(words, sheets.games)
    if game is None:
        raise RuleError("keeper-which-game", allowed=", ".join(sheets.games))
    setup = read_setup(
        game, await sheets.latest_rules(place[0], game), rest, await sheets.circle(place, game)
    )
    people = [] if setup.doubt else (await sheets.nicknames(place[0])).columns(setup.names)
    return Draft(sheets.draft(place, keeper, game, setup.rules, people), setup)


async def begin(
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    draft: Draft | None,
    *,
    beside_own: bool = False,
) -> None:
    """Open the draft, or without one ask for the game."""
    if draft:
        page = players.question(draft.setup, starts=True) if draft.setup.doubt else None
        await dialogs.open(draft.sheet, incoming(context), page, beside_own=beside_own)
    else:
        saved = await sheets.saved_rules(context.chat)
        context.reply(people.choose_game(sheets.games, saved, context.t, context.mention, _to_app(context)))


async def open_with(context: UpdateContext, sheets: Sheets, dialogs: Dialogs, saved: SavedRules) -> None:
    keeper = await opener(context)
    draft = sheets.draft((context.chat, context.topic), keeper, saved.game, saved.rules)
    if sheet := await _own_sheet(context, sheets):
        await sheets.drop_blank(sheet, keeper)
    await dialogs.open(draft, incoming(context))


def _to_app(context: UpdateContext) -> list[Button]:
    """The page opens a sheet in a chat's main thread, so a topic is not offered it."""
    key = new_sheet_key(context.chat)
    return (
        []
        if context.topic
        else app_button(links_of(context.client), key, context.t, in_group=not context.private)
    )


async def _ask_for(
    context: UpdateContext, sheets: Sheets, dialogs: Dialogs, screens: Mapping[str, OpaqueResults], words: str
) -> None:
    if await dialogs.has_answered(context.chat, incoming(context)):
        return
    keeper = await opener(context)
    draft = await read_draft(sheets, (context.chat, context.topic), keeper, words)
    own = await _own_sheet(context, sheets)
    if own is None:
        await begin(context, sheets, dialogs, draft)
    elif draft and await _is_choosing_rules_for(own, draft, dialogs):
        circle = await sheets.circle((own.chat, own.topic), own.game)
        respond = partial(_set_options, words=read_game(words, sheets.games)[1], circle=circle)
        await dialogs.take_message(own, await sheet_actor(context, own), incoming(context), respond)
    elif draft and not own.header.people:
        await sheets.drop_blank(own, keeper)
        await begin(context, sheets, dialogs, draft)
    else:
        actor = await sheet_actor(context, own, is_ending=True)
        ask = partial(ask_to_finish, question=Page("new", text=words))
        await dialogs.take_message(own, actor, incoming(context), ask)
    if draft:
        game = draft.sheet.game
        mind_the_order(
            context,
            game,
            draft.setup.rules,
            draft.setup.typed,
            f"/score{context.mention} {game.name}",
            seated=len(draft.sheet.names),
            usual_players=screens[game.name].usual_players,
        )


async def _own_sheet(context: UpdateContext, sheets: Sheets) -> LiveSheet | None:
    """The open one that another /score from this sender is about. Anyone else gets one of their own."""
    here = [each for each in await sheets.all_at(*context.place) if not each.header.tournament]
    own = [each for each in here if context.private or each.header.keeper == context.user]
    return own[-1] if own else None


async def _is_choosing_rules_for(sheet: LiveSheet, draft: Draft, dialogs: Dialogs) -> bool:
    """Whether a /score that names the same game and no players is about this sheet's rules."""
    if draft.sheet.game is not sheet.game or draft.setup.names or not draft.setup.typed.sets_options:
        return False
    return not (sheet.header.started and sheet.paper.deals) or (await dialogs.of(sheet)).page.name == "rules"


def _set_options(exchange: Exchange, words: str, circle: Circle) -> Exchange:
    setup = read_setup(exchange.sheet.game, exchange.sheet.paper.rules, words, circle)
    return exchange.run(writing.set_rules, setup.rules)
