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
    moves: int = 0


async def serve(plan: dict[str, Any], photo: BufferedInputFile) -> None:
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["BOT_API_URL"]))
    bot = Bot(os.environ["BOT_TOKEN"], session, DefaultBotProperties(parse_mode="HTML"))
    dispatcher, tables = Dispatcher(disable_fsm=True), dict[int, Table]()

    def panel(moves: int, seat: int, step: int = 0) -> dict[str, Any]:
        style = "primary" if seat == moves % 4 else None
        rows = [
            [InlineKeyboardButton(text=label, callback_data=f"m|1|{moves}|AS", style=style) for label in row]
            for row in plan["keyboard"]
        ]
        return {
            "text": f"{plan['text']} {moves}.{step}",
            "reply_markup": InlineKeyboardMarkup(inline_keyboard=rows),
        }

    @dispatcher.callback_query()
    async def move(query: CallbackQuery) -> None:
        table = tables[query.from_user.id]
        moves = table.moves = table.moves + 1

        def due(per_move: float) -> int:
            return int(moves * per_move) - int((moves - 1) * per_move)

        calls: list[Awaitable[object]] = [bot(query.answer("✓"))]
        for step in range(max(1, due(plan["texts"]))):
            seat = (moves + step) % 4
            where: dict[str, Any] = {"chat_id": table.users[seat], "message_id": table.panels[seat]}
            calls.append(bot.edit_message_text(**where, **panel(moves, seat, step)))
        for _ in range(due(plan["photos"])):
            media = InputMediaPhoto(media=photo, caption=str(moves))
            calls.append(bot.edit_message_media(media, chat_id=table.group, message_id=table.picture))
        await asyncio.gather(*calls)

    for group, users in plan["tables"]:
        picture = await bot.send_photo(group, photo)
        panels = [await bot.send_message(user, **panel(0, seat)) for seat, user in enumerate(users)]
        tables |= dict.fromkeys(
            users, Table(group, users, picture.message_id, [p.message_id for p in panels])
        )
    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    file = Path(os.environ["PLAN"])
    picture_file = BufferedInputFile(file.with_suffix(".jpg").read_bytes(), "table.jpg")
    asyncio.run(serve(json.loads(file.read_text(encoding="utf-8")), picture_file))
