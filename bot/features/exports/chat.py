"""`/export all`, and the button under /privacy."""

import asyncio
from dataclasses import dataclass
from typing import ClassVar

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.core.accounts import is_private
from bot.core.core import Core
from bot.core.outbox import Announcement, Report
from bot.features.exports.view import Exports
from bot.telegram.context import UpdateContext
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.sender import Sender
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Document, Screen, quote
from engine.errors import RuleError
from locales.typed.lexicon import keywords

router = Router()


@dataclass(frozen=True, kw_only=True)
class FullExport(Announcement):
    """A group's results, or in private the person's own data."""

    kind: ClassVar[str] = "full-export"


class ExportDesk:
    """A file can take seconds, so they are made one at a time, and no update waits for one."""

    def __init__(self, core: Core, sender: Sender, exports: Exports) -> None:
        self._core = core
        self._sender = sender
        self._exports = exports
        self._making = asyncio.Lock()
        core.outbox.hand_on(FullExport, self._send)

    async def order(self, to: Address) -> None:
        """A second tap meanwhile adds nothing."""
        outbox = self._core.outbox
        async with self._core.database.transaction() as transaction:
            if not await outbox.count(transaction, FullExport, to.chat):
                await outbox.add(transaction, FullExport(chat=to.chat, topic=to.topic, reply_to=to.reply_to))

    async def _send(self, order: FullExport, report: Report) -> None:
        async with self._making:
            content = await self._make(order.chat)
        self._sender.send(Address(order.chat, order.topic, order.reply_to), content, done=report)

    async def _make(self, chat: int) -> Screen | Document:
        t = await self._core.accounts.words(chat)
        try:
            if is_private(chat):
                return Document("kozyr-my-data.zip", await self._exports.of_person(chat))
            content = await self._exports.of_club(chat, t)
        except RuleError as error:
            return Screen(quote(t.refusal(error)))
        return Document("kozyr-results.xlsx", content, instead=t("export-no-files"))


async def _asks_for_all(_: Message, command: CommandObject) -> bool:
    return (command.args or "") in keywords("all", of="export")


@router.message(command("export"), _asks_for_all)
@router.message(StartLink("mydata"))
async def export_all(_: Message, context: UpdateContext, export_desk: ExportDesk) -> None:
    await export_desk.order(context.address)
