"""The coach's last word on a deal stays in the chat, above the panel with the next deal's cards."""

from collections.abc import Sequence

from bot.features.lessons.chat import drawing
from bot.features.lessons.view import about_last_deal
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.model.events import Dealt, Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import public_view
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.sender import Sender
from bot.telegram.screen import Screen


def send_recap(sender: Sender, messages: TableMessages, table: AnyTable, happened: Sequence[Event]) -> None:
    if not (table.venue.is_lesson and Dealt in map(type, happened)):
        return
    if (key := about_last_deal(table)) is None or (learner := table.host) is None:
        return

    async def draw() -> Screen:
        audience = await messages.screens.audience(table, learner)
        showdown = messages.screens.of_game(table.game).showdown(public_view(table), audience)
        said = audience.t(key, game=table.game.name)
        return drawing.recap(len(table.sheet.rows), said, showdown, audience.t)

    sender.insist(Address(learner), draw, done=lambda _: messages.panels.show(table, learner, repost=True))
