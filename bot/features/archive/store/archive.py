"""The archive: every game and live sheet as it was scored. Opening one never replays it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.record import Movers, Record
from bot.features.archive.store import games, ratings, results
from bot.features.archive.store.ratings import Rated
from bot.features.house_rules.model import stored
from engine.errors import RuleError
from engine.game import AnyGame
from engine.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class _Reopened:
    """How a reopened sheet stands, with each part as JSON."""

    seats: tuple[int, ...]  # each one's number in the last result
    rules: str
    sheet: str
    deals: tuple[str, ...]


class Archive:
    def __init__(self, reader: Reader, engines: Mapping[str, AnyGame]) -> None:
        self._reader = reader
        self._engines = engines

    async def get(self, game_id: int | None) -> Archived | None:
        """As it counts: a reopened sheet is its last result."""
        if game_id is None or (row := await games.load(self._reader, game_id)) is None:
            return None
        game = self._engines[row["game"]]
        return Archived(
            id=game_id,
            chat=row["chat"],
            topic=row["topic"],
            game=game,
            live=bool(row["live"]),
            status=row["status"],
            rules=stored.from_json(game, row["rules"]),
            players=await games.players(self._reader, game_id),
            sheet=read_sheet(game, row["sheet"]),
            ended_at=row["ended_at"],
            filed_with=row["filed_with"],
            in_tournament=row["tournament"] is not None,
            is_daily=bool(row["is_daily"]),
            is_reopened=row["reopened"] is not None,
            clock=row["clock"],
            note=row["note"],
            carried=tuple(json.loads(row["carried"] or "[]")),
        )

    async def as_it_stands(self, game_id: int | None) -> Archived | None:
        """With all that has been written on a reopened sheet since."""
        if (entry := await self.get(game_id)) is None or (reopened := await self._reopened(entry)) is None:
            return entry
        return replace(
            entry,
            status="playing",
            rules=stored.from_json(entry.game, reopened.rules),
            players=tuple(entry.players[seat] for seat in reopened.seats),
            sheet=read_sheet(entry.game, reopened.sheet),
        )

    async def _reopened(self, entry: Archived) -> _Reopened | None:
        row = await games.load(self._reader, entry.id) if entry.is_reopened else None
        return codec(_Reopened).validate_json(row["reopened"]) if row and row["reopened"] else None

    async def latest(self, chat: int, topic: int | None) -> Archived | None:
        return await self.get(await games.latest(self._reader, chat, topic))

    async def latest_of_user(
        self, chat: int, user: int | None, open_games: Sequence[int], since: float
    ) -> int | None:
        return await games.latest_of_user(self._reader, chat, user, open_games, since)

    async def ratings_after(self, game_id: int) -> list[Rated]:
        return await ratings.after_game(self._reader, game_id)

    async def has_played(self, user: int) -> bool:
        return await games.has_played(self._reader, user)

    async def last_online(self, user: int) -> int | None:
        return await games.last_online(self._reader, user)

    async def record(self, entry: Archived) -> Record:
        """The finished deals. One being played is not in the archive, so no hidden card leaves this way."""
        if entry.is_daily and entry.status != "finished":
            raise RuleError("daily-finish-first")
        if entry.status == "playing" and (reopened := await self._reopened(entry)):
            deals = [(written, None) for written in reopened.deals]
        else:
            deals = [(row["written"], row["movers"]) for row in await games.deals(self._reader, entry.id)]
        return Record(
            game=entry.game,
            players=tuple(player.name for player in entry.players),
            rules=entry.rules,
            deals=tuple(codec(entry.game.written_type).validate_json(written) for written, _ in deals),
            adjustments=tuple(extra for extra in entry.sheet.extras if extra.reason == "adjustment"),
            movers=tuple(movers and codec(Movers).validate_json(movers) for _, movers in deals),
        )


def read_sheet(game: AnyGame, text: str) -> Sheet[Any]:
    sheet: Sheet[Any] = codec(Sheet, game.row_type).validate_json(text)
    return sheet


async def save(transaction: Transaction, entry: Archived, now: float, *, is_play: bool = True) -> None:
    """The results are written afresh every time, so that a corrected sheet corrects the stats."""
    await games.save(
        transaction,
        entry.id,
        status=entry.status,
        rules=stored.to_json(entry.rules),
        sheet=sheet_json(entry),
        ended_at=entry.ended_at,
        clock=entry.clock,
        played_at=now if is_play else None,
    )
    await games.save_players(transaction, entry.id, entry.players)
    await results.save(transaction, entry)


async def save_reopened(
    transaction: Transaction, entry: Archived, seats: Sequence[int], deals: Sequence[object]
) -> None:
    """Beside the last result, which stays as it is. `seats` has each seat's number in that result."""
    reopened = _Reopened(
        seats=tuple(seats),
        rules=stored.to_json(entry.rules),
        sheet=sheet_json(entry),
        deals=tuple(_deal_json(entry.game, written) for written in deals),
    )
    await games.save_reopened(transaction, entry.id, codec(_Reopened).dump_json(reopened).decode())


async def save_deal(transaction: Transaction, entry: Archived, written: object, movers: Movers) -> None:
    """The deal of the sheet's last row."""
    number = len(entry.sheet.rows)
    await games.save_deal(transaction, entry.id, number, _deal_json(entry.game, written), json.dumps(movers))


async def replace_deals(transaction: Transaction, entry: Archived, deals: Sequence[object]) -> None:
    await games.replace_deals(transaction, entry.id, [_deal_json(entry.game, written) for written in deals])


def sheet_json(entry: Archived) -> str:
    return codec(Sheet, entry.game.row_type).dump_json(entry.sheet).decode()


def _deal_json(game: AnyGame, written: object) -> str:
    return codec(game.written_type).dump_json(written).decode()
