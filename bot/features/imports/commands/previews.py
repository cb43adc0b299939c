"""Files that wait for their sender's word. They are kept in memory only, so a restart forgets them."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field, replace

from cachetools import TTLCache

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.imports.commands.imports import Imports
from bot.features.imports.model.plan import Choices, Plan
from bot.features.imports.model.reading.dates import DateOrder, DateOrderError
from bot.features.imports.model.reading.found import MOST_GAMES, Found
from bot.features.imports.model.source import Source
from bot.features.people.store import clubs
from bot.features.tables.commands.computer_pool import become_worker
from engine.errors import RuleError

_KEPT_SECONDS = 6 * 3600
_MOST_ROWS_KEPT = 3 * MOST_GAMES  # in all previews; past this, the one unused for longest goes
_LEAST_WEIGHT = 100
_BYTES_A_ROW = 100
_MOST_WAITING = 4  # files, to be read


@dataclass(eq=False, kw_only=True)
class Preview:
    id: int
    shown_in: int
    club: int | None  # None until the sender has said which
    clubs: tuple[int, ...]  # that the sender may choose from
    reading: Found | tuple[Source, DateOrderError]  # the second, until the order of dates is known
    choices: Choices
    plan: Plan | None = None
    version: int = 0  # the Import button carries it, so that only what was shown goes in
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def weight(self) -> int:
        if isinstance(self.reading, Found):
            rows = len(self.reading.games) + len(self.reading.left_out)
        else:
            rows = len(self.reading[0].content) // _BYTES_A_ROW
        return min(max(rows, _LEAST_WEIGHT), _MOST_ROWS_KEPT)


class Previews:
    def __init__(self, core: Core, imports: Imports) -> None:
        self._core = core
        self._imports = imports
        self._kept = TTLCache[int, Preview](
            _MOST_ROWS_KEPT, _KEPT_SECONDS, core.clock.monotonic, lambda preview: preview.weight
        )
        # The club that each user last asked to import into.
        self.meant = TTLCache[int, int](1000, _KEPT_SECONDS, core.clock.monotonic)
        self._reading = asyncio.Lock()
        self._waiting = 0

    async def open(self, source: Source, choices: Choices, shown_in: int, clubs: tuple[int, ...]) -> Preview:
        preview = Preview(
            id=self._core.rng.getrandbits(31),
            shown_in=shown_in,
            club=clubs[0] if len(clubs) == 1 else None,
            clubs=clubs,
            reading=await self._read(source),
            choices=choices,
        )
        await self.revise(preview)
        self._kept[preview.id] = preview
        return preview

    def require(self, preview_id: int, chat: int) -> Preview:
        if (preview := self._kept.get(preview_id)) is None:
            raise RuleError("import-preview-gone")
        if preview.shown_in != chat:
            raise StaleButtonError
        return preview

    def close(self, preview: Preview) -> None:
        self._kept.pop(preview.id, None)

    async def settle_dates(self, preview: Preview, order: DateOrder) -> None:
        if not isinstance(preview.reading, Found):
            preview.reading = await self._read(replace(preview.reading[0], order=order))
            await self.revise(preview)

    async def revise(self, preview: Preview, choices: Choices | None = None) -> None:
        choices = choices or preview.choices
        if preview.club and isinstance(preview.reading, Found):
            preview.plan = await self._imports.plan(preview.club, preview.reading, choices)
        if choices != preview.choices:
            preview.choices, preview.version = choices, preview.version + 1

    async def follow_group(self, old: int, new: int) -> None:
        self._drop({old})

    async def forget(self, user: int) -> None:
        """Their own previews, and those of their clubs, which may match a name to them."""
        self._drop({user, *await clubs.of_user(self._core.database, user)})
        self.meant.pop(user, None)

    def _drop(self, chats: set[int]) -> None:
        for preview in list(self._kept.values()):
            if chats & {preview.shown_in, *preview.clubs}:
                self.close(preview)

    async def _read(self, source: Source) -> Found | tuple[Source, DateOrderError]:
        """In a process of its own, which ends with the work and gives its memory back."""
        if self._waiting >= _MOST_WAITING:
            raise RuleError("import-busy")
        self._waiting += 1
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), become_worker)
        try:
            async with self._reading:
                return await asyncio.wrap_future(pool.submit(source.read, self._imports.planner.engines))
        except DateOrderError as question:
            return source, question
        except BrokenProcessPool:
            raise RuleError("import-unread") from None
        finally:
            self._waiting -= 1
            pool.shutdown(wait=False)
