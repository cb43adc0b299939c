"""/history, and the games that it opens."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.export import send_record
from bot.features.archive.store import ratings
from bot.features.stats.chat.buttons import HistoryPage, PastGame
from bot.features.stats.chat.drawing.history import PAGE, listing, past_game
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Button, Screen

router = Router()


@router.message(command("history"))
@router.message(StartLink("history"))
async def list_games(_: Message, context: UpdateContext) -> None:
    context.reply(await _listing(context, 0))


@router.callback_query(HistoryPage.filter())
async def turn_page(_: CallbackQuery, callback_data: HistoryPage, context: UpdateContext) -> Answer:
    context.show(await _listing(context, callback_data.page))
    return None


async def _listing(context: UpdateContext, page: int) -> Screen:
    archive, t = context.app.archive, context.t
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
async def open_game(_: CallbackQuery, callback_data: PastGame, context: UpdateContext) -> Answer:
    app = context.app
    entry = await app.archive.get(callback_data.game_id)
    if entry is None or entry.status == "playing" or not entry.is_open_to(context.actor):
        raise StaleButtonError
    if callback_data.view == "record":
        await send_record(context, entry)
        return None
    audience = result.audience_of(entry, context.t, context.private and (await context.person()).four_colour)
    deals, rated = (await app.archive.record(entry)).deals, await ratings.after_game(app.database, entry.id)
    context.show(past_game(callback_data, entry, deals, rated, app.game_screens[entry.game.name], audience))
    return None
