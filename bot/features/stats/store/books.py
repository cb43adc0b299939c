"""Each club's results, kept in memory and brought up to date whenever they are asked for.

Triggers note every game whose results change, so nothing that writes has to tell anybody. Only numbers are
kept: who a seat is, the roster says afresh each time.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Row
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache
from pydantic_core import from_json

from bot.core.concurrency import Locks
from bot.core.database import Reader
from bot.features.archive.model.feats import feat_names
from bot.features.stats.model.results import COLUMNS, NONE, Column, Results, row_type
from engine.game import AnyGame

MOST_BYTES = 64 * 2**20  # of all clubs together; 20,000 games of four take 11 MB
_BYTES_A_BOOK = 2000  # beside its rows
_GAMES_A_STEP = 1000  # tables share the connection and the processor, and get their turn between steps
_LARGE_CLUB = 2000  # games; a smaller one is read faster than anyone would notice
_READ_AHEAD = 4  # clubs

_SELECTED = dict(zip(COLUMNS, COLUMNS, strict=True)) | {
    "game": "game_id",
    "discipline": "game",
    "is_live": "mode = 'live'",
    "former": f"coalesce(former, {NONE})",
    "side": f"coalesce(side, {NONE})",
    "has_feats": "coalesce(feats, '{}') != '{}'",
}

_CHANGED = (
    "SELECT game_id, version FROM result_changes WHERE club = :chat AND version > :version "
    "ORDER BY version LIMIT :most"
)
# Each column comes as one JSON array: a row a result is several times slower.
_STEP = (
    f"WITH changed AS ({_CHANGED}) SELECT (SELECT max(version) FROM changed) version, "
    "(SELECT json_group_array(game_id) FROM changed) changed, "
    + "".join(f"json_group_array({sql}) {name}, " for name, sql in _SELECTED.items())
    + "'[' || coalesce(group_concat(coalesce(feats, '{}')), '') || ']' feats "
    "FROM changed CROSS JOIN results USING (game_id) WHERE +chat = :chat AND mode != 'computers'"
)


class _Book(NamedTuple):
    version: int
    rows: Column


class Books:
    def __init__(self, reader: Reader, disciplines: Mapping[str, AnyGame]) -> None:
        self._reader = reader
        self._disciplines = list(disciplines)
        self._feats = list(dict.fromkeys(name for game in disciplines.values() for name in feat_names(game)))
        self._empty = _Book(0, np.zeros(0, row_type(self._feats)))
        self._kept = LRUCache[int, _Book](MOST_BYTES, lambda book: book.rows.nbytes + _BYTES_A_BOOK)
        self._lock = Locks()

    async def results(self, chat: int) -> Results:
        """Read the roster after these, so that it knows everyone in them."""
        async with self._lock(chat):
            book = self._kept.get(chat, self._empty)
            version, rows = book.version, [book.rows]
            changed: list[list[int]] = []
            while step := await self._changes(chat, version):
                version = step["version"]
                changed.append(from_json(step["changed"]))
                rows.append(await asyncio.to_thread(self._rows, step))
            if changed:
                book = _Book(version, await asyncio.to_thread(_merged, rows, changed))
                with suppress(ValueError):  # too large to keep
                    self._kept[chat] = book
        return Results(book.rows, self._disciplines)

    async def read_ahead(self) -> None:
        """The largest clubs, so that the first question after a start is as quick as the rest."""
        for chat in await self._reader.column(
            "SELECT club FROM result_changes GROUP BY club HAVING count(*) >= :large "
            "ORDER BY count(*) DESC LIMIT :most",
            large=_LARGE_CLUB,
            most=_READ_AHEAD,
        ):
            await self.results(chat)

    async def _changes(self, chat: int, version: int) -> Row | None:
        (step,) = await self._reader.all(_STEP, chat=chat, version=version, most=_GAMES_A_STEP)
        return step if step["version"] else None

    def _rows(self, step: Row) -> Column:
        columns = {name: from_json(step[name]) for name in COLUMNS}
        numbers = {name: number for number, name in enumerate(self._disciplines)}
        columns["discipline"] = [numbers.get(name, NONE) for name in columns["discipline"]]
        feats = from_json(step["feats"])
        rows = np.zeros(len(feats), self._empty.rows.dtype)
        for name, values in columns.items():
            rows[name] = values
        for name in set().union(*feats).intersection(self._feats):
            rows["feats"][name] = [each.get(name, 0) for each in feats]
        hosted: Column = rows[rows["discipline"] != NONE]
        return hosted


def _merged(steps: list[Column], changed: list[list[int]]) -> Column:
    """Each step but the first replaces the games that had changed, in all the steps before it."""
    kept, replaced = [], np.arange(0)
    for rows, games in zip(reversed(steps), reversed([[], *changed]), strict=True):
        kept.append(_as_bytes(rows)[~np.isin(rows["game"], replaced)])
        replaced = np.concatenate((replaced, np.array(games, np.int64)))
    whole = np.concatenate(kept[::-1])
    rows = whole.view(steps[0].dtype)
    in_order: Column = whole[np.lexsort((rows["game"], rows["ended_at"]))].view(rows.dtype)
    return in_order


def _as_bytes(rows: Column) -> Column:
    """NumPy copies rows field by field, and plain bytes several times as fast."""
    return rows.view(f"V{rows.itemsize}")
