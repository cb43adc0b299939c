"""/top and /records, and the pages of the record book that lie between them."""

from collections.abc import Mapping

from aiogram import F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.archive.chat.game import OpaqueResults
from bot.features.people.chat.navigation import back_to_club
from bot.features.people.commands import Clubs
from bot.features.stats.chat.asking import Asked, read_asked
from bot.features.stats.chat.buttons import OpenUsual, ShowBook, ShowTop
from bot.features.stats.chat.drawing import book, top
from bot.features.stats.chat.framing import frame_of
from bot.features.stats.model.period import ALL_TIME
from bot.features.stats.view.club import RecordBook
from bot.features.stats.view.periods import ALL, THIS_MONTH, packed
from bot.features.stats.view.stats import Stats
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.game import AnyGame
from locales.typed.cursor import pick
from locales.typed.lexicon import keywords
from locales.typed.tokens import tokenize

router = Router()


@router.message(command("top"))
async def top_command(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    stats: Stats,
    record_book: RecordBook,
    clubs: Clubs,
    engines: Mapping[str, AnyGame],
) -> None:
    _require_group_for_top(context)
    typed_mode, rest = pick(tokenize(command.args or ""), keywords("online", "live", of="season").read)
    asked = await _asked(context, clubs, engines, rest.text, "/top")
    context.reply(await _usual_leaderboard(context, stats, record_book, clubs, asked, typed_mode))


@router.callback_query(OpenUsual.filter(F.command == "top"))
async def open_leaderboard(
    _: CallbackQuery, context: UpdateContext, stats: Stats, record_book: RecordBook, clubs: Clubs
) -> Answer:
    _require_group_for_top(context)
    context.show(await _usual_leaderboard(context, stats, record_book, clubs, Asked(), None))
    return None


async def _usual_leaderboard(
    context: UpdateContext,
    stats: Stats,
    record_book: RecordBook,
    clubs: Clubs,
    asked: Asked,
    typed_mode: str | None,
) -> Screen:
    usual = await stats.usual_leaderboard(context.chat, asked.discipline, asked.period or ALL_TIME)
    if usual is None:
        return Screen(context.t("top-none", bot=context.mention), [[back_to_club(context.t)]])
    game, mode, is_this_month = usual
    period = packed(asked.period) if asked.period else THIS_MONTH if is_this_month else ALL
    key = ShowTop.model_validate({"game": game, "mode": typed_mode or mode, "period": period})
    return await _leaderboard(context, stats, record_book, clubs, key)


@router.callback_query(ShowTop.filter())
async def turn_leaderboard(
    _: CallbackQuery,
    callback_data: ShowTop,
    context: UpdateContext,
    stats: Stats,
    record_book: RecordBook,
    clubs: Clubs,
) -> Answer:
    _require_group_for_top(context)
    context.show(await _leaderboard(context, stats, record_book, clubs, callback_data))
    return None


def _require_group_for_top(context: UpdateContext) -> None:
    if context.private:
        raise RuleError("top-in-groups")


async def _leaderboard(
    context: UpdateContext, stats: Stats, record_book: RecordBook, clubs: Clubs, key: ShowTop
) -> Screen:
    frame = await frame_of(context, clubs, key)
    if (mode := key.mode) == "last":
        usual = await stats.usual_leaderboard(context.chat, key.game, frame.period)
        mode = usual[1] if usual else "live"
    board = await stats.leaderboard(context.chat, key.game, mode, frame.period, key.page, top.PAGE)
    shown = key.model_copy(update={"mode": mode, "page": board.paging.page})
    screen = top.leaderboard(shown, frame, board)
    return frame.picking(screen, shown, await record_book.years(context.chat)) if key.step else screen


@router.message(command("records"))
async def records_command(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    record_book: RecordBook,
    clubs: Clubs,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueResults],
) -> None:
    require_group(context)
    asked = await _asked(context, clubs, engines, command.args or "", "/records")
    context.reply(await _usual_records(context, record_book, clubs, game_screens, asked))


@router.callback_query(OpenUsual.filter(F.command == "records"))
async def open_records(
    _: CallbackQuery,
    context: UpdateContext,
    record_book: RecordBook,
    clubs: Clubs,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    require_group(context)
    context.show(await _usual_records(context, record_book, clubs, game_screens, Asked()))
    return None


async def _usual_records(
    context: UpdateContext,
    record_book: RecordBook,
    clubs: Clubs,
    game_screens: Mapping[str, OpaqueResults],
    asked: Asked,
) -> Screen:
    period = asked.period or ALL_TIME
    if (usual := await record_book.usual_discipline(context.chat, period)) is None:
        return Screen(context.t("records-none", bot=context.mention), [[back_to_club(context.t)]])
    key = ShowBook(chapter="records", game=asked.discipline or usual, period=packed(period))
    return await _chapter(context, record_book, clubs, game_screens, key)


@router.callback_query(ShowBook.filter())
async def turn_book(
    _: CallbackQuery,
    callback_data: ShowBook,
    context: UpdateContext,
    record_book: RecordBook,
    clubs: Clubs,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    require_group(context)
    context.show(await _chapter(context, record_book, clubs, game_screens, callback_data))
    return None


async def _chapter(
    context: UpdateContext,
    record_book: RecordBook,
    clubs: Clubs,
    game_screens: Mapping[str, OpaqueResults],
    key: ShowBook,
) -> Screen:
    frame = await frame_of(context, clubs, key)
    asked = context.chat, key.game, frame.period
    match key.chapter:
        case "rating":
            screen = book.ratings(key, frame, await record_book.ratings(*asked))
        case "grid":
            screen = book.grid(key, frame, await record_book.grid(*asked))
        case "records":
            screens = game_screens[record_book.game_of(key.game).name]
            screen = book.records(key, frame, await record_book.records(*asked), screens)
    return frame.picking(screen, key, await record_book.years(context.chat)) if key.step else screen


async def _asked(
    context: UpdateContext, clubs: Clubs, engines: Mapping[str, AnyGame], text: str, command: str
) -> Asked:
    asked = read_asked(text, engines, await clubs.today(context.chat))
    asked.require_whole(command + context.mention)
    return asked
