"""`/export all`, and the button under /privacy."""

import asyncio

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.core.concurrency import Tasks
from bot.features.exports.view import Exports
from bot.telegram.context import UpdateContext
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Document, quote
from engine.errors import RuleError
from locales.typed.lexicon import keywords

router = Router()


class ExportDesk:
    """A file can take seconds, so they are made one at a time, and no update waits for one."""

    def __init__(self, exports: Exports, tasks: Tasks) -> None:
        self._exports = exports
        self._tasks = tasks
        self._making = asyncio.Lock()
        self._waiting: set[int] = set()  # chats

    def order(self, context: UpdateContext) -> None:
        """A group's results, or in private the person's own data. A second tap meanwhile adds nothing."""
        if context.chat not in self._waiting:
            self._waiting.add(context.chat)
            self._tasks.spawn(self._send(context))

    async def _send(self, context: UpdateContext) -> None:
        try:
            async with self._making:
                context.reply(await self._document(context))
        except RuleError as error:
            context.reply(quote(context.t.refusal(error)))
        finally:
            self._waiting.remove(context.chat)

    async def _document(self, context: UpdateContext) -> Document:
        if context.private:
            return Document("kozyr-my-data.zip", await self._exports.of_person(context.chat))
        content = await self._exports.of_club(context.chat, context.t)
        return Document("kozyr-results.xlsx", content, instead=context.t("export-no-files"))


async def _asks_for_all(_: Message, command: CommandObject) -> bool:
    return (command.args or "") in keywords("all", of="export")


@router.message(command("export"), _asks_for_all)
@router.message(StartLink("mydata"))
async def export_all(_: Message, context: UpdateContext, export_desk: ExportDesk) -> None:
    export_desk.order(context)
