"""A stored game's record and sheet, sent as files."""

from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.grid import to_csv
from bot.telegram.context import UpdateContext
from bot.telegram.screen import Document


async def send_record(context: UpdateContext, archive: Archive, entry: Archived) -> None:
    entry = await archive.as_it_stands(entry.id) or entry
    record, name = await archive.record(entry), f"kozyr-{entry.game.name}-{entry.id}"
    sheet, no_files = to_csv(entry.sheet, context.t, record.players), context.t("no-files-here")
    if entry.was_played and not entry.sheet.rows:  # a record holds deals, and only the totals are known
        context.reply(Document(f"{name}.csv", sheet, instead=no_files))
    else:
        context.reply(Document(f"{name}.json", record.to_json(), instead=no_files))
        context.reply(Document(f"{name}.csv", sheet))
