"""The archive: every game and live sheet as it was scored. Opening one never replays it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from bot.codec import codec, default_rules, sheet_codec
from bot.records.record import Record
from bot.store.database import Reader, Transaction
from engine.game import AnyGame, Level
from engine.options import HouseRules
from engine.registry import GAMES
from engine.sheet import Sheet

Mode: TypeAlias = Literal["online", "live", "computers"]

FORGOTTEN = "N.N."  # stands in others' games for someone who asked to be forgotten


@dataclass(frozen=True)
class Player:
    name: str
    user: int | None = None  # None for a computer player or a guest
    level: Level | None = None  # a computer player's
    gone: bool = False  # the computer holds the seat for them


@dataclass(frozen=True)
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

    @property
    def mode(self) -> Mode:
        return "live" if self.live else "computers" if any(p.level for p in self.players) else "online"

    def is_open_to(self, user: int | None, chat: int) -> bool:
        """A game is shown only in its own chat, and in private to those who played it."""
        return chat == self.chat or (chat == user and any(player.user == user for player in self.players))


async def create(
    transaction: Transaction, chat: int, topic: int, game: str, *, live: bool, now: float
) -> int:
    """Reserve an id. The game shows nowhere until it is saved."""
    await transaction.run(
        "INSERT INTO games (chat, topic, game, live, status, rules, updated_at) "
        "VALUES (?, ?, ?, ?, 'new', '{}', ?)",
        *(chat, topic, game, live, now),
    )
    return int((await transaction.one("SELECT last_insert_rowid()"))[0])


async def discard(transaction: Transaction, game_id: int) -> None:
    await transaction.run("DELETE FROM games WHERE id = ?", game_id)


async def save(transaction: Transaction, entry: Archived, now: float) -> None:
    rules, sheet = json.dumps(entry.rules.as_dict()), sheet_codec(entry.game).dump_json(entry.sheet).decode()
    await transaction.run(
        "UPDATE games SET game = ?, status = ?, rules = ?, sheet = ?, updated_at = ?, ended_at = ? "
        "WHERE id = ?",
        *(entry.game.name, entry.status, rules, sheet, now, entry.ended_at, entry.id),
    )
    await save_players(transaction, entry.id, entry.players)
    await _save_results(transaction, entry, entry.ended_at or now)


async def _save_results(transaction: Transaction, entry: Archived, ended_at: float) -> None:
    """Afresh every time, so that a corrected sheet corrects the stats."""
    await transaction.run("DELETE FROM results WHERE game_id = ?", entry.id)
    sheet, rows = entry.sheet, []
    if entry.status != "finished" or not sheet.rows:
        return
    for seat, player in enumerate(entry.players):
        if player.user or (entry.live and not player.name.startswith(FORGOTTEN)):
            who = (player.user, "") if player.user else (0, player.name.casefold().replace("ё", "е"))
            tally = json.dumps(entry.game.tally(sheet, seat), separators=(",", ":"))
            rows.append(
                (*who, seat, entry.mode, ended_at, sheet.places[seat], sheet.totals[seat], tally, entry.id)
            )
    await transaction.many(
        "INSERT INTO results (user, guest, seat, mode, ended_at, place, total, tally, game_id, game, chat) "
        "SELECT ?, ?, ?, ?, ?, ?, ?, ?, id, game, chat FROM games WHERE id = ?",
        rows,
    )


async def save_players(transaction: Transaction, game_id: int, players: Sequence[Player]) -> None:
    await transaction.run("DELETE FROM players WHERE game_id = ?", game_id)
    await transaction.many(
        "INSERT INTO players (game_id, seat, user, name, level, gone) VALUES (?, ?, ?, ?, ?, ?)",
        [
            (game_id, seat, player.user, player.name, player.level, player.gone)
            for seat, player in enumerate(players)
        ],
    )


async def save_deal(transaction: Transaction, game_id: int, game: AnyGame, number: int, written: Any) -> None:
    text = codec(game.written_type).dump_json(written).decode()
    await transaction.run("REPLACE INTO deals VALUES (?, ?, ?)", game_id, number, text)


async def load(reader: Reader, game_id: int) -> Archived | None:
    row = await reader.one(
        "SELECT chat, topic, game, live, status, rules, sheet, ended_at FROM games "
        "WHERE id = ? AND status != 'new'",
        game_id,
    )
    if row is None:
        return None
    chat, topic, name, live, status, rules, sheet, ended_at = row
    game = GAMES[name]
    players = await reader.all(
        "SELECT name, user, level, gone FROM players WHERE game_id = ? ORDER BY seat", game_id
    )
    return Archived(
        *(game_id, chat, topic, game, bool(live), status),
        rules=default_rules(game).changed(json.loads(rules)),
        players=tuple(Player(*player) for player in players),
        sheet=sheet_codec(game).validate_json(sheet),
        ended_at=ended_at,
    )


async def record(reader: Reader, entry: Archived) -> Record:
    """The finished deals. One being played is not in the archive, so no hidden card leaves this way."""
    rows = await reader.all("SELECT written FROM deals WHERE game_id = ? ORDER BY number", entry.id)
    deals = tuple(codec(entry.game.written_type).validate_json(text) for (text,) in rows)
    adjustments = tuple(extra for extra in entry.sheet.extras if extra.reason == "adjustment")
    return Record(entry.game, tuple(player.name for player in entry.players), entry.rules, deals, adjustments)


async def latest(reader: Reader, chat: int, topic: int) -> Archived | None:
    """The game last played in a place. In a private chat with none of its own, the user's last anywhere."""
    row = await reader.one(
        "SELECT id FROM games WHERE chat = ? AND topic = ? AND status != 'new' "
        "ORDER BY updated_at DESC, id DESC LIMIT 1",
        *(chat, topic),
    ) or await reader.one(
        "SELECT id FROM players JOIN games ON id = game_id WHERE user = ? AND status != 'new' "
        "ORDER BY game_id DESC LIMIT 1",
        chat,
    )
    return await load(reader, row[0]) if row else None
