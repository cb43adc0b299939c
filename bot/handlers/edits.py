"""Edited messages. Telegram reports a reaction as an edit too, so only a changed text is new intent."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from aiogram import Dispatcher, Router
from aiogram.types import Message, TelegramObject, Update

from bot.handlers.context import NotTakenError, UpdateContext
from bot.handlers.filters import typed
from bot.handlers.keeper.incoming import incoming, sheet_actor
from bot.store import editable_messages
from engine.errors import RuleError

router = Router()


async def note_editable(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    message: TelegramObject,
    data: dict[str, Any],
) -> None:
    """Remember how a message read if it was not taken, or was taken only as the draft of a move."""
    context: UpdateContext = data["context"]
    if context.ephemeral:
        data["context"] = replace(context, event=data["event_update"].update_id)  # they all have the id 0
    try:
        await handler(message, data)
    except NotTakenError:
        await _remember(context)
    except RuleError:
        await _remember(context)
        raise
    else:
        is_line = context.private and isinstance(message, Message) and await typed(message)
        if is_line and not await context.app.sheets.answers(context.chat, incoming(context)):
            await _remember(context)
        elif context.event:
            async with context.app.database.transaction() as transaction:
                await editable_messages.forget(transaction, context.chat, incoming(context).message)


async def _remember(context: UpdateContext) -> None:
    app, said = context.app, incoming(context)
    if said.message and said.text is not None:
        with suppress(sqlite3.Error):  # the refusal matters more
            async with app.database.transaction() as transaction:
                await editable_messages.save(
                    transaction, context.chat, said.message, said.text, app.clock.now()
                )


@router.edited_message()
async def edited(
    message: Message, event_update: Update, context: UpdateContext, dispatcher: Dispatcher
) -> None:
    """A line on a sheet is corrected there. What was refused is handled again, as if just sent."""
    app, context = context.app, replace(context, event=event_update.update_id)
    edit = incoming(context)
    if not (edit.message and message.text):
        return
    answers = await app.sheets.answers(context.chat, edit)
    noted = await editable_messages.text(app.database, context.chat, edit.message)
    before = answers[-1].text if answers and noted is None else noted
    if edit.text == before or any(answer.event >= edit.event for answer in answers):
        return
    if answers and await typed(message):
        if sheet := await app.sheets.get(answers[-1].sheet):
            await app.sheets.edit_line(answers, await sheet_actor(context, sheet), edit, message.text)
    elif all(answer.refused for answer in answers) and before is not None:
        await dispatcher.propagate_event(
            "message", message, bot=app.bot, context=context, event_update=event_update
        )
