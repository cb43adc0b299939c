"""What can be written on a sheet. Entries are stored as JSON, so their fields keep their names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from bot.features.sheets.model.form import Figures

ScheduleLine: TypeAlias = Annotated[int, Field(ge=0, lt=1000)]
Index: TypeAlias = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Wrote:
    line: ScheduleLine
    figures: Figures
    corrects: bool = False  # the deal had been scored already
    what: Literal["wrote"] = "wrote"


@dataclass(frozen=True)
class Fined:
    """A fine or a bonus. A later one with the same key takes its place."""

    key: int
    line: ScheduleLine  # the deal that it stands above
    seat: Index
    points: int
    note: str = ""
    what: Literal["fined"] = "fined"


@dataclass(frozen=True)
class Skipped:
    line: ScheduleLine
    what: Literal["skipped"] = "skipped"


@dataclass(frozen=True)
class Dealt:
    line: ScheduleLine
    seat: Index
    what: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Renamed:
    seat: Index
    name: str
    what: Literal["renamed"] = "renamed"


@dataclass(frozen=True)
class Reordered:
    """People sat down in another order. Every entry is then renumbered to today's seats."""

    order: tuple[Index, ...]  # each seat's number before
    dealers: Mapping[ScheduleLine, Index]  # of the deals begun by then
    what: Literal["reordered"] = "reordered"


@dataclass(frozen=True)
class Ruled:
    options: dict[str, Any]
    what: Literal["ruled"] = "ruled"


@dataclass(frozen=True)
class Finished:
    what: Literal["finished"] = "finished"


@dataclass(frozen=True)
class Undid:
    entry: Index
    what: Literal["undid"] = "undid"


Change: TypeAlias = Wrote | Fined | Skipped | Dealt | Renamed | Reordered | Ruled | Finished | Undid


@dataclass(frozen=True)
class Stamp:
    """Of an entry that came from a queue."""

    id: str  # so that a repeat is known
    device: int  # a checksum that differs from sheet to sheet


@dataclass(frozen=True)
class Entry:
    change: Annotated[Change, Field(discriminator="what")]
    author: int | None = None
    message: int | None = None  # the typed message that it came from, so that an edit can correct it
    stamp: Stamp | None = None


def standing(entries: Sequence[Entry]) -> list[int]:
    """The indexes of the entries that have not been undone."""
    undone = {entry.change.entry for entry in entries if isinstance(entry.change, Undid)}
    return [i for i, entry in enumerate(entries) if i not in undone and not isinstance(entry.change, Undid)]
