"""The two files: what a club's member may take away, and what a person may."""

import asyncio
import io
import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.database import Reader
from bot.features.archive.model import results_file
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.counted import CountedGame
from bot.features.archive.model.results_file import ExportedGame, ExportedResult
from bot.features.archive.store.archive import Archive
from bot.features.archive.store.counted import counted
from bot.features.exports import store
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.zones import local
from bot.features.people.store.erasure import memberships
from bot.features.people.store.roster import load_roster
from engine.errors import RuleError
from locales import Words

# Telegram takes files of up to 50 MB. Past this, a game is still listed, without its deals.
_MOST_BYTES_OF_RECORDS = 40 * 2**20


class Exports:
    def __init__(self, reader: Reader, clubs: Clubs, archive: Archive) -> None:
        self._reader = reader
        self._clubs = clubs
        self._archive = archive

    async def of_club(self, chat: int, t: Words) -> bytes:
        """A workbook of every game that counts."""
        if not (games := await counted(self._reader, await load_roster(self._reader, chat))):
            raise RuleError("export-no-results")
        exported = _exported(games, await store.notes(self._reader, chat), await self._clubs.zone(chat))
        return await asyncio.to_thread(results_file.write, exported, t)

    async def of_person(self, user: int) -> bytes:
        """A zip of `kozyr.json` and the record of each game. A record holds only finished deals."""
        reader, clubs = self._reader, await memberships(self._reader, user)
        ids = {
            *await store.own_games(reader, user),
            *(game for each in clubs.values() for game in each.seats),
        }
        games = []
        with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as packed:
            for game_id in sorted(ids, reverse=True):
                if entry := await self._archive.get(game_id):
                    games.append(_summary(entry, await store.chat_title(reader, entry.chat)))
                    if entry.sheet.rows and content.tell() < _MOST_BYTES_OF_RECORDS:
                        packed.writestr(
                            f"games/{game_id}.json", (await self._archive.record(entry)).to_json()
                        )
            groups = [await self._membership(chat, member) for chat, member in clubs.items()]
            data = {**await store.own_rows(reader, user), "groups": groups, "games": games}
            await asyncio.to_thread(
                lambda: packed.writestr("kozyr.json", json.dumps(data, ensure_ascii=False, indent=1))
            )
        return content.getvalue()

    async def _membership(self, chat: int, member: Member) -> dict[str, object]:
        names = [row.name for row in member.names]
        title = await store.chat_title(self._reader, chat)
        return {"chat": chat, "title": title, "usual_name": member.name, "names": names}


def _exported(games: Sequence[CountedGame], notes: Mapping[int, str], zone: str) -> Iterator[ExportedGame]:
    names = results_file.names_apart(games)
    for game in games:
        yield ExportedGame(
            moment=local(game.ended_at, zone).replace(tzinfo=None, microsecond=0),
            discipline=game.discipline,
            mode=game.mode,
            seats=game.seats,
            note=notes.get(game.id, ""),
            results=tuple(
                ExportedResult(
                    name=names[each.member.id],
                    total=each.total,
                    place=each.place,
                    side=each.side,
                    is_forfeit=each.is_forfeit,
                )
                for each in game.placings
            ),
        )


def _summary(entry: Archived, chat_title: str) -> dict[str, object]:
    return {
        "id": entry.id,
        "chat": chat_title,
        "game": entry.game.name,
        "mode": entry.mode,
        "status": entry.status,
        "ended": entry.ended_at and datetime.fromtimestamp(entry.ended_at, UTC).isoformat(timespec="seconds"),
        "players": [player.name for player in entry.players],
        "totals": entry.sheet.totals,
        "note": entry.note,
    }
