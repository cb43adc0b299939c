"""A stored game's record and sheet."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Answer, UpdateContext
from bot.handlers.filters import command
from bot.records.archive import Archived
from bot.records.grid import to_csv
from bot.screens import result
from bot.screens.buttons import CLOSE, SheetPage
from bot.screens.screen import Button, Document
from bot.support.errors import StaleButtonError
from engine.errors import RuleError

router = Router()


@router.message(command("export"))
async def export(_: Message, context: UpdateContext) -> None:
    if (entry := await context.app.archive.latest(*context.place)) is None:
        raise RuleError("nothing-to-export")
    await send_record(context, entry)


async def send_record(context: UpdateContext, entry: Archived) -> None:
    record, name = await context.app.archive.record(entry), f"kozyr-{entry.game.name}-{entry.id}"
    context.reply(Document(f"{name}.json", record.to_json(), instead=context.t("no-files-here")))
    context.reply(Document(f"{name}.csv", to_csv(entry.sheet, context.t, record.players)))


@router.callback_query(SheetPage.filter())
async def turn_page(_: CallbackQuery, callback_data: SheetPage, context: UpdateContext) -> Answer:
    entry = await context.app.archive.get(callback_data.game_id)
    if entry is None or not entry.is_open_to(context.actor):
        raise StaleButtonError
    if entry.status == "playing" and not entry.live and not entry.has_player(context.user):
        raise RuleError("not-seated")
    screens = context.app.games.screens[entry.game.name]
    screen = result.scoresheet(entry, screens, result.audience_of(entry, context.t), callback_data.page)
    if context.private:
        screen = replace(screen, keyboard=[*screen.keyboard, [Button(context.t("close"), CLOSE)]])
    context.show(screen)
    return None
