"""`/score GAME DATE NAME TOTAL, ...`, and the buttons and replies of a game's page."""

from collections.abc import Mapping
from typing import Any

from aiogram import Router
from aiogram.exceptions import AiogramError
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message
from aiohttp import ClientError

from bot.core.pictures import Picture
from bot.features.logbook.chat import drawing
from bot.features.logbook.chat.drawing import LogbookAsk, LogbookKey
from bot.features.logbook.commands import Logbook
from bot.features.logbook.model import read_day, read_note, read_typed_game, split_at_date
from bot.features.logbook.view import LogbookViews, LoggedGame
from bot.features.people.commands import Clubs
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command, typed
from bot.telegram.questions import Answers, show_instead
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.game import AnyGame

router = Router()


async def _has_date_and_totals(_: Message, command: CommandObject) -> bool | dict[str, Any]:
    return {"parts": parts} if (parts := split_at_date(command.args or "")) else False


@router.message(command("score"), _has_date_and_totals)
async def write_down(
    message: Message,
    parts: tuple[str, str, str],
    context: UpdateContext,
    clubs: Clubs,
    engines: Mapping[str, AnyGame],
    logbook: Logbook,
    logbook_views: LogbookViews,
) -> None:
    chat, t = context.chat, context.t
    game = read_typed_game(parts, engines, await clubs.today(chat), await logbook_views.circle(chat))
    game_id = await logbook.add(
        game, context.actor, (chat, context.topic), message.message_id or -context.event
    )
    context.reply(drawing.page(await logbook_views.game(game_id, context.actor), t, t("logbook-saved")))


@router.callback_query(LogbookKey.filter())
async def press(
    _: CallbackQuery,
    callback_data: LogbookKey,
    context: UpdateContext,
    logbook: Logbook,
    logbook_views: LogbookViews,
) -> Answer:
    game = await logbook_views.game(callback_data.game_id, context.actor)
    if callback_data.do == "photo":
        return _send_photo(context, game)
    if callback_data.do == "open":
        context.reply(drawing.page(game, context.t))
    else:
        await logbook.delete(game.entry.id, await context.actor_with_rights())
        context.show(Screen(f"{context.t('logbook-deleted')}\n\n{drawing.summary(game, context.t)}"))
    return None


@router.callback_query(LogbookAsk.filter())
async def ask(
    _: CallbackQuery,
    callback_data: LogbookAsk,
    context: UpdateContext,
    logbook: Logbook,
    logbook_views: LogbookViews,
) -> Answer:
    game = await logbook_views.game(callback_data.game_id, context.actor)
    if callback_data.back:
        context.show(drawing.page(game, context.t))
        return None
    require = (
        logbook.require_keeper
        if callback_data.question in ("date", "delete")
        else logbook.require_may_annotate
    )
    await require(game.entry, await context.actor_with_rights())
    context.show(drawing.question(callback_data, game, context.t))
    return None


async def _is_no_command(message: Message) -> bool:
    return message.text is None or await typed(message)


@router.message(_is_no_command, Answers(LogbookAsk))
async def answer(
    message: Message,
    asked: LogbookAsk,
    screen: Message,
    context: UpdateContext,
    clubs: Clubs,
    logbook: Logbook,
    logbook_views: LogbookViews,
) -> None:
    actor, text = await context.actor_with_rights(), message.text
    if asked.question == "note" and text:
        await logbook.set_note(asked.game_id, actor, read_note(text))
    elif asked.question == "date" and text:
        await logbook.set_date(asked.game_id, actor, read_day(text, await clubs.today(context.chat)))
    elif asked.question == "photo" and (message.photo or (text and not read_note(text))):
        await logbook.set_photo(asked.game_id, actor, message.photo[-1].file_id if message.photo else None)
    else:
        raise RuleError("logbook-not-a-photo" if asked.question == "photo" else "logbook-not-an-answer")
    show_instead(context, screen, drawing.page(await logbook_views.game(asked.game_id, actor), context.t))


async def _send_photo(context: UpdateContext, game: LoggedGame) -> str | None:
    try:
        file = game.photo and await context.client.bot.download(game.photo)
    except (AiogramError, ClientError, TimeoutError):
        file = None
    if not file:
        return context.own("logbook-no-photo")
    context.reply(Screen(drawing.summary(game, context.t), picture=Picture(_as_it_is, (file.read(),))))
    return None


def _as_it_is(photo: bytes) -> bytes:
    return photo
