"""Which report a page wants. Every choice is in the key, so Back and a reconnect need nothing special."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field

from bot.core.codec import codec
from bot.core.errors import StaleButtonError
from bot.core.ids import Id, Index
from bot.features.archive.model.archived import Mode
from bot.features.stats.view.periods import PackedPeriod

Chapter: TypeAlias = Literal["top", "rating", "grid", "records"]


@dataclass(frozen=True)
class Key:
    """What is left out is the usual choice. Anyone can write one, so it entitles nobody to anything."""

    club: Annotated[int, Field(gt=-(2**62), lt=0)] | None = None  # None for the viewer's own games
    part: Chapter | Literal["evening", "season", "tournament"] | None = None  # of a club
    item: Id | None = None  # a member, a game, a season, or an evening's day
    rival: Id | None = None
    game: str | None = None
    mode: Mode | None = None
    period: PackedPeriod | None = None
    page: Index | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        names = [field.name for field in fields(cls)]
        try:
            given = zip(names, (parts := text.split("_")) + [""] * (len(names) - len(parts)), strict=True)
            key: Self = codec(cls).validate_python({name: part for name, part in given if part})
        except ValueError:
            raise StaleButtonError from None
        return key

    def turned(self, **changes: Any) -> str:
        """As text, with those changes and on its first page."""
        return str(replace(self, **{"page": None} | changes))

    def __str__(self) -> str:
        values = (getattr(self, field.name) for field in fields(self))
        return "_".join("" if value is None else str(value) for value in values).rstrip("_")
