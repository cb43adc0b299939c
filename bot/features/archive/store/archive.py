"""The archive: every game and live sheet as it was scored. Opening one never replays it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.core.accounts import FORGOTTEN
from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.model.record import Movers, Record
from bot.features.archive.store import games, ratings, results
from bot.features.archive.store.ratings import Rated
from bot.features.archive.store.results import ResultRow
from bot.features.house_rules.model import stored
from engine.game import AnyGame
from engine.sheet import Sheet


class Archive:
    def __init__(self, reader: Reader, engines: Mapping[str, AnyGame]) -> None:
        self._reader = reader
        self._engines = engines

    async def get(self, game_id: int | None) -> Archived | None:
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
        )

    async def latest(self, chat: int, topic: int | None) -> Archived | None:
        return await self.get(await games.latest(self._reader, chat, topic))

    async def latest_of_user(
        self, chat: int, user: int | None, open_games: Sequence[int], since: float
    ) -> int | None:
        return await games.latest_of_user(self._reader, chat, user, open_games, since)

    async def ratings_after(self, game_id: int) -> list[Rated]:
        return await ratings.after_game(self._reader, game_id)

    async def last_online(self, user: int) -> int | None:
        return await games.last_online(self._reader, user)

    async def count_past(self, chat: int) -> int:
        return await games.count_past(self._reader, chat)

    async def past(self, chat: int, skip: int, most: int) -> list[Archived]:
        ids = await games.past(self._reader, chat, skip, most)
        return [entry for game_id in ids if (entry := await self.get(game_id))]

    async def record(self, entry: Archived) -> Record:
        """The finished deals. One being played is not in the archive, so no hidden card leaves this way."""
        rows = await games.deals(self._reader, entry.id)
        return Record(
            game=entry.game,
            players=tuple(player.name for player in entry.players),
            rules=entry.rules,
            deals=tuple(codec(entry.game.written_type).validate_json(row["written"]) for row in rows),
            adjustments=tuple(extra for extra in entry.sheet.extras if extra.reason == "adjustment"),
            movers=tuple(row["movers"] and codec(Movers).validate_json(row["movers"]) for row in rows),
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
        sheet=codec(Sheet, entry.game.row_type).dump_json(entry.sheet).decode(),
        ended_at=entry.ended_at,
        played_at=now if is_play else None,
    )
    await games.save_players(transaction, entry.id, entry.players)
    await results.save(
        transaction,
        entry.id,
        discipline(entry.game, entry.rules),
        entry.mode,
        entry.ended_at or now,
        list(_results(entry)),
    )


async def save_deal(transaction: Transaction, entry: Archived, written: object, movers: Movers) -> None:
    """The deal of the sheet's last row."""
    number = len(entry.sheet.rows)
    await games.save_deal(transaction, entry.id, number, _deal_json(entry.game, written), json.dumps(movers))


async def replace_deals(transaction: Transaction, entry: Archived, deals: Sequence[object]) -> None:
    await games.replace_deals(transaction, entry.id, [_deal_json(entry.game, written) for written in deals])


def _deal_json(game: AnyGame, written: object) -> str:
    return codec(game.written_type).dump_json(written).decode()


def _results(entry: Archived) -> Iterator[ResultRow]:
    sheet = entry.sheet
    if entry.status != "finished" or not sheet.rows:
        return
    for seat, player in enumerate(entry.players):
        is_guest = entry.live and not player.user and not player.name.startswith(FORGOTTEN)
        if player.user or is_guest:
            yield ResultRow(
                seat=seat,
                user=player.user or 0,
                guest=results.guest_key(player.name) if is_guest else "",
                place=sheet.places[seat],
                total=sheet.totals[seat],
                tally=json.dumps(entry.game.tally(sheet, seat), separators=(",", ":")),
                side=sheet.sides.index(sheet.side_of(seat)) if sheet.sides else None,
            )
