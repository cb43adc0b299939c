"""/export: which game it means."""

from bot.core.clock import Clock
from bot.features.archive.chat.export import order_record
from bot.features.archive.store.archive import Archive
from bot.features.home.chat.which_table import JUST_ENDED_SECONDS, Chooser, ask_which
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import UpdateContext
from engine.errors import RuleError


class Export:
    def __init__(self, chooser: Chooser, archive: Archive, clock: Clock) -> None:
        self._chooser = chooser
        self._archive = archive
        self._clock = clock

    async def export(self, context: UpdateContext, words: str = "") -> None:
        archive = self._archive
        entry = await archive.get(await self._chooser.game_answered(context))
        if not (entry and entry.is_open_to(context.actor)):
            entry = await archive.get(await self._among_several(context, words)) or await archive.latest(
                *context.place
            )
        if entry is None:
            raise RuleError("nothing-to-export")
        await order_record(context, entry)

    async def _among_several(self, context: UpdateContext, words: str) -> int | None:
        """In a group, the place's latest game may be another party's."""
        meant = await self._chooser.candidates(context, words)
        tables = [table for table in meant.tables if table.has_started]
        sheets = [sheet for sheet in meant.sheets if sheet.header.started]
        games: list[AnyTable | LiveSheet] = [*tables, *sheets]
        if context.private or not games:
            return None
        if words and len(games) == 1:
            return games[0].id
        own = [table.id for table in tables if context.user in table.players]
        own += [sheet.id for sheet in sheets if sheet.is_own(context.user)]
        since = self._clock.now() - JUST_ENDED_SECONDS
        found = await self._archive.latest_of_user(context.chat, context.user, own, since)
        if not found and (len(tables) > 1 or len(sheets) > 1):
            ask_which(context, games, "export")
        return found
