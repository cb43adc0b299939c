"""An announcement, from its draft to the last chat. One is sent at a time."""

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.core.events import Listeners
from bot.features.hosting.commands.access import Access
from bot.features.hosting.model import Audience, Broadcast, BroadcastEnded
from bot.features.hosting.store import broadcasts
from engine.errors import RuleError

MOST_ANNOUNCED = 900  # characters; with its command, within what the bot reads


class Broadcasts:
    def __init__(self, core: Core, access: Access) -> None:
        self.on_started: Listeners[[]] = Listeners()
        self._core = core
        self._database = core.database
        self._access = access

    async def draft(self, text: str) -> int:
        if len(text) > MOST_ANNOUNCED:
            raise RuleError("too-long", most=MOST_ANNOUNCED)
        async with self._database.transaction() as transaction:
            return await broadcasts.add(transaction, text, self._core.clock.now())

    async def start(self, broadcast: int, audience: Audience) -> None:
        """Only a draft starts, so a second tap changes nothing."""
        async with self._database.transaction() as transaction:
            if (found := await broadcasts.get(transaction, broadcast)) is None:
                raise StaleButtonError
            if found.state != "draft":
                return
            if await broadcasts.being_sent(transaction):
                raise RuleError("admin-still-announcing")
            await broadcasts.start(transaction, broadcast, audience)
        self.on_started.tell()

    async def stop(self, broadcast: int) -> None:
        async with self._database.transaction() as transaction:
            await broadcasts.end(transaction, broadcast, "stopped")

    async def after_restore(self, _unused_number: int) -> None:
        """What the copy has as unsent may have been sent since, or stopped."""
        async with self._database.transaction() as transaction:
            await broadcasts.stop_all(transaction)

    async def next_delivery(self) -> tuple[Broadcast, int] | None:
        """What is to be sent, and to which chat. An announcement that has no chat left is ended."""
        while broadcast := await broadcasts.being_sent(self._database):
            after = broadcast.last_chat
            while following := await broadcasts.chats(self._database, broadcast.audience, after, most=1):
                if await self._access.serves(after := following[0]):
                    return broadcast, after
            await self._finish(broadcast.id)
        return None

    async def claim(self, broadcast: int, chat: int) -> bool:
        """Call just before sending, so that a restart never sends it there again. False if it was stopped."""
        async with self._database.transaction() as transaction:
            if is_claimed := await broadcasts.set_last_chat(transaction, broadcast, chat):
                await broadcasts.add_to_delivered(transaction, broadcast, +1)
        return is_claimed

    async def note_refusal(self, broadcast: int) -> None:
        async with self._database.transaction() as transaction:
            await broadcasts.add_to_delivered(transaction, broadcast, -1)

    async def _finish(self, broadcast: int) -> None:
        async with self._database.transaction() as transaction:
            if await broadcasts.end(transaction, broadcast, "sent"):
                for owner in self._core.settings.owner_ids:
                    await self._core.outbox.add(transaction, BroadcastEnded(chat=owner, broadcast=broadcast))
