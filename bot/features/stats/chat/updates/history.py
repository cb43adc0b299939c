"""/history, and the games that it opens."""

from collections.abc import Mapping
from dataclasses import replace

from aiogram import F, Router
from aiogram.types import CallbackQuery, Message

from bot.features.archive.chat import result
from bot.features.archive.chat.export import order_record
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.store.archive import Archive
from bot.features.people.chat.navigation import back_to_club
from bot.features.stats.chat.buttons import HistoryPage, OpenGame, OpenUsual, PastGame
from bot.features.stats.chat.drawing.history import PAGE, listing, past_game
from bot.features.stats.view.history import History
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Button, Screen

router = Router()


@router.message(command("history"))
@router.message(StartLink("history"))
@router.callback_query(OpenUsual.filter(F.command == "history"))
async def list_games(_: Message | CallbackQuery, context: UpdateContext, history: History) -> None:
    context.reply(await _listing(context, history, 0))


@router.callback_query(HistoryPage.filter())
async def turn_page(
    _: CallbackQuery, callback_data: HistoryPage, context: UpdateContext, history: History
) -> Answer:
    context.show(await _listing(context, history, callback_data.page))
    return None


async def _listing(context: UpdateContext, history: History, page: int) -> Screen:
    t, found = context.t, await history.page(context.chat, page, PAGE)
    if found.count:
        screen = listing(found, context.user if context.private else None, t)
    else:
        screen = Screen(t("history-none", bot=context.mention))
    if context.private:
        return screen
    mine = Button(t("history-mine"), url=context.start_link("history"))
    return replace(screen, keyboard=[*screen.keyboard, [mine], [back_to_club(t)]])


@router.callback_query(OpenGame.filter())
@router.callback_query(PastGame.filter())
async def open_game(
    _: CallbackQuery,
    callback_data: PastGame | OpenGame,
    context: UpdateContext,
    archive: Archive,
    history: History,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    key = (
        callback_data
        if isinstance(callback_data, PastGame)
        else PastGame(game_id=callback_data.game_id, back=0)
    )
    played = await history.game(key.game_id, context.chat, context.actor)
    entry = played.entry
    if key.view == "record":
        await order_record(context, entry)
        return None
    audience = result.audience_of(entry, context.t, context.private and (await context.person()).four_colour)
    deals, rated = (await archive.record(entry)).deals, await archive.ratings_after(entry.id)
    screen = past_game(key, played, deals, rated, game_screens[entry.game.name], audience)
    if isinstance(callback_data, OpenGame):
        context.reply(screen)
    else:
        context.show(screen)
    return None
