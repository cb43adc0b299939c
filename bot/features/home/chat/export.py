"""A stored game's record and sheet."""

from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.buttons import SheetPage
from bot.features.archive.chat.export import send_record
from bot.features.archive.store.games import latest_of_user
from bot.features.home.chat.which_table import ask_which, candidates, game_answered
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import CLOSE, Button
from engine.errors import RuleError

router = Router()

_JUST_ENDED_SECONDS = 900


@router.message(command("export"))
async def export_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    await export(context, command.args or "")


async def export(context: UpdateContext, words: str = "") -> None:
    archive = context.app.archive
    entry = await archive.get(await game_answered(context))
    if not (entry and entry.is_open_to(context.actor)):
        entry = await archive.get(await _among_several(context, words)) or await archive.latest(
            *context.place
        )
    if entry is None:
        raise RuleError("nothing-to-export")
    await send_record(context, archive, entry)


async def _among_several(context: UpdateContext, words: str) -> int | None:
    """In a group, the place's latest game may be another party's."""
    app, meant = context.app, await candidates(context, words)
    tables = [table for table in meant.tables if table.has_started]
    sheets = [sheet for sheet in meant.sheets if sheet.header.started]
    games: list[AnyTable | LiveSheet] = [*tables, *sheets]
    if context.private or not games:
        return None
    if words and len(games) == 1:
        return games[0].id
    own = [table.id for table in tables if context.user in table.players]
    own += [sheet.id for sheet in sheets if sheet.is_own(context.user)]
    since = app.clock.now() - _JUST_ENDED_SECONDS
    found = await latest_of_user(app.database, context.chat, context.user, own, since)
    if not found and (len(tables) > 1 or len(sheets) > 1):
        ask_which(context, games, "export")
    return found


@router.callback_query(SheetPage.filter())
async def turn_page(_: CallbackQuery, callback_data: SheetPage, context: UpdateContext) -> Answer:
    entry = await context.app.archive.get(callback_data.game_id)
    if entry is None or not entry.is_open_to(context.actor):
        raise StaleButtonError
    if entry.status == "playing" and not entry.live and not entry.has_player(context.user):
        raise RuleError("not-seated")
    screens = context.app.game_screens[entry.game.name]
    screen = result.scoresheet(entry, screens, result.audience_of(entry, context.t), callback_data.page)
    if context.private:
        screen = replace(screen, keyboard=[*screen.keyboard, [Button(context.t("close"), CLOSE)]])
    context.show(screen)
    return None
