"""/history, and the games that it opens."""

from collections.abc import Mapping
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.export import send_record
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.store.archive import Archive
from bot.features.stats.chat.buttons import HistoryPage, PastGame
from bot.features.stats.chat.drawing.history import PAGE, listing, past_game
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Button, Screen

router = Router()


@router.message(command("history"))
@router.message(StartLink("history"))
async def list_games(_: Message, context: UpdateContext, archive: Archive) -> None:
    context.reply(await _listing(context, archive, 0))


@router.callback_query(HistoryPage.filter())
async def turn_page(
    _: CallbackQuery, callback_data: HistoryPage, context: UpdateContext, archive: Archive
) -> Answer:
    context.show(await _listing(context, archive, callback_data.page))
    return None


async def _listing(context: UpdateContext, archive: Archive, page: int) -> Screen:
    t = context.t
    if count := await archive.count_past(context.chat):
        page = min(page, (count - 1) // PAGE)
        entries = await archive.past(context.chat, page * PAGE, PAGE)
        screen = listing(entries, page, count, context.user if context.private else None, t)
    else:
        screen = Screen(t("history-none", bot=context.mention))
    if context.private:
        return screen
    return replace(
        screen, keyboard=[*screen.keyboard, [Button(t("history-mine"), url=context.start_link("history"))]]
    )


@router.callback_query(PastGame.filter())
async def open_game(
    _: CallbackQuery,
    callback_data: PastGame,
    context: UpdateContext,
    archive: Archive,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    entry = await archive.get(callback_data.game_id)
    if entry is None or entry.status == "playing" or not entry.is_open_to(context.actor):
        raise StaleButtonError
    if callback_data.view == "record":
        await send_record(context, archive, entry)
        return None
    audience = result.audience_of(entry, context.t, context.private and (await context.person()).four_colour)
    deals, rated = (
        (await archive.record(entry)).deals,
        await archive.ratings_after(entry.id),
    )
    context.show(past_game(callback_data, entry, deals, rated, game_screens[entry.game.name], audience))
    return None
