"""What features above the archive add to a game's result, such as a record that has fallen."""

import logging
from collections.abc import Awaitable, Callable

from bot.features.archive.chat.audience import Audience
from bot.features.archive.model.archived import Archived
from bot.telegram.screen import lines

log = logging.getLogger(__name__)


class Headlines:
    def __init__(self) -> None:
        self.writers: list[Callable[[Archived, Audience], Awaitable[str]]] = []

    async def of(self, entry: Archived, audience: Audience) -> str:
        """As HTML. A result is shown even if they cannot be written."""
        try:
            return lines(*[await write(entry, audience) for write in self.writers])
        except Exception:
            log.exception("Game %s: its headlines could not be written", entry.id)
            return ""
