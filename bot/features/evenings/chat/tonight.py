"""/tonight."""

from datetime import date

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.evenings.chat.buttons import EveningPage
from bot.features.evenings.chat.evening_screen import summary
from bot.features.evenings.view.evening import Evenings
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import DATE, has_year, read_date
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError

router = Router()


@router.message(command("tonight"))
async def tonight(
    _: Message, command: CommandObject, context: UpdateContext, clubs: Clubs, evenings: Evenings
) -> None:
    require_group(context)
    day = _read_day(command.args, await clubs.today(context.chat)) if command.args else None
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


def _read_day(text: str, today: date) -> date:
    """Without a year, the latest such day."""
    if (found := DATE.fullmatch(text.strip())) is None:
        raise RuleError("club-which-day")
    day = read_date(found, today.year)
    return day if day <= today or has_year(found) else read_date(found, today.year - 1)
