"""/tonight."""

from datetime import date

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.evenings.chat.buttons import EveningPage
from bot.features.evenings.chat.evening_screen import summary
from bot.features.evenings.view.evening import Evenings
from bot.features.people.commands import Clubs
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from locales.typed.dates import read_past_day

router = Router()


@router.message(command("tonight"))
async def tonight(
    _: Message, command: CommandObject, context: UpdateContext, clubs: Clubs, evenings: Evenings
) -> None:
    require_group(context)
    day = read_past_day(command.args, await clubs.today(context.chat)) if command.args else None
    context.reply(await evening_screen(context, evenings, day))


@router.callback_query(EveningPage.filter())
async def turn(
    _: CallbackQuery, callback_data: EveningPage, context: UpdateContext, evenings: Evenings
) -> Answer:
    require_group(context)
    day = date.fromordinal(callback_data.day) if callback_data.day else None
    context.show(await evening_screen(context, evenings, day, callback_data.page))
    return None


async def evening_screen(
    context: UpdateContext, evenings: Evenings, day: date | None = None, page: int = 0
) -> Screen:
    return summary(await evenings.add_up(context.chat, day), page, context.t, context.mention)
