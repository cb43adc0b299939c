"""The archive: every game and live sheet as it was scored. Opening one never replays it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.house_rules import stored as stored_rules
from bot.records.record import Movers, Record
from bot.store import games, results
from bot.store.database import Reader, Transaction
from bot.store.games import FORGOTTEN, Player
from bot.store.results import Mode, Result
from bot.support.actor import Actor
from bot.support.codec import codec
from bot.support.disciplines import discipline
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class Archived:
    id: int
    chat: int
    topic: int
    game: AnyGame
    live: bool
    status: Literal["playing", "finished", "stopped"]
    rules: HouseRules
    players: tuple[Player, ...]
    sheet: Sheet[Any]
    ended_at: float | None = None
    filed_with: int | None = None  # the group in which a private sheet counts

    @property
    def mode(self) -> Mode:
        if self.live:
            return "live"
        return "computers" if any(player.level for player in self.players) else "online"

    def has_player(self, user: int | None) -> bool:
        """Whether the user holds a seat, or held it last."""
        return user is not None and any(player.user == user for player in self.players)

    def deals_of(self, user: int | None) -> tuple[int, range] | None:
        """The seat that a user held last, and the numbers of the deals that were theirs."""
        held = None
        for seat, player in enumerate(self.players):
            holders = [(each.user, each.last_deal) for each in player.former]
            first = 1
            for holder, last in (*holders, (player.user, len(self.sheet.rows))):
                if (
                    user is not None
                    and holder == user
                    and first <= last
                    and (not held or last >= held[1][-1])
                ):
                    held = seat, range(first, last + 1)
                first = last + 1
        return held

    def is_open_to(self, actor: Actor) -> bool:
        """A game is shown only in its own chat or club, and in private to those who played any of it."""
        former = (each.user for player in self.players for each in player.former)
        has_played = self.has_player(actor.user) or actor.user in former
        return actor.chat in (self.chat, self.filed_with or self.chat) or (
            actor.chat == actor.user and has_played
        )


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
            rules=stored_rules.from_json(game, row["rules"]),
            players=await games.players(self._reader, game_id),
            sheet=read_sheet(game, row["sheet"]),
            ended_at=row["ended_at"],
            filed_with=row["filed_with"],
        )

    async def latest(self, chat: int, topic: int | None) -> Archived | None:
        return await self.get(await games.latest(self._reader, chat, topic))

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
        rules=stored_rules.to_json(entry.rules),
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


def _results(entry: Archived) -> Iterator[Result]:
    sheet = entry.sheet
    if entry.status != "finished" or not sheet.rows:
        return
    for seat, player in enumerate(entry.players):
        is_guest = entry.live and not player.user and not player.name.startswith(FORGOTTEN)
        if player.user or is_guest:
            yield Result(
                seat=seat,
                user=player.user or 0,
                guest=results.guest_key(player.name) if is_guest else "",
                place=sheet.places[seat],
                total=sheet.totals[seat],
                tally=json.dumps(entry.game.tally(sheet, seat), separators=(",", ":")),
                side=sheet.sides.index(sheet.side_of(seat)) if sheet.sides else None,
            )
