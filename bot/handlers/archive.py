"""A stored game's record and sheet."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.filters import command
from bot.handlers.visit import Answer, Visit
from bot.records.grid import to_csv
from bot.screens import result
from bot.screens.buttons import CLOSE, SheetPage
from bot.screens.screen import Button, Document
from bot.store import games
from bot.store.games import Archived
from engine.errors import RuleError

router = Router()


@router.message(command("export"))
async def export(_: Message, visit: Visit) -> None:
    if (entry := await games.latest(visit.app.database, *visit.place)) is None:
        raise RuleError("nothing-to-export")
    await send_record(visit, entry)


async def send_record(visit: Visit, entry: Archived) -> None:
    record, name = await games.record(visit.app.database, entry), f"kozyr-{entry.game.name}-{entry.id}"
    visit.reply(Document(f"{name}.json", record.to_json()))
    visit.reply(Document(f"{name}.csv", to_csv(entry.sheet, visit.t, record.players)))


@router.callback_query(SheetPage.filter())
async def turn_page(_: CallbackQuery, callback_data: SheetPage, visit: Visit) -> Answer:
    entry = await games.load(visit.app.database, callback_data.game_id)
    if entry is None or not entry.is_open_to(visit.user, visit.chat):
        raise RuleError("stale-button")
    if entry.status == "playing" and not entry.live and all(p.user != visit.user for p in entry.players):
        raise RuleError("not-seated")
    screen = result.scoresheet(entry, result.audience_of(entry, visit.t), callback_data.page)
    if visit.private:
        screen = replace(screen, keyboard=[*screen.keyboard, [Button(visit.t("close"), CLOSE)]])
    visit.show(screen)
    return None
