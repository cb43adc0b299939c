"""Seasons on the write path, with the standings and the announcement that follow in the same commit."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.core.outbox import Announcement, Notice, Outbox
from bot.core.write_path import DamagedError
from bot.features.archive.store.counted import finishes
from bot.features.people.model.roster import Roster
from bot.features.people.store import clubs
from bot.features.people.store.roster import load_roster
from bot.features.seasons.model.declared import people_in
from bot.features.seasons.model.lifecycle import Declared, RanOut, SeasonEvent, TermsSet
from bot.features.seasons.model.season import Season, SeasonTerms
from bot.features.seasons.model.standings import SeasonStanding, champions, standings
from bot.features.seasons.store import rows
from engine.errors import RuleError


@dataclass(frozen=True, kw_only=True)
class SeasonResult(Announcement):
    kind: ClassVar[str] = "season-ended"

    season: int
    is_changed: bool = False  # it had other champions before


class SeasonStorage:
    noun = "Season"

    def __init__(self, disciplines: Collection[str], outbox: Outbox) -> None:
        self._disciplines = disciplines
        self._outbox = outbox

    async def load(self, reader: Reader, season_id: int) -> Season | None:
        if (row := await rows.load(reader, season_id)) is None:
            return None
        try:
            terms = codec(SeasonTerms).validate_json(row["terms"])
            terms.check()
            season: Season = codec(Season).validate_python({**row, "terms": terms})
        except (ValueError, RuleError):
            raise DamagedError from None
        if terms.game not in (None, *self._disciplines):
            raise DamagedError
        if not season.is_open:
            await declared_standings(reader, season_id)  # only to find any damage
        return season

    async def save(self, transaction: Transaction, season: Season, events: Sequence[SeasonEvent]) -> None:
        season = replace(season, chat=await rows.save(transaction, season))
        for event in events:
            match event:
                case TermsSet(str(zone)):
                    await clubs.set_zone(transaction, season.chat, zone)
                case Declared(is_again):
                    await self._declare(transaction, season, is_again=is_again)
                case RanOut():
                    await self._outbox.add(transaction, SeasonResult(chat=season.chat, season=season.id))

    async def _declare(self, transaction: Transaction, season: Season, *, is_again: bool) -> None:
        roster = await load_roster(transaction, season.chat)
        before = await declared_standings(transaction, season.id)
        after = await count_standings(transaction, season, roster)
        await rows.save_standings(transaction, season.id, after)
        if is_again and set(people_in(champions(before), roster)) != set(people_in(champions(after), roster)):
            await self._outbox.add(
                transaction, SeasonResult(chat=season.chat, season=season.id, is_changed=True)
            )

    async def set_aside(self, transaction: Transaction, season_id: int) -> None:
        if chat := await rows.set_aside(transaction, season_id):
            await self._outbox.add(transaction, Notice(chat=chat, text_key="season-damaged"))


async def count_standings(reader: Reader, season: Season, roster: Roster) -> list[SeasonStanding]:
    """From the games as they now stand."""
    games = await finishes(reader, roster, season.starts_at, season.ends_at)
    return await asyncio.to_thread(standings, season.terms, games)


async def declared_standings(reader: Reader, season_id: int) -> list[SeasonStanding]:
    """As they were stored. Raises `DamagedError`."""
    stored = await rows.standings(reader, season_id)
    try:
        return [codec(SeasonStanding).validate_python(dict(row)) for row in stored]
    except ValueError:
        raise DamagedError from None
