"""What the bot sends for its owners, and to them: announcements and alerts."""

import logging
import sqlite3
from functools import partial

from bot.features.hosting.chat import drawing
from bot.features.hosting.commands.alerts import Alert, Alerts
from bot.features.hosting.commands.broadcasts import Broadcasts
from bot.features.hosting.model import Broadcast
from bot.telegram.client import ChatClient
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.queue import Urgency
from bot.telegram.screen import Screen

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30


class Courier:
    """Takes an announcement to one chat at a time, on the budget that games leave."""

    def __init__(self, client: ChatClient, broadcasts: Broadcasts) -> None:
        self._sender = client.sender
        self._deadlines = client.core.deadlines
        self._broadcasts = broadcasts
        self._is_out = False  # a message waits for its turn, or the next chat is being looked for
        self._is_called = False  # since that search began

    def call(self) -> None:
        self._is_called = True
        if not self._is_out:
            self._is_out = True
            self._deadlines.after(0, self._go_on)

    async def _go_on(self, refused: Broadcast | None = None) -> None:
        """It runs on the deadline loop, which a stop ends first, so the last message has time to arrive."""
        self._is_called = False
        try:
            if refused:
                await self._broadcasts.note_refusal(refused.id)
            delivery = await self._broadcasts.next_delivery()
        except sqlite3.Error as error:
            log.warning("The announcement waits for the database: %s", error)
            self._deadlines.after(_RETRY_SECONDS, self._go_on)
            return
        if delivery:
            self._deliver(*delivery)
        elif self._is_called:
            self._deadlines.after(0, self._go_on)
        else:
            self._is_out = False

    def _deliver(self, broadcast: Broadcast, chat: int) -> None:
        is_claimed = False

        async def draw() -> Screen | None:
            nonlocal is_claimed
            is_claimed = is_claimed or await self._broadcasts.claim(broadcast.id, chat)
            return drawing.announcement(broadcast) if is_claimed else None

        def done(is_delivered: bool) -> None:
            refused = broadcast if is_claimed and not is_delivered else None
            self._deadlines.after(0, partial(self._go_on, refused))

        self._sender.insist(Address(chat), draw, done, Urgency.BACKLOG)


def tell_owners(client: ChatClient, alerts: Alerts, alert: Alert) -> None:
    """Not through the outbox, which needs a database that can be written."""

    async def draw(owner: int) -> Screen:
        return drawing.alert(alert, await client.core.accounts.words(owner))

    for owner in client.core.settings.owner_ids:
        client.sender.insist(
            Address(owner), partial(draw, owner), partial(alerts.note_outcome, alert.trouble)
        )
