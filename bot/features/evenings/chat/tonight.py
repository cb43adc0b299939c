"""/tonight, and its messages as they follow corrections."""

from contextlib import suppress
from datetime import date
from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.evenings.chat.buttons import EveningPage
from bot.features.evenings.chat.evening_screen import summary
from bot.features.evenings.commands import GameRevised, ShownEvenings
from bot.features.evenings.model import day_of, read_evening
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
    note = partial(shown_evenings.note, context.chat, context.topic, evening.day, 0)
    context.client.sender.send(context.address, summary(evening, 0, context.t, context.mention), on_sent=note)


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
    context.show(summary(evening, page, context.t, context.mention))
    await shown_evenings.note(context.chat, context.topic, evening.day, page, context.message.message_id)
    return None


async def evening_screen(context: UpdateContext, evenings: Evenings) -> Screen:
    return summary(await evenings.add_up(context.chat), 0, context.t, context.mention)


async def follow_revision(
    client: ChatClient, clubs: Clubs, evenings: Evenings, shown: ShownEvenings, revised: GameRevised
) -> None:
    """Redraw the messages that have shown the evening since the game ended."""
    day = day_of(revised.ended_at, await clubs.zone(chat := revised.chat))
    if not (messages := await shown.since(chat, day, revised.ended_at)):
        return
    with suppress(RuleError):  # the evening has grown too long to add up
        evening, t = await evenings.add_up(chat, day), await client.core.accounts.words(chat)
        for message in messages:
            screen = summary(evening, message.page, t, f"@{client.username}")
            client.sender.change(Posted(chat, message.message_id, photo=False), screen, message.topic)
