"""Turning the pages of a game's scoresheet."""

from collections.abc import Mapping
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.buttons import SheetPage
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.store.archive import Archive
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.screen import CLOSE, Button
from engine.errors import RuleError

router = Router()


@router.callback_query(SheetPage.filter())
async def turn_page(
    _: CallbackQuery,
    callback_data: SheetPage,
    context: UpdateContext,
    archive: Archive,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    entry = await archive.as_it_stands(callback_data.game_id)
    if entry is None or not entry.is_open_to(context.actor):
        raise StaleButtonError
    if entry.status == "playing" and not entry.live and not entry.has_player(context.user):
        raise RuleError("not-seated")
    screens, audience = game_screens[entry.game.name], result.audience_of(entry, context.t)
    screen = result.scoresheet(entry.with_running_score(), screens, audience, callback_data.page)
    if context.private:
        screen = replace(screen, keyboard=[*screen.keyboard, [Button(context.t("close"), CLOSE)]])
    context.show(screen)
    return None
