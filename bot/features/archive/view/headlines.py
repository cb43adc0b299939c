"""What features above the archive add to a game's result, such as a record that has fallen."""

import logging
from collections.abc import Awaitable, Callable

from bot.features.archive.model.archived import Archived
from bot.features.archive.view.story import story
from bot.features.archive.view.wording import Wording, wording_of
from locales import Words

log = logging.getLogger(__name__)


class Headlines:
    def __init__(self) -> None:
        self.writers: list[Callable[[Archived, Wording], Awaitable[list[str]]]] = []

    async def of(self, entry: Archived, wording: Wording) -> list[str]:
        """A result is shown even if they cannot be written."""
        try:
            return [line for write in self.writers for line in await write(entry, wording)]
        except Exception:
            log.exception("Game %s: its headlines could not be written", entry.id)
            return []

    async def with_story(self, entry: Archived, t: Words) -> list[str]:
        """As plain text."""
        wording = wording_of(entry, t)
        told = story(entry, wording)
        return ([f"📈 {told}"] if told else []) + await self.of(entry, wording)
