"""/report, and the buttons that lead to it."""

import re
from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.hosting.chat.buttons import ReportProblem
from bot.features.hosting.chat.prompts import question_answered
from bot.features.hosting.commands.reports import MOST_REPORTED, Reports
from bot.features.tables.chat.buttons import Menu
from bot.features.tables.model.table import AnyTable
from bot.telegram.buttons import button
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.edits import FOLLOWS_OWN_EDITS
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Button, Screen, lines
from locales import LANGUAGES, Words, words

router = Router()


def in_table_menu(panel: Screen, table: AnyTable, t: Words) -> Screen:
    """Above the last row of an open ☰ menu."""
    way_back = Menu(table=table.id, do="close").pack()
    if not (panel.keyboard and any(key.data == way_back for key in panel.keyboard[-1])):
        return panel
    row = [button(t("report-key"), ReportProblem(game_id=table.id))]
    return replace(panel, keyboard=[*panel.keyboard[:-1], row, panel.keyboard[-1]])


async def _is_answer(message: Message, context: UpdateContext) -> bool | dict[str, int]:
    asked = await question_answered(message, context)
    named = small_number(found[1]) if (found := re.search(r"№(\d+)", asked)) else 0
    is_ours = asked and any(asked == _question(named, words(code)).text for code in LANGUAGES)
    return {"named": named} if is_ours else False


@router.message(_is_answer)
async def answer(message: Message, named: int, context: UpdateContext, reports: Reports) -> object:
    await _send(message.text or "", named, context, reports)
    return FOLLOWS_OWN_EDITS  # mending a typo sends no second report


@router.message(command("report"))
async def report(_: Message, command: CommandObject, context: UpdateContext, reports: Reports) -> None:
    if command.args:
        await _send(command.args, 0, context, reports)
    elif context.private:
        await _ask(0, context, reports)
    else:
        user = (await context.person()).id
        await reports.require_room(user)
        link = context.start_link(f"report-{await reports.game_meant(user, context.chat) or 0}")
        context.reply(Screen(context.t("report-in-private"), [[Button(context.t("report-key"), url=link)]]))


@router.message(StartLink("report"))
async def follow_link(_: Message, link: list[str], context: UpdateContext, reports: Reports) -> None:
    await _ask(small_number(link[0]) if link else 0, context, reports)


@router.callback_query(ReportProblem.filter())
async def tap(
    _: CallbackQuery, callback_data: ReportProblem, context: UpdateContext, reports: Reports
) -> Answer:
    if not context.private:
        return Toast(url=context.start_link(f"report-{callback_data.game_id}"))
    await _ask(callback_data.game_id, context, reports)
    return None


async def _ask(named: int, context: UpdateContext, reports: Reports) -> None:
    await reports.require_room(user := (await context.person()).id)
    context.reply(_question(await reports.game_meant(user, context.chat, named) or 0, context.t))


async def _send(text: str, named: int, context: UpdateContext, reports: Reports) -> None:
    user = (await context.person()).id
    await reports.send(user, await reports.game_meant(user, context.chat, named), text.strip())
    context.reply(context.t("report-sent"))


def _question(game_id: int, t: Words) -> Screen:
    game = t("report-about-game", game=f"№{game_id}") if game_id else None
    return Screen(lines(t("report-ask", most=MOST_REPORTED), game), prompt="")
