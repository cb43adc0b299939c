"""Telling someone that the host has freed their seat in a lobby."""

from bot.features.tables.model.table import AnyTable
from bot.telegram.client import ChatClient
from bot.telegram.delivery.calls import Address
from bot.telegram.screen import Screen, quote


async def tell_taken_off(chat: ChatClient, table: AnyTable, user: int) -> None:
    t, group = await chat.core.accounts.words(user), await chat.core.accounts.group(table.venue.chat)
    news = t("removed-by-host", title=quote(group.title)) if group.title else t("removed-from-link")
    chat.sender.send(Address(user), Screen(news))
