"""A chat's own rules: those that it chose last, and those that it keeps under a name."""

from collections.abc import Mapping

from bot.core.database import Database
from bot.features.house_rules.commands import saved
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.store import saved as rows
from bot.features.house_rules.store.remembered import remembered
from engine.game import AnyGame
from engine.options import HouseRules


class Rulebook:
    """Anyone in a chat may read and change its rules. They leave it only by their secret link."""

    def __init__(self, database: Database, engines: Mapping[str, AnyGame]) -> None:
        self._database = database
        self._engines = engines

    async def last_chosen(self, chat: int, game: AnyGame) -> tuple[HouseRules, int]:
        """The rules and the turn clock, or else the defaults."""
        return await remembered(self._database, chat, game)

    async def saved(self, chat: int, game: AnyGame | None = None) -> list[SavedRules]:
        """For one game, or for all."""
        return await saved.of_chat(self._database, chat, self._games(game))

    async def require(self, chat: int, saved_id: int, game: AnyGame | None = None) -> SavedRules:
        return await saved.require(self._database, chat, self._games(game), saved_id)

    async def save(self, chat: int, name: str, game: AnyGame, rules: HouseRules, clock: int) -> SavedRules:
        async with self._database.transaction() as transaction:
            return await saved.save(transaction, chat, name, game, rules, clock)

    async def copy_from_link(self, chat: int, link: str) -> SavedRules:
        given = await saved.by_link(self._database, link, self._engines)
        async with self._database.transaction() as transaction:
            return await saved.copy(transaction, chat, given)

    async def delete(self, chat: int, saved_id: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.delete(transaction, chat, saved_id)

    def _games(self, only: AnyGame | None) -> Mapping[str, AnyGame]:
        return {only.name: only} if only else self._engines
