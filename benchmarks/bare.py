"""The yardstick: an aiogram bot with no game, storage or drawing, which only makes the calls of a move.

It reads PLAN, a JSON file with the tables' chats, a real panel and picture, and the calls to make a move.
"""

import asyncio
import json
import os
from collections.abc import Awaitable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import (
    BufferedInputFile,
    CallbackQuery,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
)


@dataclass
class Table:
    group: int
    users: list[int]
    picture: int
    panels: list[int]
    strip: str  # the file id of the panels' picture
    moves: int = 0


async def serve(plan: dict[str, Any], photo: BufferedInputFile, strip: BufferedInputFile) -> None:
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["BOT_API_URL"]))
    bot = Bot(os.environ["BOT_TOKEN"], session, DefaultBotProperties(parse_mode="HTML"))
    dispatcher, tables = Dispatcher(disable_fsm=True), dict[int, Table]()

    def keyboard(moves: int, seat: int) -> InlineKeyboardMarkup:
        style = "primary" if seat == moves % 4 else None
        rows = [
            [InlineKeyboardButton(text=label, callback_data=f"m|1|{moves}|AS", style=style) for label in row]
            for row in plan["keyboard"]
        ]
        return InlineKeyboardMarkup(inline_keyboard=rows)

    @dispatcher.callback_query()
    async def move(query: CallbackQuery) -> None:
        table = tables[query.from_user.id]
        moves = table.moves = table.moves + 1

        def due(kind: str) -> int:
            per_move = plan["calls"].get(kind, 0)
            return int(moves * per_move) - int((moves - 1) * per_move)

        calls: list[Awaitable[object]] = [bot(query.answer("✓"))]
        sources = [strip] * due("panel with an upload") + [table.strip] * due("panel")
        for step, source in enumerate(sources or [table.strip]):
            seat = (moves + step) % 4
            where: dict[str, Any] = {"chat_id": table.users[seat], "message_id": table.panels[seat]}
            media = InputMediaPhoto(media=source, caption=f"{plan['text']} {moves}.{step}")
            calls.append(bot.edit_message_media(media, **where, reply_markup=keyboard(moves, seat)))
        for _ in range(due("group")):
            media = InputMediaPhoto(media=photo, caption=str(moves))
            calls.append(bot.edit_message_media(media, chat_id=table.group, message_id=table.picture))
        await asyncio.gather(*calls)

    for group, users in plan["tables"]:
        picture = await bot.send_photo(group, photo)
        panels = [
            await bot.send_photo(user, strip, caption=plan["text"], reply_markup=keyboard(0, seat))
            for seat, user in enumerate(users)
        ]
        kept = await bot.send_photo(group, strip)  # the sandbox forgets a file that no message shows
        assert kept.photo
        table = Table(
            group, users, picture.message_id, [p.message_id for p in panels], kept.photo[-1].file_id
        )
        tables |= dict.fromkeys(users, table)
    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    file = Path(os.environ["PLAN"])
    pictures = (
        BufferedInputFile(file.with_suffix(kind).read_bytes(), "a.jpg") for kind in (".table", ".strip")
    )
    uvloop.run(serve(json.loads(file.read_text(encoding="utf-8")), *pictures))
