"""/tonight, and its messages as they follow corrections and merges."""

from datetime import date
from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.outbox import Report
from bot.features.evenings.chat.buttons import EveningPage
from bot.features.evenings.chat.evening_screen import summary
from bot.features.evenings.commands import RedrawEvening, ShownEvenings
from bot.features.evenings.model import read_evening
from bot.features.evenings.view.evening import Evenings
from bot.features.people.commands import Clubs
from bot.telegram.client import ChatClient
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.delivery.calls import Posted
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError

router = Router()


@router.message(command("tonight"))
async def tonight(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    *,
    clubs: Clubs,
    evenings: Evenings,
    shown_evenings: ShownEvenings,
) -> None:
    require_group(context)
    now, zone = context.client.core.clock.now(), await clubs.zone(context.chat)
    evening = await evenings.add_up(
        context.chat, read_evening(command.args, now, zone) if command.args else None
    )
    screen = summary(evening, 0, context.t, context.mention)
    note = partial(shown_evenings.note, context.chat, evening.day, 0, screen.fingerprint)
    context.client.sender.send(context.address, screen, on_sent=note)


@router.callback_query(EveningPage.filter())
async def turn(
    _: CallbackQuery,
    callback_data: EveningPage,
    context: UpdateContext,
    evenings: Evenings,
    shown_evenings: ShownEvenings,
) -> Answer:
    require_group(context)
    day, page = date.fromordinal(callback_data.day) if callback_data.day else None, callback_data.page
    evening = await evenings.add_up(context.chat, day)
    context.show(screen := summary(evening, page, context.t, context.mention))
    await shown_evenings.note(context.chat, evening.day, page, screen.fingerprint, context.message.message_id)
    return None


async def evening_screen(context: UpdateContext, evenings: Evenings) -> Screen:
    return summary(await evenings.add_up(context.chat), 0, context.t, context.mention)


async def redraw(
    client: ChatClient, evenings: Evenings, shown: ShownEvenings, errand: RedrawEvening, report: Report
) -> None:
    """It costs a call only if the message would now read differently."""
    chat, message_id = errand.chat, errand.message_id
    drawn: list[bytes] = []

    async def draw() -> Screen | None:
        if (message := await shown.get(chat, message_id)) is None:
            return None
        try:
            evening = await evenings.add_up(chat, date.fromordinal(message.day))
        except RuleError:  # the evening has grown too long to add up
            return None
        screen = summary(evening, message.page, await client.core.accounts.words(chat), f"@{client.username}")
        if screen.fingerprint == message.words:
            return None
        drawn.append(screen.fingerprint)
        return screen

    def done(is_delivered: bool) -> None:
        if is_delivered and drawn:
            client.core.tasks.spawn(shown.note_redrawn(chat, message_id, drawn[-1]))
        report(is_delivered)

    client.sender.amend(Posted(chat, message_id, photo=False), draw, done)
