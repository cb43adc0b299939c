"""A group's first table or sheet goes without a number, and gets it when a second opens."""

from collections.abc import Sequence

from bot.features.sheets.model import events as sheet_events
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.model import events as table_events
from bot.features.tables.model.table import AnyTable
from bot.telegram.client import ChatClient


def follow_table(chat: ChatClient, table: AnyTable, events: Sequence[table_events.Event]) -> None:
    """A round's tables open all at once, and need the group's calls for themselves."""
    if table.number == 2 and table_events.Opened() in events and not table.venue.is_tournament:
        chat.core.tasks.spawn(chat.chats.redraw(table.venue.chat))


def follow_sheet(chat: ChatClient, sheet: LiveSheet, events: Sequence[sheet_events.Event]) -> None:
    is_second = sheet.number == 2 and sheet_events.Opened() in events
    if is_second and sheet.chat < 0 and not sheet.header.tournament:
        chat.core.tasks.spawn(chat.chats.redraw(sheet.chat))
