"""A stored game's record and sheet, sent as files. The request is stored, so a restart does not drop it."""

from dataclasses import dataclass
from typing import ClassVar

from bot.core.outbox import Announcement, Report
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.grid import to_csv
from bot.telegram.client import ChatClient
from bot.telegram.context import UpdateContext
from bot.telegram.delivery.calls import Address
from bot.telegram.screen import Document

_MOST_WAITING = 20  # for one chat; a flood of commands must not fill the outbox


@dataclass(frozen=True, kw_only=True)
class GameExport(Announcement):
    kind: ClassVar[str] = "game-export"

    game_id: int


async def order_record(context: UpdateContext, entry: Archived) -> None:
    core, to = context.client.core, context.address
    order = GameExport(chat=to.chat, topic=to.topic, reply_to=to.reply_to, game_id=entry.id)
    async with core.database.transaction() as transaction:
        if await core.outbox.count(transaction, GameExport, to.chat) < _MOST_WAITING:
            await core.outbox.add(transaction, order)


async def send_record(chat: ChatClient, archive: Archive, order: GameExport, report: Report) -> None:
    entry = await archive.as_it_stands(order.game_id) or await archive.get(order.game_id)
    if entry is None:  # it has been deleted since
        report(True)
        return
    t, to = await chat.core.accounts.words(order.chat), Address(order.chat, order.topic, order.reply_to)
    record, name = await archive.record(entry), f"kozyr-{entry.game.name}-{entry.id}"
    sheet, no_files = to_csv(entry.sheet, t, record.players), t("no-files-here")
    if entry.was_played and not entry.sheet.rows:  # a record holds deals, and only the totals are known
        chat.sender.send(to, Document(f"{name}.csv", sheet, instead=no_files), done=report)
    else:
        chat.sender.send(to, Document(f"{name}.json", record.to_json(), instead=no_files))
        chat.sender.send(to, Document(f"{name}.csv", sheet), done=report)
